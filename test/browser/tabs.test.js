import assert from 'node:assert/strict';
import { existsSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import { ALL_TURNS, LADDER, PLAIN, PLAIN_ROUTE, courseOf } from '../support/samples.js';
import {
  LOADER,
  events,
  playMoves,
  playWords,
  press,
  reload,
  textOf,
  useStage,
  waitForEvents,
  waitForText,
} from '../support/stage.js';

const stage = useStage();
const CARDS = 'golf-solitaire';
const BOTH = `<${CARDS} deal="${LADDER}"></${CARDS}><word-golf course='${courseOf([PLAIN])}'></word-golf>`;
const visit = (options) => stage.visit(BOTH, { games: 2, ...options });
const stored = (page) => page.evaluate(() => ({ ...localStorage }));

test('two tabs take turns at one game, and only the one that ends it fires game-over', async () => {
  const tabs = [await visit(), await visit()];
  for (let moves = 0; moves < ALL_TURNS.length; moves++) {
    const tab = tabs[moves % 2];
    await tab.bringToFront();
    await waitForText(tab, CARDS, 'moves', new RegExp(`^${moves}$`));
    await playMoves(tab, ['stock']);
  }
  await waitForText(tabs[0], CARDS, 'result', /35 cards left/);
  assert.deepEqual([(await events(tabs[0], 'game-over')).length, (await events(tabs[1], 'game-over')).length], [0, 1]);
  assert.equal(Object.keys(await stored(tabs[0])).length, 1);
});

test('an export brings back what Delete my scores cleared in every tab', async (context) => {
  const folder = mkdtempSync(join(tmpdir(), 'golf-games-'));
  context.after(() => rmSync(folder, { recursive: true }));
  const other = await visit();
  const page = await visit({ headers: { 'content-security-policy': "default-src 'self'" } });
  await stage.reader.setDownloadBehavior({ policy: 'allow', downloadPath: folder });
  await playMoves(page, ALL_TURNS);
  await playWords(page, PLAIN_ROUTE);
  await waitForText(other, 'word-golf', 'result', /Even par/);
  const before = await stored(page);

  await press(page, CARDS, 'Scorecard');
  await press(page, CARDS, 'Export');
  const download = () =>
    join(folder, readdirSync(folder).find((name) => /^golf-games-[\d-]+\.json$/.test(name)) ?? 'none');
  for (let tries = 0; tries < 500 && !existsSync(download()); tries++) await pause(20);
  await press(page, CARDS, 'Delete my scores');
  await press(page, CARDS, 'Yes, delete');
  await waitForText(other, 'word-golf', 'strokes', /^0/);
  await waitForText(other, CARDS, 'moves', /^0$/);
  assert.deepEqual(await stored(other), {});

  writeFileSync(download(), `\ufeff${readFileSync(download(), 'utf8').replaceAll('\n', '\r\n')}`);
  const [picker] = await Promise.all([page.waitForFileChooser(), press(page, CARDS, 'Import')]);
  await picker.accept([download()]);
  await waitForText(other, 'word-golf', 'result', /Even par/);
  await waitForText(other, CARDS, 'moves', /^16$/);
  assert.deepEqual(await stored(page), before);
});

test('with storage that is really full, both games play on and a reload finds the last good save', async () => {
  const page = await visit();
  await playMoves(page, ['stock']);
  await page.evaluate(() => {
    for (let size = 1 << 23, filler = ''; size >= 1; size >>= 1) {
      try {
        localStorage.setItem('theirs', filler + 'x'.repeat(size));
        filler += 'x'.repeat(size);
      } catch {
        // Too large, so half as much is tried next.
      }
    }
  });
  await playMoves(page, ALL_TURNS.slice(1));
  await playWords(page, PLAIN_ROUTE);
  await waitForEvents(page, 'game-over', 2);
  assert.deepEqual(
    (await events(page, 'game-error')).map(({ source }) => source),
    ['storage', 'storage'],
  );
  await reload(page, 2);
  assert.equal(await textOf(page, CARDS, 'moves'), '1');
});

test("golf-scorecard.js follows play in another tab, and serves a loader's game that comes after it", async () => {
  const script = '<script type="module" src="/dist/golf-scorecard.js"></script>';
  const tile = `<golf-tile game="${CARDS}" href="/"></golf-tile>`;
  const front = await stage.visit(`${tile}<golf-scorecard game="${CARDS}"></golf-scorecard>`, {
    head: script,
    games: 0,
  });
  await waitForText(front, 'golf-tile', 'state', /^Play$/);
  const game = `<${CARDS} labels='{"title":"Patience","thisWeek":"So far"}'><golf-tile slot="result"></golf-tile></${CARDS}>`;
  const page = await stage.visit(game, { head: script + LOADER });
  await playMoves(page, ['stock']);
  await waitForText(page, 'golf-tile', 'title', /^Patience$/);
  await press(page, CARDS, 'Scorecard');
  await waitForText(page, CARDS, 'scorecard', /So far/);
  await front.bringToFront();
  await waitForText(front, 'golf-tile', 'state', /^Continue$/);
  await waitForText(front, 'golf-scorecard', 'recent', /Unfinished, 35 cards left/);
});
