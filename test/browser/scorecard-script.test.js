// dist/scorecard.js beside open games, and the recipe of docs/scorecard-script.md.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { text as bodyOf } from 'node:stream/consumers';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { scorecard } from '../../dist/scorecard.js';
import { snippetsIn } from '../support/manual.js';
import { routes } from '../support/puzzles.js';
import {
  events,
  pageOf,
  playMoves,
  playRound,
  textOf,
  useStage,
  waitForEvents,
  waitForText,
} from '../support/stage.js';

const stage = useStage();
const [ON_THE_PAGE, ON_THE_SERVER, ...notRun] = snippetsIn('docs/scorecard-script.md').map(({ code }) => code);
const CARDS = 'golf-solitaire';
const EXPOSED = `<script type="module">
  import { scorecard } from '/dist/scorecard.js';
  Object.assign(window, { scorecard, causes: [] });
  window.unsubscribe = scorecard.subscribe(({ cause }) => causes.push(cause));
</script>`;

test('no snippet is left unrun', () => assert.deepEqual(notRun, []));

test('on a server it merges, and names what is not a scorecard, a game or a zone', () => {
  const file = JSON.parse(readFileSync('test/fixtures/scorecard-v1.json', 'utf8'));
  assert.deepEqual(scorecard.merge(file, scorecard.merge(), file), file);
  assert.throws(() => scorecard.merge(file, { records: {} }), { name: 'TypeError', message: /not an exported/ });
  assert.throws(() => scorecard.import('{"format"'), { name: 'TypeError', message: /not JSON/ });
  assert.throws(() => scorecard.sync('/api/scores'), { name: 'TypeError', message: /^exchange/ });
  assert.throws(() => scorecard.stats('chess'), { name: 'TypeError', message: /^game/ });
  assert.throws(() => scorecard.stats(CARDS, { timezone: 'BST' }), { name: 'TypeError', message: /^timezone/ });
});

test('open games follow an import and a clearing, and each is heard once in every tab', async () => {
  const pages = [];
  for (let i = 0; i < 2; i++) pages.push(await stage.visit(`<golf-solitaire seed="a"></golf-solitaire>${EXPOSED}`));
  const [other, page] = pages;
  const records = Object.fromEntries(
    ['a', ...Array(999).keys()].map((seed) => [
      `golf-games:solitaire:wed:${seed}`,
      { v: 1, r: 2, b: 1, p: 2, a: 'ss' },
    ]),
  );
  const file = { format: 'golf-games', version: 1, records: { ...records, basket: 1 } };
  assert.deepEqual(await page.evaluate((file) => window.scorecard.import(file), file), {
    changed: 1000,
    skipped: 1,
    saved: true,
  });
  for (const each of pages) await waitForText(each, CARDS, 'moves', /^2$/);
  await playMoves(page, ['stock']);
  await waitForText(other, CARDS, 'moves', /^3$/);
  await page.evaluate(() => window.scorecard.clear());
  for (const each of pages) {
    await waitForText(each, CARDS, 'moves', /^0$/);
    assert.deepEqual(await each.evaluate(() => window.causes), ['import', 'play', 'clear']);
  }
  await page.evaluate(() => window.unsubscribe() ?? window.scorecard.clear());
  assert.equal(await page.evaluate(() => window.causes.length), 3);
  await page.goto('about:blank');
  assert.equal(await other.evaluate(() => localStorage.length), 0);
});

test("a page's own clearing of its storage resets no game, in its tab or another", async () => {
  const other = await stage.visit('<golf-solitaire seed="a"></golf-solitaire>');
  await playMoves(other, ['stock', 'stock']);
  const page = await stage.visit(`<golf-solitaire seed="b"></golf-solitaire><iframe></iframe>${EXPOSED}`);
  await playMoves(page, ['stock']);
  await page.evaluate(() => [frames[0].sessionStorage, localStorage].forEach((storage) => storage.clear()));
  await page.waitForFunction(() => localStorage.getItem('golf-games:solitaire:wed:a'), { polling: 20 });
  await playMoves(page, ['stock']);
  const { records } = await page.evaluate(() => window.scorecard.export());
  assert.deepEqual(
    Object.values(records).map(({ a }) => a),
    ['ss', 'ss'],
  );
  assert.ok(!(await page.evaluate(() => window.causes)).includes('clear'));
});

