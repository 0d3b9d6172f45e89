import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { test } from 'node:test';
import { LANGUAGES } from '../support/built.js';
import { routes, winningMoves } from '../support/puzzles.js';
import { startSite } from '../support/site.ts';
import { LAZY_BUDGETS, sizeOf } from '../support/sizes.ts';
import {
  LOADER,
  SCRIPT,
  events,
  playMoves,
  playRound,
  press,
  reload,
  textOf,
  useStage,
  waitForEvents,
  part,
  waitToSee,
} from '../support/stage.js';
import {
  CHUNK,
  breakOff,
  fetchedFrom,
  holdBack,
  letTimePass,
  loaderHasLooked,
  markupOf,
  screens,
  visitLazily,
} from './pages.js';

const stage = useStage();
const visit = (body, options) => visitLazily(stage, body, options);
const GAMES = ['golf-solitaire', 'word-golf'];
const BOTH = GAMES.map((game) => markupOf(game)).join('');
const STRICT = { 'content-security-policy': "default-src 'self'" };

async function assertScorecardOpens(page, game) {
  await press(page, game, 'Scorecard');
  await waitToSee(page, part(game, 'scorecard'));
}

function assertWithin(budget, files) {
  const { gzipped } = sizeOf('', files, budget);
  assert.ok(gzipped <= budget, `${gzipped} kB in ${files.join(', ')}`);
}

test(`games far below the window cost ${LAZY_BUDGETS.waiting} kB, and each comes when it is within a screen`, async () => {
  const page = await visit(screens(2.1) + markupOf('golf-solitaire') + screens(3) + markupOf('word-golf'));
  await loaderHasLooked(page);
  assert.deepEqual(fetchedFrom(stage.site), ['lazy/golf-games.js']);
  assertWithin(LAZY_BUDGETS.waiting, fetchedFrom(stage.site));

  await page.evaluate(() => scrollTo(0, 0.2 * innerHeight));
  const ready = await waitForEvents(page, 'game-ready');
  assert.deepEqual(
    ready.map(({ game }) => game),
    ['golf-solitaire'],
  );
  assert.doesNotMatch(fetchedFrom(stage.site).join(), /word-golf/);
});

test(`solitaire is played with ${LAZY_BUDGETS['golf-solitaire']} kB fetched`, async () => {
  const page = await visit('<golf-solitaire></golf-solitaire>', { games: 1 });
  await loaderHasLooked(page);
  assertWithin(LAZY_BUDGETS['golf-solitaire'], fetchedFrom(stage.site));
  holdBack(stage.site, CHUNK);
  await playMoves(page, ['stock']);
  await waitForEvents(page, 'game-start');
});

test('a game is whole once it has started: it ends, and opens its panels, with no further request', async () => {
  const page = await visit(markupOf('golf-solitaire'), { games: 1 });
  stage.site.requests.length = 0;
  const [first, ...rest] = winningMoves({ seed: 'a' });
  await playMoves(page, [first]);
  await playMoves(page, rest, 'keys');
  await waitForEvents(page, 'game-over');
  await assertScorecardOpens(page, 'golf-solitaire');
  assert.deepEqual(fetchedFrom(stage.site), []);
});

test(`Word Golf takes everyday words with ${LAZY_BUDGETS['word-golf']} kB fetched`, async () => {
  const page = await visit(markupOf('word-golf'), { games: 1 });
  await loaderHasLooked(page);
  assertWithin(LAZY_BUDGETS['word-golf'], fetchedFrom(stage.site));
  holdBack(stage.site, CHUNK);
  await playRound(page, [routes({ seed: 'a' })[0].slice(0, 1)]);
  await waitForEvents(page, 'game-start');
});

test('every file but the loader has its content in its name', () => {
  const plain = readdirSync('dist/lazy').filter((name) => !/^[\w.-]+-[0-9a-z]{8}\.js(\.map)?$/.test(name));
  assert.deepEqual(plain, ['golf-games.js', 'golf-games.js.map']);
});

