// dist/embed.html, in a page of another origin.
import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { after, before, test } from 'node:test';
import { mended, readQuery } from '../../src/frame/query.ts';
import { snippetsIn } from '../support/manual.js';
import { routes, winningMoves } from '../support/puzzles.js';
import { LADDER, PLAIN, PLAIN_ROUTE, courseOf } from '../support/samples.js';
import { startSite } from '../support/site.ts';
import {
  assertAccessible,
  events,
  pageOf,
  part,
  playMoves,
  playRound,
  playWords,
  press,
  textOf,
  useStage,
  waitForEvents,
  waitForText,
} from '../support/stage.js';

const stage = useStage();
const HOLE = { game: 'word-golf', course: courseOf([PLAIN]) };
let games;

before(async () => (games = await startSite('dist')));
after(() => games.close());

const addressOf = (query) =>
  `${games.origin}/embed.html?${typeof query === 'string' ? query : new URLSearchParams(query)}`;

/** Opens a page that holds the frame, and keeps what is posted to it. */
async function visit(body, hash = '') {
  const listener = `<script>posted = []; addEventListener('message', ({ data }) => posted.push(data))</script>`;
  const page = await stage.open(stage.site.publish('/article.html', pageOf(body, listener)) + hash);
  const frame = await page.waitForFrame((each) => each.url().includes('embed.html') && each.url().endsWith(hash));
  await frame.waitForFunction(() => window.heard?.some(({ type }) => type === 'game-ready'), { polling: 20 });
  return { page, frame };
}

const framed = (query, attributes = '') =>
  visit(`<iframe title="Puzzle" width="420" height="560" ${attributes} src="${addressOf(query)}"></iframe>`);

/** All that the frame has posted so far. Messages keep their order, so a last one marks the end. */
async function posted({ page, frame }) {
  await frame.evaluate(() => parent.postMessage('end', '*'));
  await page.waitForFunction(() => window.posted.includes('end'), { polling: 20 });
  return page.evaluate(() => window.posted.splice(0).slice(0, -1));
}

const errorsOf = async (frame) => (await events(frame, 'game-error')).map(({ message }) => message);
const colourOf = (frame, name) =>
  frame.evaluate((name) => document.documentElement.style.getPropertyValue(`--golf-${name}`), name);

test('each event is posted to the parent, as the game fired it', async () => {
  const opened = await framed({ ...HOLE, parent: `${stage.site.origin}/` });
  await playWords(opened.frame, PLAIN_ROUTE);
  await waitForEvents(opened.frame, 'game-over');
  const heard = await opened.frame.evaluate(() => window.heard);
  assert.deepEqual(
    heard.map(({ type }) => type),
    ['game-ready', 'game-start', 'hole-over', 'game-over'],
  );
  assert.deepEqual(
    await posted(opened),
    heard.map((event) => ({ source: 'golf-games', ...event })),
  );
});

test("nothing is posted unless parent is the page's origin", async () => {
  for (const [query, errors] of [
    ['', 0],
    [`parent=${games.origin}`, 0],
    ['parent=*', 1],
  ]) {
    const opened = await framed(query);
    assert.deepEqual([await posted(opened), (await errorsOf(opened.frame)).length], [[], errors], query);
  }
});

test('a parent is one whole origin', () => {
  const read = (parent) => readQuery(`?parent=${parent}`);
  for (const parent of ['https://example.com', 'HTTPS://Example.com:443/', 'https%3A%2F%2Fexample.com']) {
    assert.equal(read(parent).parent, 'https://example.com');
  }
  const site = 'https://example.com';
  const bad = ['*', '/', 'null', 'example.com', 'https://*.example.com', 'https://me@example.com', 'file://example'];
  for (const parent of [...bad, `${site}/page`, `${site}:*`, `${site},${site}`, `${site}&parent=${site}`]) {
    assert.equal(read(parent).parent, null, parent);
    assert.match(read(parent).errors[0].message, /^parent: .* is not one whole origin/);
  }
});