test('a game that was out of the page during a deletion in another tab does not bring its record back', async () => {
  const page = await stage.visit('<golf-solitaire seed="a"></golf-solitaire>');
  await playMoves(page, ['stock']);
  await page.$eval(CARDS, (game) => (window.game = game).remove());
  const other = await stage.visit(EXPOSED, { head: '', games: 0 });
  await other.evaluate(() => window.scorecard.clear());
  await page.waitForFunction(() => localStorage.length === 0, { polling: 20 });
  await page.evaluate(() => document.body.append(window.game));
  await waitForText(page, CARDS, 'moves', /^0$/);
});

test('a page with no game hears of a streak as it is earned in another tab', async () => {
  const home = await stage.visit(EXPOSED, { head: '', games: 0 });
  const stats = () => home.evaluate(() => window.scorecard.stats('word-golf'));
  assert.deepEqual(await stats(), { played: 0, streak: 0, longestStreak: 0, today: 'unplayed' });
  const page = await stage.visit('<word-golf></word-golf>');
  await playRound(page, routes((await events(page, 'game-ready'))[0]));
  assert.equal((await waitForEvents(page, 'game-over'))[0].streak, 1);
  const isHeard = () => window.causes.includes('play') && window.scorecard.stats('word-golf').played;
  await home.waitForFunction(isHeard, { polling: 20 });
  assert.deepEqual(await stats(), { played: 1, streak: 1, longestStreak: 1, today: 'finished' });
});

test('play on either device, offline too, ends up on both, a deletion does not come back, and signing out deletes nothing', async (t) => {
  const source = ON_THE_SERVER.replace('golf-games/scorecard', pathToFileURL('dist/scorecard.js'));
  const { syncAccount } = await import(`data:text/javascript,${encodeURIComponent(source)}`);
  let account;
  const files = {
    '/': pageOf(`${['a', 'b'].map((id) => `<golf-solitaire id="${id}" seed="${id}"></golf-solitaire>`).join('')}
      <script type="module">${ON_THE_PAGE}; Object.assign(window, { scorecard, leaveDevice });</script>`),
    '/dist/golf-games.js': readFileSync('dist/golf-games.js'),
    '/scripts/scorecard.js': readFileSync('dist/scorecard.js'),
  };
  const server = createServer(async (request, response) => {
    const device = request.method === 'POST' && JSON.parse(await bodyOf(request));
    if (device) account = syncAccount(device, account);
    response.setHeader('content-type', request.url.endsWith('.js') ? 'text/javascript' : 'text/html');
    response.end(device ? JSON.stringify(account) : files[request.url]);
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  t.after(() => server.close().closeAllConnections());

  const openDevice = async () => {
    const profile = await stage.browser.createBrowserContext();
    t.after(() => profile.close());
    const page = await profile.newPage();
    await page.setViewport({ width: 600, height: 1400 });
    await page.goto(`http://127.0.0.1:${server.address().port}/`);
    for (const id of ['#a', '#b']) await waitForText(page, id, 'cards-left', /35/);
    return page;
  };
  /** Has a device sync, and waits until the account holds these actions, by seed. */
  const syncedTo = async (page, wanted) => {
    const actionsIn = ({ records }) =>
      Object.entries(records)
        .map(([key, { a }]) => `${key.at(-1)} ${a}`)
        .join();
    const answered = page.waitForResponse(
      async (response) => response.url().endsWith('/api/scores') && actionsIn(await response.json()) === wanted,
    );
    await page.evaluate(() => dispatchEvent(new Event('focus')));
    await answered;
  };
  const [phone, laptop] = [await openDevice(), await openDevice()];

  await laptop.setOfflineMode(true);
  await playMoves(phone, ['stock'], 'click', '#a');
  await playMoves(laptop, ['stock', 'stock'], 'click', '#b');
  await syncedTo(phone, 'a s');
  await laptop.setOfflineMode(false);
  await waitForText(laptop, '#a', 'moves', /^1$/);
  await syncedTo(phone, 'a s,b ss');
  await waitForText(phone, '#b', 'moves', /^2$/);

  await phone.setOfflineMode(true);
  await phone.evaluate(() => window.scorecard.clear());
  await playMoves(phone, ['stock', 'stock', 'stock'], 'click', '#a');
  await phone.setOfflineMode(false);
  await syncedTo(phone, 'a sss');
  await syncedTo(laptop, 'a sss');
  await waitForText(laptop, '#b', 'moves', /^0$/);
  await syncedTo(laptop, 'a sss');
  assert.deepEqual([await textOf(laptop, '#a', 'moves'), await textOf(phone, '#b', 'moves')], ['3', '0']);

  await laptop.evaluate(() => window.leaveDevice());
  assert.equal(await laptop.evaluate(() => localStorage.length), 0);
  await laptop.reload();
  await waitForText(laptop, '#a', 'moves', /^3$/);
});