for (const viewport of [
  { width: 360, height: 740 },
  { width: 320, height: 568 },
  { width: 844, height: 340, isMobile: true, hasTouch: true, isLandscape: true },
]) {
  test(`on a slow network at ${viewport.width} px, under a strict CSP, the fallback shows in the room that the game will take`, async () => {
    const { asked, release } = holdBack(stage.site, CHUNK);
    const children = '<p>Needs a script</p><p slot="result">A sponsor</p>';
    const page = await visit(GAMES.map((game) => markupOf(game, children)).join(''), { headers: STRICT, viewport });
    await asked;
    const look = () =>
      page.$$eval('body > *', (games) => ({
        boxes: games.map((game) => game.getBoundingClientRect().toJSON()),
        shown: games.flatMap((game) => [...game.children].map((child) => child.checkVisibility())),
        results: games.map((game) => game.result),
      }));
    const waiting = await look();
    assert.deepEqual(waiting.shown, [true, false, true, false]);
    release();
    await waitForEvents(page, 'game-ready', 2);
    assert.deepEqual(await look(), { ...waiting, shown: [false, false, false, false] });
  });
}

test('both games play to their ends from another origin, under a strict CSP', async (t) => {
  const files = await startSite('.', { 'access-control-allow-origin': '*' });
  t.after(() => files.close());
  const headers = { 'content-security-policy': `default-src 'none'; script-src ${files.origin}` };
  const page = await visit(BOTH, { head: LOADER.replace('/dist', `${files.origin}/dist`), headers, games: 2 });
  await playMoves(page, winningMoves({ seed: 'a' }));
  await waitForEvents(page, 'game-over');
  await playRound(page, routes({ seed: 'a' }));
  await waitForEvents(page, 'game-over', 2);
  await assertScorecardOpens(page, 'golf-solitaire');
  assert.deepEqual([await events(page, 'game-error'), fetchedFrom(stage.site)], [[], []]);
});

const messageOf = (page) => textOf(page, 'golf-solitaire', 'message');

for (const [chunk, lang, told] of [
  ['shell', 'it', /Reload the page/],
  ['solitaire', 'es-MX', /Vuelve a cargar/],
]) {
  test(`a ${chunk} that cannot be fetched is reported, and a reader in ${lang} is told to reload`, async () => {
    const mend = breakOff(stage.site, new RegExp(`/${chunk}-`));
    const page = await visit(`<div lang="${lang}">${markupOf('golf-solitaire')}</div>`);
    const [{ source, message }] = await waitForEvents(page, 'game-error');
    assert.equal(source, 'load');
    assert.match(message, /<golf-solitaire> could not be loaded/);
    assert.match(await messageOf(page), told);
    assert.equal(await page.$eval('golf-solitaire', (game) => game.offsetHeight), 600);
    mend();
    await reload(page);
  });
}

test('a game whose file never answers is reported, and still starts if it comes', async () => {
  const { asked, release } = holdBack(stage.site, CHUNK);
  const page = await visit(markupOf('golf-solitaire'));
  await asked;
  await letTimePass(page, 10);
  assert.match((await waitForEvents(page, 'game-error'))[0].message, /No answer came/);
  assert.match(await messageOf(page), /Reload the page/);
  release();
  await waitForEvents(page, 'game-ready');
  assert.doesNotMatch(await messageOf(page), /Reload/);
});

