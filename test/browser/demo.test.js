// The example site, with the server behind `npm start` and without it.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { after, before, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { wordGolf } from '../../src/headless.ts';
import { routes, winningMoves } from '../support/puzzles.js';
import {
  PHONE,
  assertAccessible,
  part,
  playMoves,
  playRound,
  useStage,
  waitForEvents,
  waitForText,
  waitToSee,
} from '../support/stage.js';

const stage = useStage();
const [CARDS, WORDS] = ['golf-solitaire', 'word-golf'];
const tileOf = (game) => `golf-tile[game="${game}"]`;
const daysFromNow = (days) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);

let server;
let site;
before(async () => {
  server = spawn(process.execPath, ['--import=tsx', 'demo/serve.ts'], { env: { ...process.env, PORT: '0' } });
  site = await new Promise((resolve, reject) => {
    server.on('exit', reject).stdout.on('data', (text) => resolve(new URL('.', /http:\S+/.exec(text)[0]).href));
  });
});
after(() => server.kill());

/** Signs in with no browser, and gives a function that asks the API as that reader. */
async function client(name) {
  const headers = { 'content-type': 'application/json' };
  const ask = async (path, body) => {
    const response = await fetch(`${site}api/${path}`, {
      headers,
      ...(body && { method: 'POST', body: JSON.stringify(body) }),
    });
    headers.cookie ??= response.headers.get('set-cookie')?.split(';')[0];
    if (!headers.cookie) delete headers.cookie;
    return { status: response.status, ...(await response.json()) };
  };
  if (name) await ask('sign-in', { name });
  return ask;
}

const CONCEDED = Array(3).fill({ conceded: true, words: [] });

async function follow(page, selector) {
  const link = await waitToSee(page, selector);
  await Promise.all([page.waitForNavigation(), link.click()]);
}

async function signIn(page, name) {
  await (await waitToSee(page, '#name')).type(`${name}\n`);
  await waitToSee(page, '#sign-out');
}

const storedKeys = (page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith('golf-games:')));

test('a reader plays, consents, signs in, subscribes, enters the contest, and finds it all on another device', async (t) => {
  const page = await stage.open(site);
  await waitForText(page, tileOf(CARDS), 'state', /Play/);
  await follow(page, part(tileOf(CARDS), 'link'));
  const [today] = await waitForEvents(page, 'game-ready', 2);
  await playMoves(page, winningMoves(today));
  await playRound(page, routes(today));
  await waitForEvents(page, 'game-over', 2);
  await waitForText(page, `${WORDS} > golf-tile`, 'title', /Golf Solitaire/);
  assert.deepEqual(await storedKeys(page), []);
  await page.click('#consent [value="yes"]');
  await page.waitForFunction(() => localStorage.length >= 3, { polling: 20 });

  // The rounds that were played before signing in are entered on coming back.
  const rival = await client('second reader');
  await rival('entries', { game: WORDS, day: today.day, weekday: today.weekday, holes: CONCEDED });
  await follow(page, 'nav [href="profile.html"]');
  await signIn(page, '<b>first</b> reader');
  assert.equal(await page.$eval('.reader-name', (name) => name.textContent), '<b>first</b> reader');
  await follow(page, 'nav [href="puzzles.html"]');
  await waitForText(page, WORDS, 'field', /\b2 readers/);

  // A locked day opens for a reader who subscribes and comes back.
  await follow(page, 'nav [href="archive.html"]');
  const calendar = `golf-scorecard[game="${CARDS}"]`;
  await (await page.waitForSelector(`${calendar} ::-p-aria(Previous year)`)).click();
  await follow(page, `${calendar} >>> a[part~="day"][aria-label$="Locked"]`);
  const [{ day }] = await waitForEvents(page, 'game-locked');
  await follow(page, `${CARDS} [slot="locked"] a`);
  await (await waitToSee(page, '#subscribe button')).click();
  await waitToSee(page, '[data-for="subscriber"]');
  await page.waitForFunction(() => !document.querySelector('golf-scorecard[archive]'), { polling: 20 });
  await page.goBack();
  const hasOpened = (day) => window.heard.some(({ type, detail }) => type === 'game-ready' && detail.day === day);
  await page.waitForFunction(hasOpened, { polling: 20 }, day);

  await follow(page, 'nav [href="contest.html"]');
  await waitForEvents(page, 'game-ready');
  const { wind, holes } = await page.$eval(WORDS, ({ course }) => course);
  const isSynced = async (response) =>
    response.url().endsWith('/api/scores') &&
    Object.entries((await response.json()).records).some(([key, { f }]) => key.includes(':own:') && f);
  const synced = page.waitForResponse(isSynced);
  await playRound(
    page,
    holes.map((hole) => wordGolf.solve(hole, wind)),
  );
  const [{ strokes }] = await waitForEvents(page, 'game-over');
  await waitToSee(page, `#status::-p-text(${strokes} strokes)`);
  await synced;

  const phone = await stage.browser.createBrowserContext();
  t.after(() => phone.close());
  const other = await phone.newPage();
  await other.goto(`${site}profile.html`);
  await other.click('#consent [value="yes"]');
  await signIn(other, '<B>First</b> reader ');
  await waitForText(other, `golf-scorecard[game="${WORDS}"]`, 'recent', /The Weekly Open.*No\. \d+/s);
  await waitForText(other, `golf-scorecard[game="${WORDS}"]`, 'scorecard', /in your account/);
  await other.click('#sign-out button');
  await other.waitForFunction(() => localStorage.length === 1, { polling: 20 });

  // That signing out has cost the account nothing.
  const account = await (
    await client('<b>first</b> reader')
  )('scores', { format: 'golf-games', version: 1, records: {} });
  assert.equal(Object.keys(account.records).length, 3);
  await follow(page, 'nav [href="index.html"]');
  await waitForText(page, tileOf(CARDS), 'streak', /1/);
  await follow(page, 'h1 a');
  assert.equal((await waitForEvents(page, 'game-ready'))[0].seed, 'lost seventh');
});

