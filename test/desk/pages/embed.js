import assert from 'node:assert/strict';
import { test } from 'node:test';
import { events, part, textOf, waitForEvents, waitToSee } from '../../support/stage.js';
import { DESK, choose, fill, openDesk, pick, said, unfold, valueOf, worked, stage } from './editor.js';

const SEED = `Café "d'or" <b> [1] &amp; \\ 🏌`;

async function openEmbed() {
  const page = await openDesk('#embed');
  await unfold(page);
  await fill(page, 'folder', '/dist');
  return page;
}

let pages = 0;
/** Opens a page that holds the code alone, and names no charset. */
async function paste(code, games = 1, viewport = undefined) {
  const address = stage.site.publish(`/pasted-${++pages}.html`, code, { 'content-type': 'text/html' });
  const page = await stage.open(address, { viewport });
  await waitForEvents(page, 'game-ready', games);
  return page;
}

const accentsOn = (page) =>
  page.$$eval('word-golf', (games) => games.map((game) => getComputedStyle(game).getPropertyValue('--golf-accent')));

test('each way of loading gives the previewed puzzle, in its language, on a page with no charset', async () => {
  const page = await openEmbed();
  await pick(page, 'game', 'golf-solitaire');
  await pick(page, 'puzzle', 'fixed');
  await page.select('#fixed-weekday', 'friday');
  await page.select('#lang', 'es');
  await fill(page, 'titles', `L'été & "co"`);
  await fill(page, 'seed', SEED);
  await page.waitForFunction(() => window.heard.at(-1)?.detail.seed?.includes('[1]'));
  const previewed = (await events(page, 'game-ready')).at(-1);
  assert.equal(previewed.weekday, 'friday');
  for (const loading of ['classic', 'single', 'lazy']) {
    await page.bringToFront();
    await page.select('#loading', loading);
    const code = await valueOf(page, 'code');
    assert.match(code, /^[\n -~]+$/);
    const pasted = await paste(code);
    assert.deepEqual(await events(pasted, 'game-ready'), [previewed]);
    assert.equal(await textOf(pasted, 'golf-solitaire', 'title'), `L'été & "co"`);
    await waitToSee(pasted, 'golf-solitaire >>> [lang^="es"]');
    assert.deepEqual(await events(pasted, 'game-error'), []);
  }
});

test('two snippets for one game keep their own colours', async () => {
  const page = await openEmbed();
  const codes = [];
  for (const accent of ['#8a1538', '#1d3557']) {
    await fill(page, 'light-accent', accent);
    codes.push(await valueOf(page, 'code'));
  }
  await choose(page, 'Use the usual colours');
  const pasted = await paste([...codes, await valueOf(page, 'code')].join('\n'), 3);
  assert.deepEqual(await accentsOn(pasted), ['#8a1538', '#1d3557', '']);
});

