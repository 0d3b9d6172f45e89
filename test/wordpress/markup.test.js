// What the server makes of a post, with no browser.
import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { after, before, describe, test } from 'node:test';
import { WordPress } from './server.js';
import { EDITORS, shownUnder } from './visits.js';

const site = new WordPress();

/** Saves each text as an author's post and draws it. Gives the attributes of its first game, and any note. */
function draw(texts, setup = '') {
  const code = `wp_set_current_user( get_user_by( 'login', 'author' )->ID );
    $saved = array_map( fn( $text ) => wp_unslash( apply_filters( 'content_save_pre', wp_slash( $text ) ) ), $input );
    ${setup}
    return array_map( function ( $text ) {
      $html = apply_filters( 'the_content', $text );
      preg_match( '/<(?:word-golf|golf-[a-z]+)([^>]*)>/', $html, $game );
      preg_match_all( '/([\\w-]+)="([^"]*)"/', $game[1] ?? 'no="game"', $pairs );
      preg_match( '/golf-games-note">([^<]*)/', $html, $note );
      $decode = fn( $each ) => html_entity_decode( $each, ENT_QUOTES | ENT_HTML5 );
      $attributes = (object) array_combine( $pairs[1], array_map( $decode, $pairs[2] ) );
      return array( 'html' => $html, 'attributes' => $attributes, 'note' => $decode( $note[1] ?? '' ) );
    }, $saved );`;
  return site.evaluate(code, texts);
}

function assertRead(texts, attributes, setup) {
  draw(texts, setup).forEach((drawn, index) =>
    assert.deepEqual([drawn.attributes, drawn.note], [attributes, ''], texts[index]),
  );
}

const inEveryEditor = (text) => Object.values(EDITORS).map((stored) => stored(text));
const block = (settings) => `<!-- wp:golf-games/word-golf ${JSON.stringify(settings)} /-->`;