test('in a sandbox that refuses storage, the game plays to its end and says once that it cannot save', async () => {
  const opened = await framed({ ...HOLE, parent: stage.site.origin }, 'sandbox="allow-scripts"');
  await assert.rejects(
    opened.frame.evaluate(() => localStorage.length),
    /sandboxed/,
  );
  await playWords(opened.frame, PLAIN_ROUTE);
  await waitForEvents(opened.frame, 'game-over');
  const messages = await posted(opened);
  const of = (wanted) => messages.filter(({ type }) => type === wanted).map(({ detail }) => detail);
  assert.deepEqual(
    of('game-error').map(({ source }) => source),
    ['storage'],
  );
  assert.deepEqual(
    of('game-over').map(({ strokes }) => strokes),
    [3],
  );
});

test("the frame's own policy lets Export make its file", { timeout: 120_000 }, async () => {
  const { page, frame } = await framed({ deal: LADDER }, 'sandbox="allow-scripts allow-same-origin allow-downloads"');
  const session = await stage.browser.target().createCDPSession();
  const browserContextId = page.browserContext().id;
  await session.send('Browser.setDownloadBehavior', { behavior: 'deny', eventsEnabled: true, browserContextId });
  const begun = new Promise((heard) => session.once('Browser.downloadWillBegin', heard));
  await playMoves(frame, [0]);
  for (const name of ['Scorecard', 'Export']) await press(frame, 'golf-solitaire', name);
  assert.match((await begun).suggestedFilename, /^golf-games-.*\.json$/);
});

test('a game in a frame is resumed, unless storage is off, however the ampersands were escaped', async () => {
  for (const [storage, left] of [
    ['&amp;amp;storage=off', '35'],
    ['&storage=', '35'],
    ['&storage=true', '33'],
  ]) {
    const query = `${new URLSearchParams({ deal: LADDER })}${storage}`;
    const { frame } = await framed(query);
    await playMoves(frame, [0, 0]);
    await waitForText(frame, 'golf-solitaire', 'cards-left', /33/);
    assert.equal(await textOf((await framed(query)).frame, 'golf-solitaire', 'cards-left'), left);
  }
});

test('the game fills the frame at any size, and the file fetches nothing', async () => {
  for (const game of ['golf-solitaire', 'word-golf']) {
    const requests = [];
    const prepare = (page) => page.on('request', (request) => requests.push(request.url()));
    const page = await stage.open(addressOf({ game }), { prepare });
    await waitForEvents(page, 'game-ready');
    await assertAccessible(page, game);
    for (const [width, height] of [
      [280, 600],
      [844, 340],
      [1000, 800],
    ]) {
      await page.setViewport({ width, height });
      const sizes = await page.$eval(part(game, 'frame'), ({ offsetWidth, offsetHeight }) => {
        const { scrollWidth, scrollHeight } = document.documentElement;
        return [offsetWidth, offsetHeight, scrollWidth, scrollHeight];
      });
      assert.deepEqual(sizes, [width, height, width, height]);
    }
    assert.deepEqual(
      requests.filter((url) => !url.startsWith('data:')),
      [addressOf({ game })],
    );
  }
});

test('the query takes every colour of the manual, however its # is written', async () => {
  const manual = readFileSync('docs/theming.md', 'utf8');
  const names = [...manual.matchAll(/^\| `--golf-([\w-]+)`.*`#\w+` +\|\s*$/gm)].map(([, name]) => name);
  assert.ok(names.length >= 20);
  const { frame } = await framed(Object.fromEntries(names.map((name) => [name, '8a1538'])));
  for (const name of names) assert.equal(await colourOf(frame, name), '#8a1538', name);

  const { frame: typed } = await framed('felt=light-dark(navy,%23000)&background=#123456&game=word-golf');
  assert.equal(await colourOf(typed, 'felt'), 'light-dark(navy,#000)');
  const background = await typed.$eval(part('word-golf', 'frame'), (box) => getComputedStyle(box).backgroundColor);
  assert.equal(background, 'rgb(18, 52, 86)');
});

test("a colour's own # is given back to the query, and a link after it stays a link", () => {
  const link = 'word-golf=a%232&weekday=friday';
  for (const [typed, meant] of [
    ['?accent=#8a1538', '?accent=%238a1538'],
    ['?accent=#8a1538&felt=#123&seed=cup', '?accent=%238a1538&felt=%23123&seed=cup'],
    ['?felt=light-dark(#fff,#000)&seed=cup', '?felt=light-dark(%23fff,%23000)&seed=cup'],
    ...[...'#?&'].map((mark) => [`?accent=#8a1538&seed=a${mark}${link}`, `?accent=%238a1538&seed=a#${link}`]),
    [`?storage=#${link}`, `?storage=#${link}`],
    ['?seed=cup#cafe', '?seed=cup#cafe'],
  ]) {
    const { search, hash } = mended(new URL(typed, games.origin));
    assert.equal(search + hash, meant);
  }
});