test('a reader who refuses storage plays the contest, signs in afterwards, and is counted', async () => {
  const page = await stage.open(`${site}contest.html`);
  await page.click('#consent [value="no"]');
  await waitForEvents(page, 'game-ready');
  const { course, closes } = await page.$eval(WORDS, ({ course, closes }) => ({ course, closes }));
  await playRound(
    page,
    course.holes.map((hole) => wordGolf.solve(hole, course.wind)),
  );
  const [{ strokes }] = await waitForEvents(page, 'game-over');
  await (await waitToSee(page, '#invitation #name')).type('late reader\n');
  await waitToSee(page, `#status::-p-text(${strokes} strokes)`);
  const reader = await client('late reader');
  assert.equal((await reader(`field?closes=${closes}`)).score, strokes);
  assert.deepEqual(await storedKeys(page), []);
});

test('the server replays each entry, believes no score, and counts a reader once', async () => {
  const [first, second, stranger] = await Promise.all(['third reader', 'fourth reader', null].map(client));
  const puzzle = { game: CARDS, day: '2025-03-03', weekday: 'monday' };
  const moves = winningMoves({ seed: puzzle.day });
  assert.equal((await stranger('entries', { ...puzzle, moves })).status, 401);
  for (const bad of [moves.slice(0, 5), [9], 'stock', undefined]) {
    assert.equal((await first('entries', { ...puzzle, moves: bad, cardsLeft: 0 })).status, 400);
  }
  for (const [reader, count] of [
    [first, 1],
    [first, 1],
    [await client('Third Reader'), 1],
    [second, 2],
  ]) {
    const standing = await reader('entries', { ...puzzle, moves, cardsLeft: 7 });
    assert.deepEqual(standing, { status: 200, field: { 0: count }, score: 0 });
  }
  assert.deepEqual(await stranger(`field?${new URLSearchParams(puzzle)}`), {
    status: 200,
    field: { 0: 2 },
    score: null,
  });
  for (const other of [{ weekday: 'sunday' }, { day: '2025-03-03#2' }, { day: '2025-02-31' }, { game: 'chess' }]) {
    assert.equal((await first('entries', { ...puzzle, moves, ...other })).status, 404);
  }
});

test("the server keeps next week's contest secret, closes last week's, and serves nothing else", async () => {
  const reader = await client('fifth reader');
  const untilSunday = (7 - new Date().getUTCDay()) % 7;
  assert.equal((await reader(`contest?closes=${daysFromNow(untilSunday + 14)}`)).status, 404);
  const closes = daysFromNow(untilSunday - 7);
  assert.doesNotMatch(JSON.stringify(await reader(`contest?closes=${closes}`)), /seed|route|error/);
  assert.equal((await reader('entries', { closes, holes: CONCEDED })).status, 409);
  assert.equal((await reader('entries', { padding: 'x'.repeat(20_000) })).status, 413);
  assert.equal((await reader('scores', { records: {} })).status, 400);
  assert.match(site, /^http:\/\/127\.0\.0\.1:/);
  for (const path of ['/package.json', '/demo/server/api.ts'])
    assert.equal((await fetch(new URL(path, site))).status, 404);
  assert.ok((await fetch(new URL('/dist/locales/es.js', site))).ok);
});

test('with no server every page works, fits a 280 px phone and is accessible', async () => {
  const page = await stage.open('about:blank', { viewport: { ...PHONE, width: 280 } });
  for (const [i, name] of ['index', 'puzzles', 'article', 'contest', 'archive', 'profile'].entries()) {
    await page.emulateMediaFeatures([
      { name: 'prefers-color-scheme', value: i % 2 ? 'dark' : 'light' },
      { name: 'prefers-reduced-motion', value: 'reduce' },
    ]);
    await page.goto(`${stage.site.origin}/demo/${name}.html`);
    await waitToSee(page, part(':is(golf-tile, golf-scorecard, word-golf):not([slot])', 'frame'));
    await waitForEvents(page, 'game-ready', { puzzles: 2, article: 1, contest: 1 }[name] ?? 0);
    assert.deepEqual(await waitForEvents(page, 'game-error', 0), [], name);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 280, name);
    await assertAccessible(page, name);
  }
});

test('from disk the tiles lead to the games, which change language', async () => {
  const page = await stage.open(pathToFileURL('demo/index.html').href);
  await waitForText(page, tileOf(WORDS), 'state', /Play/);
  await follow(page, part(tileOf(WORDS), 'link'));
  await waitForEvents(page, 'game-ready', 2);
  await page.select('#language', 'es');
  for (const game of [CARDS, WORDS]) await waitToSee(page, `${game} >>> [lang^="es"]`);
});