test('Back keeps every choice', async () => {
  const page = await openEmbed();
  await pick(page, 'puzzle', 'fixed');
  await fill(page, 'seed', 'spring open');
  await fill(page, 'light-felt', '#102030');
  const code = await valueOf(page, 'code');
  assert.match(code, /\/dist\/[^]*spring open.*#102030/);
  await page.goto(stage.site.publish('/elsewhere.html', 'Elsewhere'));
  await page.goBack();
  await worked(page);
  assert.deepEqual([page.url(), await valueOf(page, 'code')], [`${DESK}#embed`, code]);
});

test('a wrong script address shows a fallback, in the room that the game would take', async () => {
  const page = await openEmbed();
  await fill(page, 'archive', '7');
  await fill(page, 'locked-text', 'Subscribe');
  for (const [height, viewport] of [[''], ['', { width: 844, height: 340 }], ['700']]) {
    await page.bringToFront();
    await fill(page, 'height', height);
    const code = await valueOf(page, 'code');
    const heightOn = (each) => each.$eval('word-golf', (game) => game.offsetHeight);
    const room = await heightOn(await paste(code, 1, viewport));
    const broken = await paste(code.replace('/dist/', '/nowhere/'), 0, viewport);
    assert.match(await said(broken, 'body'), /^Word Golf has not loaded yet[^]*page\.$/);
    assert.equal(await heightOn(broken), room);
  }
});

test('the publisher’s settings reach the snippet, the iframe and the shortcode', async () => {
  const page = await openEmbed();
  const typed = {
    since: '2026-01-05',
    archive: '7',
    subtitle: 'Café [1]',
    'share-url': 'https://example.com/?a=1&b=2',
  };
  for (const [id, value] of Object.entries(typed)) await fill(page, id, value);
  await fill(page, 'locked-text', 'Join <now>');
  await fill(page, 'locked-link', '/subscribe');
  await page.select('#timezone', 'Europe/London');
  await page.click('#contest');
  await page.click('#waits-for-consent');
  await pick(page, 'theme', 'dark');
  await fill(page, 'dark-felt', '#102030');
  const wanted = { ...typed, timezone: 'Europe/London', assists: 'off', storage: 'off', theme: 'dark' };
  const html = await valueOf(page, 'code');
  await pick(page, 'form', 'shortcode');
  assert.equal(
    await valueOf(page, 'code'),
    '[word-golf theme="dark" assists="off" storage="off" share-url="https://example.com/?a=1&amp;b=2" ' +
      'since="2026-01-05" archive="7" timezone="Europe/London" subtitle="Caf&#233; &#91;1&#93;" ' +
      '--golf-felt="#102030" --golf-on-felt="#ffffff" locked="Join &lt;now&gt;" locked-url="/subscribe"]',
  );
  await pick(page, 'form', 'iframe');
  await fill(page, 'parent', `${stage.site.origin}/puzzles/`);
  const listener = '<script>addEventListener("message", ({ data }) => heard.push(data))</script>';
  const framed = await paste(listener + (await valueOf(page, 'code')));
  assert.equal(await framed.$eval('iframe', (frame) => frame.offsetHeight), 600);
  assert.equal(await framed.$eval('iframe + p a', (link) => link.href), framed.frames()[1].url());
  const pasted = await paste(html);
  assert.equal(
    await pasted.$eval('[slot="locked"] a', (link) => link.textContent + link.pathname),
    'Join <now>/subscribe',
  );

  for (const place of [pasted, framed.frames()[1]]) {
    const found = await place.$eval(
      'word-golf',
      (game, names) => Object.fromEntries(names.map((name) => [name, game.getAttribute(name)])),
      Object.keys(wanted),
    );
    assert.deepEqual(found, wanted);
    const felt = (frame) => getComputedStyle(frame).getPropertyValue('--golf-felt');
    assert.equal(await place.$eval(part('word-golf', 'frame'), felt), '#102030');
    assert.deepEqual(await events(place, 'game-error'), []);
  }
});

test('a bad setting is named beside its field and above the code', async () => {
  const page = await openEmbed();
  await fill(page, 'share-url', 'example.com');
  for (const place of ['share-url', 'code']) assert.match(await said(page, `#${place}-problem`), /not a web address/);
  await fill(page, 'share-url', '');
  assert.equal(await said(page, '#code-problem'), '');
  await fill(page, 'light-accent', '#7fd0a0');
  assert.match(await said(page, '#light-problem'), /hard to read/);
});

test('a tile’s snippet and iframe lead to the game’s page, and a game’s snippet can offer the other game', async () => {
  const page = await openEmbed();
  await page.click('#leads-on');
  await fill(page, 'pages', '/solitaire');
  const offering = await paste(await valueOf(page, 'code'));
  const offered = await offering.$eval('golf-tile:defined', ({ slot, game, href }) => [slot, game, href]);
  assert.deepEqual(offered, ['result', 'golf-solitaire', '/solitaire']);

  await page.bringToFront();
  await pick(page, 'puzzle', 'tile');
  await fill(page, 'pages', '/puzzles');
  await waitToSee(page, part('golf-tile', 'link'));
  await page.click(part('golf-tile', 'link'));
  const snippet = await valueOf(page, 'code');
  await pick(page, 'form', 'iframe');
  assert.equal(page.url(), `${DESK}#embed`);
  const front = await paste(snippet + (await valueOf(page, 'code')), 0);
  await front.waitForFrame((frame) => frame.url().includes('show=tile'));
  for (const place of front.frames()) {
    await waitToSee(place, part('golf-tile', 'link'));
    assert.equal(await place.$eval(part('golf-tile', 'link'), (link) => link.pathname), '/puzzles');
  }
});