test('a frame with such a colour shares a link to its own deal, also from a sandbox', async () => {
  const iframe = `<iframe title="Puzzle" width="420" height="560" sandbox="allow-scripts"
    src="${addressOf('accent=#8a1538&seed=cup&fbclid=abc')}"></iframe>`;
  const { frame } = await visit(iframe);
  await playMoves(frame, winningMoves({ seed: 'cup' }));
  const [{ shareText }] = await waitForEvents(frame, 'game-over');
  const link = shareText.split('\n').at(-1);
  assert.equal(link, addressOf('accent=%238a1538&seed=cup#golf-solitaire=cup&weekday=wednesday'));
  assert.equal((await waitForEvents(await stage.open(link), 'game-ready'))[0].seed, 'cup');
});

test('a language is read as the elements read it', () => {
  const { lang, errors } = readQuery('?lang=pt_PT_ao90');
  assert.deepEqual([lang, errors], ['pt-PT', []]);
});

test('the frame is light on a dark device, unless its theme says otherwise', async () => {
  const prepare = (page) => page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: 'dark' }]);
  const backgrounds = [];
  for (const theme of ['light', '', 'dark', 'Auto']) {
    const page = await stage.open(addressOf({ theme }), { prepare });
    await waitForEvents(page, 'game-ready');
    backgrounds.push(await page.$eval(part('golf-solitaire', 'frame'), (box) => getComputedStyle(box).backgroundColor));
  }
  const [light, , dark] = backgrounds;
  assert.notEqual(light, dark);
  assert.deepEqual(backgrounds, [light, light, dark, dark]);
});

test('every language is in the file', async () => {
  const english = await (
    await framed({ seed: 'a' })
  ).frame.$eval(part('golf-solitaire', 'tools'), (row) => row.textContent);
  const languages = readdirSync('dist/locales').flatMap((file) => file.match(/^(\w+)\.js$/)?.[1] ?? []);
  assert.ok(languages.length >= 4);
  for (const lang of languages) {
    const { frame } = await framed({ seed: 'a', lang });
    assert.notEqual(await frame.$eval(part('golf-solitaire', 'tools'), (row) => row.textContent), english, lang);
  }
});

test('a query is only ever text, attributes of the game and colours, and a bad value is named', async () => {
  const markup = '<img src=x onerror=alert(1)></script>';
  const { frame } = await framed({
    game: 'script',
    lang: markup,
    subtitle: markup,
    felt: 'url(/pixel.png)',
    sand: 'var(--none, url(/pixel.png))',
    onclick: 'alert(1)',
    style: 'display: none',
    src: '/other.js',
    utm_source: 'newsletter',
  });
  assert.ok((await textOf(frame, 'golf-solitaire', 'dateline')).includes(markup));
  assert.deepEqual(await frame.$eval('golf-solitaire', (game) => game.getAttributeNames()), ['subtitle']);
  assert.deepEqual([await frame.$$('>>> img'), await frame.$$('script[src]')], [[], []]);
  assert.deepEqual([await colourOf(frame, 'felt'), await colourOf(frame, 'sand')], ['', '']);
  const errors = (await errorsOf(frame)).sort().join('\n');
  assert.match(
    errors,
    /^felt: .* not a colour.*\ngame: "script" is not known.*\nlang: .*\nsand: .* not a colour[^\n]*$/,
  );
});

