import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, before, describe, test } from 'node:test';
import { solitaire, wordGolf } from '../../dist/headless.js';
import { events, playMoves, playWords, textOf, waitForEvents, waitForText } from '../support/stage.js';
import { PLUGIN, WordPress } from './server.js';
import { EDITORS, GAMES, attributesIn, follow, scriptsOf, shownUnder, useVisits } from './visits.js';

const site = new WordPress();
const { stage, asAdmin, read } = useVisits(site);
const seed = '2026-03-02';
const onDayOfSeed = (page) => page.evaluateOnNewDocument(`Date.now = () => Date.parse('${seed}T12:00')`);
const [ownCourse] = shownUnder('Your own puzzle');

describe('the plugin, uploaded to a real WordPress', () => {
  before(async () => {
    await site.start();
    await asAdmin('plugin-install.php?tab=upload', async (page) => {
      await (await page.$('#pluginzip')).uploadFile(PLUGIN);
      await follow(page, '#install-plugin-submit');
      await follow(page, '::-p-aria(Activate Plugin)');
    });
  });
  after(() => site.stop());

  test('is active, under the version of the package', () => {
    const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
    const code = `require_once 'wp-admin/includes/plugin.php';
      foreach ( get_option( 'active_plugins' ) as $file ) echo get_plugins()[ $file ]['Name'], ' ', get_plugins()[ $file ]['Version'];`;
    assert.equal(site.run(code), `Golf Games ${version}`);
  });

  for (const [content, games, scripts] of [
    ['No puzzle today. Write [[word-golf]] for one.', 0, []],
    ['[golf-solitaire]\n\n[golf-solitaire seed="b"]', 2, ['golf-solitaire.min.js']],
    ['[word-golf] [golf-tile game=golf-solitaire href=/]', 1, ['word-golf.min.js']],
  ]) {
    test(`a page that needs ${scripts[0] ?? 'no script'} loads no other`, async () => {
      assert.deepEqual(await scriptsOf(await read(content, games)), scripts);
    });
  }

  for (const [editor, stored] of Object.entries(EDITORS)) {
    test(`the manual's shortcodes work from ${editor}`, async () => {
      const page = await read(shownUnder('Shortcodes', 'Your own puzzle').map(stored).join('\n\n'), 6);
      assert.deepEqual(await events(page, 'game-error'), []);
      const [cards, words, dark, spring, { course }, { deal }] = await attributesIn(page);
      assert.deepEqual(
        [cards, words, dark, spring],
        [
          {},
          {},
          { timezone: 'Europe/London', theme: 'dark', shuffle: 'random' },
          { seed: 'spring open', weekday: 'friday', 'share-url': 'https://example.com/puzzles/' },
        ],
      );
      assert.ok(course && deal);
      assert.doesNotMatch(await page.$eval('.entry-content', (post) => post.innerText), /\S/);

      const [hole] = JSON.parse(/\{.*\}/s.exec(ownCourse)[0]).holes;
      await playWords(page, wordGolf.solve(hole, 'calm'), 'keys', 'word-golf[course]');
      assert.deepEqual((await waitForEvents(page, 'game-over'))[0].course.holes[0].green, hole.green);
    });
  }

  test('a deal in an attribute may have suit signs', async () => {
    const deal = solitaire.deal({ seed });
    const signs = [...deal.columns.flat(), deal.waste, ...deal.stock].map(
      ([rank, suit]) => rank + '♣♦♥♠'['CDHS'.indexOf(suit)],
    );
    const page = await read(`[golf-solitaire deal="${signs.join(' ')}"]`, 1);
    assert.equal((await events(page, 'game-ready'))[0].seed, null);
    assert.deepEqual(await attributesIn(page), [{ deal: signs.join(' ') }]);
  });

  test('curled quotes work like straight ones', async () => {
    const spellings = [
      '“spring open”',
      '”spring open″',
      '‘spring open’',
      '&#8220;spring open&#8221;',
      '"spring open”',
      '“spring open"',
    ];
    const lines = spellings.map((value) => `[golf-solitaire seed=${value} weekday=“Fri” theme="dark"]`);
    const page = await read(
      [...lines, `[golf-solitaire seed=“Mum's day”]`, '[golf-solitaire seed="the “big” one"]'].join('\n\n'),
      8,
    );
    assert.deepEqual(await attributesIn(page), [
      ...spellings.map(() => ({ seed: 'spring open', weekday: 'Fri', theme: 'dark' })),
      { seed: "Mum's day" },
      { seed: 'the “big” one' },
    ]);
  });

  test('an empty storage stays empty, and nothing is stored', async () => {
    const spellings = ['storage=""', 'storage=“”', 'storage=', 'storage'];
    const page = await read(spellings.map((each) => `[golf-solitaire ${each}]`).join('\n\n'), 4);
    assert.deepEqual(await attributesIn(page), Array(4).fill({ storage: '' }));
    await playMoves(page, ['stock']);
    await waitForEvents(page, 'game-start');
    assert.deepEqual(await page.evaluate(() => Object.keys(localStorage)), []);
  });

  test('values are only ever text, and unknown attributes are dropped', async () => {
    const page = await read(
      `[golf-solitaire seed='a" title="b' onclick="c" style="d" course="e"]

      [golf-solitaire seed="&lt;b&gt;bold&lt;/b&gt; &amp;amp; &#91;word-golf&#93;" share-url="https://example.com/?a=1&amp;b=2"]

      [word-golf]"&gt;&lt;i&gt;slanted&lt;/i&gt;[/word-golf]`,
      2,
    );
    const [quoted, marked, enclosed] = await attributesIn(page);
    assert.deepEqual(quoted, { seed: 'a" title="b' });
    assert.deepEqual(marked, { seed: '<b>bold</b> &amp; [word-golf]', 'share-url': 'https://example.com/?a=1&b=2' });
    assert.match(enclosed.course, /^.><i>slanted<\/i>$/);
    assert.deepEqual(await page.$$('.entry-content :is(b, i)'), []);
    assert.equal((await waitForEvents(page, 'game-error'))[0].source, 'course');
  });

  test('the article between a plain shortcode and one with a closing tag is kept', async () => {
    const page = await read(`[word-golf]\n\nAnd one of our own:\n\n${ownCourse}`, 2);
    assert.deepEqual((await attributesIn(page)).map(Object.keys), [[], ['course']]);
    assert.equal(await page.$eval('.entry-content', (post) => post.innerText.trim()), 'And one of our own:');
  });

  for (const [height, css, viewport] of [
    [600, ''],
    [340, '', { width: 844, height: 340 }],
    [640, shownUnder('Colours and height')[0]],
  ]) {
    test(`a room of ${height} px is kept, so the article does not jump when the script arrives`, async () => {
      site.run('wp_update_custom_css_post( $input );', css);
      const address = site.publish('[golf-solitaire]\n\n[word-golf]\n\nThe story goes on.');
      const boxes = (page) =>
        page.$$eval('.entry-content > *', (all) => all.map((each) => each.getBoundingClientRect().toJSON()));
      const waiting = await boxes(
        await stage.open(address, { viewport, prepare: (page) => page.setJavaScriptEnabled(false) }),
      );
      const page = await stage.open(address, { viewport });
      await waitForEvents(page, 'game-ready', 2);
      assert.deepEqual(await boxes(page), waiting);
      const sizes = await page.$$eval(GAMES, (games) => games.map((game) => [game.offsetWidth, game.offsetHeight]));
      assert.deepEqual(sizes, Array(2).fill([waiting[2].width, height]));
    });
  }

  for (const width of [280, 900]) {
    test(`the manual's tile and scorecard need no game's script, and at ${width} px a tile's room is kept`, async () => {
      const address = site.publish(shownUnder('The tile and the scorecard')[0]);
      const viewport = { width, height: 700 };
      const box = (page) => page.$eval('golf-tile', (tile) => tile.getBoundingClientRect().toJSON());
      const prepare = (page) => page.setJavaScriptEnabled(false);
      const waiting = await box(await stage.open(address, { viewport, prepare }));
      const page = await stage.open(address, { viewport });
      for (const tag of ['golf-tile', 'golf-scorecard']) await waitForText(page, tag, 'title', /Word Golf/);
      assert.deepEqual(await box(page), waiting);
      assert.deepEqual([await scriptsOf(page), await events(page, 'game-error')], [['golf-scorecard.min.js'], []]);
    });
  }

  test("the manual's archive numbers its puzzles, and shows its own line on a locked day", async () => {
    const [shortcode] = shownUnder('Open the archive to members');
    const page = await stage.open(`${site.publish(shortcode)}#word-golf=2026-01-06`, { prepare: onDayOfSeed });
    assert.equal((await waitForEvents(page, 'game-ready'))[0].edition, 57);
    const link = await page.waitForSelector('word-golf [slot=locked] a[href="/join/"]', { visible: true });
    assert.equal(await link.evaluate((each) => each.textContent), 'Members play the whole archive');
    assert.deepEqual(await events(page, 'game-error'), []);
  });

  test('a schedule and labels reach the game', async () => {
    const { holes } = wordGolf.course({ seed });
    const schedule = JSON.stringify({ [seed]: { course: { wind: 'calm', holes }, subtitle: "Mum's Cup" } });
    const content = `[word-golf labels='{"concede": "Give up"}']\n${schedule}\n[/word-golf]`;
    const page = await read(content, 1, { prepare: onDayOfSeed });
    assert.deepEqual(await events(page, 'game-error'), []);
    assert.match(await textOf(page, 'word-golf', 'dateline'), /Mum's Cup/);
    assert.match(await textOf(page, 'word-golf', 'tools'), /Give up/);
  });

  test("a game speaks the site's language", async (t) => {
    t.after(site.addCode(`add_filter( 'locale', fn() => 'es_MX' );`));
    const page = await read('[golf-solitaire]', 1);
    assert.deepEqual(await scriptsOf(page), ['locales/es.min.js', 'golf-solitaire.min.js']);
    assert.match(await textOf(page, 'golf-solitaire', 'tools'), /Deshacer/);
  });

  test('Word Golf plays in the words that the manual asks for', async () => {
    const page = await read(shownUnder('Spanish and French words')[0], 1);
    assert.deepEqual([(await events(page, 'game-ready'))[0].language, await events(page, 'game-error')], ['es', []]);
  });

  test('a theme that passes the content through wp_kses_post leaves the games whole', async (t) => {
    t.after(site.addCode(`add_filter( 'the_content', 'wp_kses_post', 99 );`));
    const own =
      '[word-golf seed="a &#91;b&#93;" archive="7" locked="Join" --golf-accent="light-dark(rgb(1, 2, 3), #fff)"]';
    const page = await read(`${own}\n\n<!-- wp:golf-games/golf-solitaire {"storage":"off"} /-->`, 2);
    assert.deepEqual(await attributesIn(page), [{ seed: 'a [b]', archive: '7' }, { storage: 'off' }]);
    assert.equal(await page.$eval('word-golf > [slot=locked]', (slot) => slot.textContent), 'Join');
    const styles = await page.$$eval('.golf-games', (all) =>
      all
        .map((each) => getComputedStyle(each))
        .map((style) => [style.display, style.getPropertyValue('--golf-accent')]),
    );
    assert.deepEqual(styles[0], ['block', 'light-dark(rgb(1, 2, 3), #fff)']);
    assert.notEqual(styles[1][1], styles[0][1]);
  });

  test('a game inside a paragraph leaves the paragraph whole', async () => {
    const paragraphs = ['<p>Try [word-golf] today.</p>', '<p class="has-text-align-center">[golf-solitaire]</p>'];
    const page = await read(paragraphs.map((p) => `<!-- wp:paragraph -->\n${p}\n<!-- /wp:paragraph -->`).join(''), 2);
    const children = await page.$$eval('.entry-content > *', (all) =>
      all.map((each) => [each.localName, each.innerText.match(/\S+/g)]),
    );
    assert.deepEqual(children, [
      ['p', ['Try', 'today.']],
      ['p', null],
    ]);
  });

  test('a feed links to the post in place of the game', async () => {
    const address = site.publish('[word-golf]');
    const feed = await (await fetch(`${site.origin}/?feed=rss2`)).text();
    assert.ok(feed.includes(`<a href="${address}">Play Word Golf</a>`));
    assert.doesNotMatch(feed, /<word-golf/);
  });

  test('PHP has had no warning about it', () => {
    assert.deepEqual(site.warnings, []);
  });
});