describe('the markup of a game', () => {
  before(async () => {
    await site.start();
    site.installPlugin();
  });
  after(() => site.stop());

  test('attributes are read whatever stands between them', () => {
    const pairs = ['seed="Mum\'s day - 2x3"', "weekday='Fri'", 'storage="off"', 'archive=7'];
    const gaps = [' ', '', ',', ', ', ' , ', '; ', '\n', ',\n', '\n\n', '\r\n  ', '\t', '<br>', '&nbsp;', '\u00a0'];
    const texts = gaps.flatMap((gap) => [`[word-golf ${pairs.join(gap)}]`, `[word-golf\n${pairs.join(gap)}\n]`]);
    const tightest = `[word-golf<br>${pairs.join('<br>')}]`;
    assertRead([...texts, tightest].flatMap(inEveryEditor), {
      seed: "Mum's day - 2x3",
      weekday: 'Fri',
      storage: 'off',
      archive: '7',
    });
  });

  test('values need no quotes, names no case, and an address may have become a link', () => {
    const address = 'https://example.com/a,b?storage=1';
    assertRead(
      [
        `[word-golf storage=off,share-url=${address},theme=dark]`,
        `[word-golf STORAGE = off, Share-URL=${address}; theme=dark /]`,
        `[word-golf <strong>storage="off"</strong> share-url="<a href="${address}">${address}</a>" theme=“dark”]`,
      ],
      { storage: 'off', 'share-url': address, theme: 'dark' },
    );
  });

  test('a value may begin with a brace, hold an equals sign, or end in an entity', () => {
    assertRead(['[word-golf seed="{a} b" subtitle = x=y weekday=&#91;d&#93; archive= theme=dark]'], {
      seed: '{a} b',
      subtitle: 'x=y',
      weekday: '[d]',
      archive: '',
      theme: 'dark',
    });
  });

  test('the quotes that WordPress curls in another language are read too', () => {
    const french = `add_filter( 'gettext_with_context', fn( $text, $english, $context ) => array(
      'opening curly double quote' => '«&nbsp;', 'closing curly double quote' => '&nbsp;»' )[ $context ] ?? $text, 10, 3 );
      wptexturize( 'x', true );`;
    assertRead(['[word-golf<br>seed="a b"<br>storage="off"]'], { seed: 'a b', storage: 'off' }, french);
  });

  test('a shortcode that cannot be read says so to its author, and stores nothing', () => {
    const faulty = {
      '[word-golf seed="spring storage="off"]': /“seed="spring” could not be read\. Write each/,
      '[word-golf storage="off]': /“storage="off” could not be read/,
      '[word-golf storage:"off"]': /could not be read/,
      '[word-golf subtitle="No. [1]" storage="off"]': /ends at its first \]/,
      [`[word-golf course='{"holes": [{"tee": "T"}]}' storage="off"]`]: /ends at its first \]/,
    };
    draw(Object.keys(faulty)).forEach(({ attributes, note }, index) => {
      assert.equal(attributes.storage, 'off');
      assert.match(note, Object.values(faulty)[index]);
    });
    assert.equal(draw(['[word-golf weekday=Fristorage=off]'])[0].attributes.storage, 'off');
  });

  test('an unknown attribute is named to its author, and readers see no note', () => {
    assert.match(draw(['[word-golf storag="off"]'])[0].note, /no attribute “storag”/);
    assertRead(['[word-golf storag="off" theme="dark"]'], { theme: 'dark' }, 'wp_set_current_user( 0 );');
  });

  test('JSON arrives whole: percent-encoded, enclosed, or in a block', () => {
    const schedule = JSON.stringify({
      '2027-02-14': { subtitle: 'Mum\'s "big" day - 4x4 & café... 100%', course: { holes: [{ tee: 'T' }] } },
    });
    const encoded = `[word-golf schedule="${encodeURIComponent(schedule).replaceAll("'", '%27')}"]`;
    const enclosed = `[word-golf]\n${schedule}\n[/word-golf]`;
    assertRead([...inEveryEditor(encoded), ...inEveryEditor(enclosed), block({ schedule })], { schedule });
  });

  test('JSON with no square bracket may stand in an attribute as it is', () => {
    const labels = '{"share": "Tell Mum\'s \\"friend\\"", "hint": "Caf\\u00e9 {n}"}';
    const texts = ["'", '"', ''].map((quote) => `[word-golf labels=${quote}${labels}${quote} assists="off"]`);
    assertRead(texts.flatMap(inEveryEditor), { labels, assists: 'off' });
  });

  test('the longest schedule that a game takes arrives whole', () => {
    const days = Array.from({ length: 11_000 }, (_, day) => [`day ${day}`, { course: { holes: [] } }]);
    const schedule = JSON.stringify(Object.fromEntries(days));
    const texts = [`[word-golf schedule="${encodeURIComponent(schedule)}"]`, block({ schedule })];
    for (const { attributes } of draw(texts)) assert.ok(attributes.schedule === schedule);
  });

  test('the locked slot holds text, and a link only to an ordinary address', () => {
    const [linked, refused] = draw([
      '[word-golf locked="Join &lt;now&gt;" locked-url="/subscribe?a=1&amp;b=2"]',
      block({ locked: 'Join', 'locked-url': 'javascript:void(0)' }),
    ]);
    assert.match(linked.html, /<span slot="locked"><a href="\/subscribe\?a=1&#038;b=2">Join &lt;now&gt;<\/a><\/span>/);
    assert.match(refused.html, /<span slot="locked">Join<\/span>/);
  });

  test('a CSS property takes a colour, a length or a font, and nothing else', () => {
    const good = [
      '#8a1538',
      'light-dark(rgb(1 2 3 / 50%), var(--brand))',
      'min(640px, 100vh - 2em)',
      'Palatino, serif',
    ];
    const bad = ['red;position:fixed', 'url(a.png)', 'image-set(x)', 'rgb(1', 'red/*', "'open", 'a}b'];
    const drawn = draw([...good, ...bad].map((value) => `[word-golf --golf-felt="${value}"]`));
    assert.deepEqual(
      drawn.map(({ html, note }) => /;--golf-felt:([^"]*)"/.exec(html)?.[1] ?? /must be a colour/.test(note)),
      [...good, ...bad.map(() => true)],
    );
  });

  test('2,000 opening tags with one closing tag need no more memory than without it', () => {
    const code = `$before = memory_get_usage();
      $games = substr_count( do_shortcode( $input ), '<word-golf' );
      return array( $games, memory_get_peak_usage() - $before );`;
    const tags = '[word-golf][golf-solitaire]'.repeat(2000);
    const [, unclosed] = site.evaluate(code, tags);
    for (const closing of ['[/word-golf]', '[/golf-solitaire][/word-golf]']) {
      const [games, bytes] = site.evaluate(code, tags + closing);
      assert.equal(games, 2000);
      assert.ok(bytes < 3 * unclosed, `${bytes} bytes against ${unclosed}`);
    }
  });

  test("the manual's filter opens the archive to members, in a shortcode and in a block", () => {
    const [, filter] = shownUnder('Open the archive to members');
    const texts = ['[word-golf archive="7" theme="dark"]', block({ archive: '7', theme: 'dark' })];
    assertRead(texts, { theme: 'dark' }, filter);
    assertRead(texts, { archive: '7', theme: 'dark' }, `${filter} wp_set_current_user( 0 );`);
  });

  test('the filter may give arrays, numbers, booleans and null', () => {
    const filter = `add_filter( 'golf_games_attributes', fn( $given, $tag ) => array( 'seed' => null, 'subtitle' => $tag,
      'archive' => 0, 'storage' => false, 'labels' => array( 'hint' => 'Tip' ) ) + $given, 10, 2 );`;
    const attributes = { subtitle: 'word-golf', archive: '0', storage: 'off', labels: '{"hint":"Tip"}' };
    assertRead(['[word-golf seed="a"]'], attributes, filter);
  });

  test("a contest takes its last day, and the manual's filter gives it the field", () => {
    const [filter] = shownUnder('Show how other readers did');
    const counts = `add_filter( 'pre_option_open_scores', fn() => array( 0 => 12, 1 => 30 ) );`;
    const contest = { seed: 'open-k7c2vq', assists: 'false', closes: '9 avril 2027' };
    const texts = ['[word-golf seed="open-k7c2vq" assists=false closes="9 avril 2027"]', block(contest)];
    assertRead(texts, { ...contest, field: '{"0":12,"1":30}' }, filter + counts);
    assertRead(inEveryEditor('[word-golf field={"14": 3, "15": 9}]'), { field: '{"14": 3, "15": 9}' });
  });

  test("a tile takes its own attributes, and of the filter's those that it has", () => {
    const attributes = { game: 'word-golf', href: '/puzzles/?a=1&b=2' };
    const texts = [
      ...inEveryEditor('[golf-tile game=“word-golf” href="/puzzles/?a=1&amp;b=2"]'),
      `<!-- wp:golf-games/golf-tile ${JSON.stringify(attributes)} /-->`,
    ];
    const filter = `add_filter( 'golf_games_attributes', fn( $given, $game ) =>
      $given + array( 'archive' => 7, 'storage' => 'word-golf' !== $game ), 10, 2 );
      add_filter( 'the_content', 'wp_kses_post', 99 );`;
    assertRead(texts, { ...attributes, storage: 'off' }, filter);
    const [linked, unsafe, seeded] = draw([
      texts[0],
      '[golf-tile game="word-golf" href="javascript:void(0)"]',
      '[golf-scorecard game="word-golf" seed="a"]',
    ]);
    assert.match(linked.html, /<a href="\/puzzles\/\?a=1&amp;b=2">Play Word Golf<\/a><\/golf-tile>/);
    assert.match(unsafe.html, /">Play Word Golf<\/golf-tile>/);
    assert.match(seeded.note, /^Golf Scorecard .* no attribute “seed”/);
  });

  test("an author still cannot save a game's tag, even after a game has been drawn", () => {
    const code = `wp_set_current_user( get_user_by( 'login', 'author' )->ID );
      $before = wp_kses_post( $input );
      do_shortcode( '[word-golf]' );
      return array( $before, wp_unslash( apply_filters( 'content_save_pre', wp_slash( $input ) ) ), wp_kses_post( $input ) );`;
    const typed = '<word-golf seed="a" onclick="b()" style="color:red"><span slot="result">c</span></word-golf>';
    assert.deepEqual(site.evaluate(code, typed), [
      '<span>c</span>',
      '<span>c</span>',
      '<word-golf seed="a"><span>c</span></word-golf>',
    ]);
  });

  test('the line for a reader with no JavaScript keeps its tag through wp_kses_post', () => {
    const [{ html }] = draw(['[word-golf]'], `add_filter( 'the_content', 'wp_kses_post', 99 );`);
    assert.match(html, /<word-golf><noscript>Word Golf needs JavaScript\.<\/noscript><\/word-golf>/);
  });

  test("the plugin's template has each of its texts, and a translation made of it is used", () => {
    const translate = `$folder = WP_PLUGIN_DIR . '/golf-games/languages';
      require_once ABSPATH . WPINC . '/pomo/po.php';
      [ $template, $made ] = array( new PO(), new MO() );
      $template->import_from_file( "$folder/golf-games.pot" );
      foreach ( $template->entries as $entry ) {
        $entry->translations = array( "¡$entry->singular!" );
        $made->add_entry( $entry );
      }
      $made->export_to_file( "$folder/golf-games-es_ES.mo" );
      return array_keys( $template->entries );`;
    const listed = site.evaluate(translate);
    const sources = readdirSync('wordpress', { recursive: true }).filter((name) => /(?<!\.d)\.(php|ts)$/.test(name));
    const calls = sources.flatMap((name) =>
      readFileSync(`wordpress/${name}`, 'utf8')
        .split(/\b__\(\s*/)
        .slice(1),
    );
    assert.ok(calls.length > 50);
    for (const call of calls)
      assert.ok(
        listed.some((text) => call.startsWith(`'${text}',`)),
        call.slice(0, 80),
      );

    const undo = site.addCode(`add_filter( 'locale', fn() => 'es_ES' );`);
    const [{ html }] = draw(['[word-golf]']);
    undo();
    assert.match(html, /¡Word Golf needs JavaScript\.!/);
  });

  test("a page loads the site's language, or a game's own, and the words that are asked for, and no other", () => {
    const code = `add_filter( 'locale', fn() => $input[0] );
      do_shortcode( $input[1] );
      ob_start();
      do_action( 'wp_print_footer_scripts' );
      preg_match_all( '~plugins/golf-games/(\\S*)\\.min\\.js~', ob_get_clean(), $scripts );
      return $scripts[1];`;
    for (const [locale, text, languages, packs = []] of [
      ['es_MX', '[word-golf]', ['es']],
      ['de_DE_formal', '[word-golf][word-golf lang="pt_BR"]', ['de', 'pt']],
      ['pt_PT_ao90', '[word-golf][word-golf lang="fr.UTF-8"]', ['fr', 'pt']],
      ['es_ES', '[word-golf lang="FR"]', ['fr']],
      ['en_US', '[word-golf words=FR][word-golf words=es-MX][word-golf words=de]', [], ['words/es', 'words/fr']],
      ['en_US', '[word-golf words=en][golf-tile game=word-golf words=es]', []],
      ['ja', '[word-golf][word-golf lang="../editor"]', []],
    ]) {
      const scripts = [...languages.map((language) => `locales/${language}`), ...packs, 'word-golf'];
      assert.deepEqual(site.evaluate(code, [locale, text]), scripts);
    }
  });

  test('another plugin can still hide a shortcode, or wrap it', () => {
    const [hidden] = draw(['[word-golf]'], `add_filter( 'pre_do_shortcode_tag', fn() => 'Members only' );`);
    const [wrapped] = draw(['[word-golf]'], `add_filter( 'do_shortcode_tag', fn( $html ) => "<ins>$html</ins>" );`);
    assert.equal(hidden.html.trim(), 'Members only');
    assert.match(wrapped.html, /^<ins><span class="golf-games".*<\/ins>/);
  });

  test('PHP has had no warning about it', () => assert.deepEqual(site.warnings, []));
});