test("a tile fills its frame, follows the game's, and leads the whole window to the game's page", async () => {
  const href =
    stage.site.origin + stage.site.publish('/puzzles.html', pageOf('Puzzles')).replace(stage.site.origin, '');
  const tile = `<iframe title="Tile" width="160" height="240" src="${addressOf({ show: 'Tile', href, lang: 'es' })}"></iframe>`;
  const { page, frame } = await visit(
    `<iframe title="Puzzle" width="420" height="560" src="${addressOf('')}"></iframe>`,
  );
  await page.evaluate((markup) => document.body.insertAdjacentHTML('afterbegin', markup), tile);
  const tileFrame = await page.waitForFrame((each) => each.url().includes('show='));
  await waitForText(tileFrame, 'golf-tile', 'state', /Jugar/);
  const size = await tileFrame.$eval(part('golf-tile', 'frame'), (box) => [box.offsetWidth, box.offsetHeight]);
  assert.deepEqual([size, await tileFrame.title()], [[160, 240], await textOf(tileFrame, 'golf-tile', 'title')]);
  await playMoves(frame, ['stock']);
  await waitForText(tileFrame, 'golf-tile', 'state', /Continuar|Seguir/);
  await Promise.all([page.waitForNavigation(), tileFrame.click(part('golf-tile', 'link'))]);
  assert.equal(page.url(), href);
});

test("a frame shows a scorecard too, whose links are the web's, and names what it cannot show", async () => {
  const page = await stage.open(addressOf({ show: 'scorecard', game: 'word-golf', href: 'javascript:void 0' }));
  await waitForText(page, 'golf-scorecard', 'title', /Word Golf/);
  assert.deepEqual([(await waitForEvents(page, 'game-error'))[0].source, await page.$$('>>> a[href]')], ['href', []]);
  assert.match(readQuery('?show=table').errors[0].message, /^show: "table" is not known\. Use game, tile or scorecard/);
});

test("a contest's last day and its field reach the game", async () => {
  const given = { assists: 'no', closes: '9 avril 2027', field: '{"0":12,"3":40}' };
  const { frame } = await framed(given);
  const set = await frame.$eval('golf-solitaire', ({ assists, closes, field }) => ({ assists, closes, field }));
  assert.deepEqual([set, await errorsOf(frame)], [given, []]);
});

test('a pack of words comes from beside the frame, also in a sandbox', async () => {
  const { frame } = await framed({ game: 'word-golf', words: 'ES', seed: '2026-03-02' }, 'sandbox="allow-scripts"');
  assert.equal((await events(frame, 'game-ready'))[0].language, 'es');
  assert.deepEqual(await frame.$$eval('script[src]', (all) => all.map(({ src }) => src)), [
    `${games.origin}/words/es.js`,
  ]);
  assert.doesNotMatch((await errorsOf(frame)).join(), /words/);
});

test('a pack that is not there is named, and English is not played in its place', async () => {
  const page = await stage.open(addressOf({ game: 'word-golf', words: 'xx' }));
  assert.match((await waitForEvents(page, 'game-error'))[0].message, /words\/xx\.js is missing/);
  assert.deepEqual(await events(page, 'game-ready'), []);
});

test('no pack is fetched that is not needed, and no other file', () => {
  const queries = ['', '&words=en', '&words=../desk', '&words=//example.com/a', '&words=es&show=tile'];
  for (const query of [...queries.map((each) => `?game=word-golf${each}`), '?words=es'])
    assert.equal(readQuery(query).pack, null, query);
});

test('the frame listens to no message', async () => {
  const page = await stage.open(addressOf({ parent: stage.site.origin }));
  await waitForEvents(page, 'game-ready');
  const session = await page.createCDPSession();
  const { result } = await session.send('Runtime.evaluate', { expression: 'window' });
  const { listeners } = await session.send('DOMDebugger.getEventListeners', { objectId: result.objectId });
  const types = listeners.map(({ type }) => type);
  assert.ok(types.includes('hashchange') && !types.includes('message'), `${types}`);
});

test("the manual's frame opens a shared link, tells its listener, and shares the page's address", async () => {
  const [{ code }] = snippetsIn('docs/publishing.md').filter(({ heading }) => heading === 'In a frame');
  const body = code
    .replace('https://games.example.com', games.origin)
    .replaceAll('https://example.com', stage.site.origin);
  const hash = '#word-golf=2026-03-02&weekday=monday';
  const { page, frame } = await visit(body, hash);
  await playRound(frame, routes({ seed: '2026-03-02' }));
  const [{ strokes, shareText }] = await waitForEvents(frame, 'game-over');
  await page.waitForSelector(`body[data-strokes="${strokes}"]`);
  assert.equal(shareText.split('\n').at(-1), `${stage.site.origin}/puzzles${hash}`);
});
