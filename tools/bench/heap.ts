import type { Page } from 'puppeteer-core';
import { settle } from '../../test/support/reader.js';
import { GAMES, SEED, winningMoves } from '../../test/support/views.js';
import { wordGolf } from '../../src/headless.js';
import { playWithHints, typeRound } from './keyboard.js';
import { BOTH_GAMES, type Lab, SCRIPT } from './lab.js';
import { type Row, mb } from './row.js';

const TARGET_MB = 15;
const TIMES = 100;
/** The browser goes on compiling hot code for some hundreds of games, and its own heap swings by 0.2 MB. */
const ROUNDS = 3;
/** A little over a kilobyte for each game. */
const FLAT_MB = 0.25;

/** Script objects, typed arrays and the DOM, after collecting the garbage. */
export async function heapOf(page: Page): Promise<number> {
  for (const game of GAMES) await settle(page, game);
  const session = await page.createCDPSession();
  for (let pass = 0; pass < 3; pass++) await session.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize, embedderHeapUsedSize } = await session.send('Runtime.getHeapUsage');
  await session.detach();
  return (usedSize + backingStorageSize + embedderHeapUsedSize) / 1e6;
}

/** Gives each game one new seed after another, on the same element or on a new one in its place. */
function renew(page: Page, stem: string, replace: boolean): Promise<void> {
  return page.evaluate(
    async (games, times, stem, replace) => {
      for (let i = 0; i < times; i++) {
        for (const tag of games) {
          const old = document.querySelector(tag) as Element;
          const game = replace ? document.createElement(tag) : old;
          game.setAttribute('seed', `${stem} ${i}`);
          if (replace) old.replaceWith(game);
          await new Promise((heard) => game.addEventListener('game-ready', heard, { once: true }));
        }
      }
    },
    GAMES,
    TIMES * ROUNDS,
    stem,
    replace,
  );
}

export async function benchHeap(lab: Lab): Promise<Row[]> {
  const empty = await lab.visit('', {}, heapOf);
  return lab.visit(BOTH_GAMES, { script: SCRIPT }, async (page) => {
    await playWithHints(page, winningMoves(SEED).slice(0, -1));
    await typeRound(page, wordGolf.course({ seed: SEED }));
    const inPlay = (await heapOf(page)) - empty;
    const rows: Row[] = [
      {
        what: 'Heap with both games, above the empty page',
        measured: mb(inPlay),
        baseline: `${mb(empty)}, the empty page`,
        target: `at most ${TARGET_MB} MB`,
        met: inPlay <= TARGET_MB,
      },
    ];
    for (const [what, replace] of [
      ['new games', false],
      ['removals', true],
    ] as const) {
      // The first run unpacks the rest of the course words, and has the code compiled.
      await renew(page, 'first', replace);
      const before = (await heapOf(page)) - empty;
      await renew(page, 'second', replace);
      const growth = ((await heapOf(page)) - empty - before) / ROUNDS;
      rows.push({
        what: `Heap's growth for each ${TIMES} ${what} of both, over ${TIMES * ROUNDS}`,
        measured: mb(growth),
        baseline: `${mb(before)} after the ${TIMES * ROUNDS} before`,
        target: `under ${FLAT_MB} MB`,
        met: growth < FLAT_MB,
      });
    }
    return rows;
  });
}
