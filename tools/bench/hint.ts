import { winningMoves } from '../../test/support/views.js';
import { playWithHints, timeMoves } from './keyboard.js';
import { type Lab, SCRIPT, SLOWED, THREE_DAYS, each, markupOf, median } from './lab.js';
import { type Row, ms } from './row.js';

const TARGET_MS = 20;

export async function benchHint(lab: Lab): Promise<Row[]> {
  const days = THREE_DAYS.map((seed) => ({
    body: markupOf('golf-solitaire', seed),
    moves: winningMoves(seed),
  }));
  const hints = async (slowdown: number, visits = days): Promise<number[]> =>
    (
      await each(visits, ({ body, moves }) =>
        lab.visit(body, { script: SCRIPT, slowdown }, (page) => playWithHints(page, moves)),
      )
    ).flat();
  const spread = (times: number[]): string => `${ms(median(times))}, slowest ${ms(Math.max(...times))}`;

  const times = await hints(1);
  const moves = await lab.visit(days[0].body, { script: SCRIPT }, (page) => timeMoves(page, days[0].moves));
  return [
    {
      what: `A hint, median of ${times.length}`,
      measured: spread(times),
      slowed: spread(await hints(SLOWED, days.slice(-1))),
      baseline: `${ms(median(moves))}, a move`,
      target: `at most ${TARGET_MS} ms`,
      met: median(times) <= TARGET_MS,
    },
  ];
}