test('the loader can ask for a reload in each of our languages', () => {
  const said = [...readFileSync('src/loader/room.ts', 'utf8').matchAll(/^ {2}\['(\w+)', /gm)].map(([, lang]) => lang);
  assert.deepEqual(said.sort(), ['en', ...LANGUAGES].sort());
});

test('an element made later, in a closed shadow root, keeps what was set on it early, and follows later changes', async () => {
  const page = await visit('<div></div>');
  await loaderHasLooked(page);
  const game = await page.evaluateHandle(() => {
    const game = Object.assign(document.createElement('golf-solitaire'), { seed: 'early' });
    game.setAttribute('weekday', 'friday');
    return document.querySelector('div').attachShadow({ mode: 'closed' }).appendChild(game);
  });
  await waitForEvents(page, 'game-ready');
  await game.evaluate((game) => game.setAttribute('weekday', 'monday'));
  await waitForEvents(page, 'game-ready', 2);
  await game.evaluate((game) => (document.body.appendChild(game).seed = 'late'));
  const ready = await waitForEvents(page, 'game-ready', 3);
  assert.deepEqual(
    ready.map(({ seed, weekday }) => `${seed} ${weekday}`),
    ['early friday', 'early monday', 'late monday'],
  );
  assert.ok(await game.evaluate((game) => game instanceof customElements.get('golf-solitaire')));
});

test('a property that was set before the loader ran is kept', async () => {
  const page = await visit("<word-golf></word-golf><script>document.body.firstChild.seed = 'early'</script>");
  assert.equal((await waitForEvents(page, 'game-ready'))[0].seed, 'early');
});

test('the loader listens for every attribute that the games have', async () => {
  const page = await visit(BOTH, { games: 2 });
  const lists = await page.$$eval('body > *', (games) =>
    games.map((game) => [customElements.get(game.localName), game.constructor].map((each) => each.observedAttributes)),
  );
  for (const [heard, wanted] of lists) assert.deepEqual(heard.sort(), wanted.sort());
});

test('a game in a box that scrolls comes before it is in sight', async () => {
  await visit(`<div style="height: 100vh; overflow: auto">${screens(1.5) + markupOf('word-golf')}</div>`, { games: 1 });
});

test('a link that names a game far down the page opens it there, at the load or later', async () => {
  const body = `${screens(4)}<word-golf></word-golf>${screens(4)}<golf-solitaire></golf-solitaire>`;
  const page = await visit(body, { hash: '#word-golf=2026-03-05', games: 1 });
  const inView = (game) => Math.abs(document.querySelector(game).getBoundingClientRect().top) < innerHeight / 2;
  await page.waitForFunction(inView, {}, 'word-golf');
  await page.evaluate(() => (location.hash = '#/puzzles?golf-solitaire%3D2026-03-06'));
  const ready = await waitForEvents(page, 'game-ready', 2);
  assert.ok(ready.some(({ game, seed }) => game === 'golf-solitaire' && seed === '2026-03-06'));
  await page.waitForFunction(inView, {}, 'golf-solitaire');
});

test('a game that is removed while it is on its way starts only when it is put back', async () => {
  const { asked, release } = holdBack(stage.site, CHUNK);
  const page = await visit(markupOf('word-golf').repeat(2));
  await asked;
  const removed = await page.evaluateHandle(() => document.body.removeChild(document.body.firstChild));
  release();
  await waitForEvents(page, 'game-ready');
  assert.equal(await removed.evaluate((game) => 'updateComplete' in game), false);
  await removed.evaluate((game) => document.body.append(game));
  await waitForEvents(page, 'game-ready', 2);
});

const SOLITAIRE = SCRIPT.replace('golf-games', 'golf-solitaire');
for (const [order, head] of Object.entries({
  after: SOLITAIRE + LOADER,
  before: LOADER + SOLITAIRE,
  'twice, with': LOADER + LOADER.replace('.js', '.js?again') + SOLITAIRE,
})) {
  test(`the loader works ${order} a single script`, async () => {
    const page = await visit(BOTH, { head, games: 2 });
    for (const game of GAMES) await assertScorecardOpens(page, game);
    if (order === 'after') assert.doesNotMatch(fetchedFrom(stage.site).join(), /lazy\/.*solitaire/);
  });
}
