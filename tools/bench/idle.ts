import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'puppeteer-core';
import { playMoves, settle } from '../../test/support/reader.js';
import { SEED, winningMoves } from '../../test/support/views.js';
import { wordGolf } from '../../src/headless.js';
import { focus, typeRound } from './keyboard.js';
import { BOTH_GAMES, type Lab, SCRIPT, each } from './lab.js';
import type { Row } from './row.js';
import { type Activity, trace } from './trace.js';

const SECONDS = 3;
const MOVES = winningMoves(SEED);

async function play(page: Page, moves: number): Promise<void> {
  await focus(page, 'golf-solitaire');
  await playMoves(page, MOVES.slice(0, moves), 'keys');
}

async function finish(page: Page): Promise<void> {
  await play(page, MOVES.length);
  await typeRound(page, wordGolf.course({ seed: SEED }));
}

async function hide(page: Page): Promise<void> {
  await play(page, 1);
  await settle(page, 'golf-solitaire');
  await (await page.browserContext().newPage()).bringToFront();
  await page.waitForFunction(() => document.hidden, { polling: 20 });
}

/** Each state, how a page gets there, and how many times a visible clock may tick meanwhile. */
const STATES: [state: string, reach: (page: Page) => Promise<void>, ticks: number][] = [
  ['untouched', async () => undefined, 0],
  ['with the timer running', (page) => play(page, 1), SECONDS + 1],
  ['finished', finish, 0],
  ['in a hidden tab', hide, 0],
];

const counts = ({ frames, calls }: Activity): string => `${frames} frames, ${calls} calls`;

export async function benchIdle(lab: Lab): Promise<Row[]> {
  const watch = async (page: Page): Promise<Activity> => {
    // Long enough for any card to land and any celebration to end.
    await sleep(3000);
    return trace(page, () => sleep(SECONDS * 1000));
  };
  const empty = await lab.visit('', {}, watch);
  return each(STATES, async ([state, reach, ticks]) => {
    const found = await lab.visit(BOTH_GAMES, { script: SCRIPT }, (page) => reach(page).then(() => watch(page)));
    return {
      what: `Both games for ${SECONDS} s, ${state}`,
      measured: counts(found),
      baseline: `${counts(empty)}, the empty page`,
      target: ticks ? 'one of each a second' : 'none',
      met: found.frames <= empty.frames + ticks && found.calls <= empty.calls + ticks,
    };
  });
}
