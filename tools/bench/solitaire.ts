import { readFileSync } from 'node:fs';
import { addDays, weekdayOf } from '../../src/engine/calendar.js';
import { seededRandom } from '../../src/engine/random.js';
import { runToEnd } from '../../src/engine/search.js';
import { type Deal, dealOut } from '../../src/engine/solitaire/cards.js';
import { dealFor } from '../../src/engine/solitaire/dealer.js';
import { proCardsLeft } from '../../src/engine/solitaire/pro.js';
import { review } from '../../src/engine/solitaire/review.js';
import { layOut } from '../../src/engine/solitaire/rules.js';
import { solve } from '../../src/engine/solitaire/solver.js';
import { casualGame } from '../../test/support/audit/solitaire.js';
import { timed } from './cpu.js';
import type { Row } from './row.js';
import { depthFirst } from './solitaire-baseline.js';

const TARGET = 6;
const WARM_UP = 20;
const DAILIES = 210;

/** Dailies are the harder test: the solver stops at a win, so it is quicker on them than on shuffles. */
function benchPro(): Row[] {
  const days = Array.from({ length: DAILIES }, (_, i) => addDays('2026-01-01', i));
  const deals = days.map((day) => runToEnd(dealFor(day, weekdayOf(day), 'winnable')));
  const games = deals.map((deal, i) => casualGame(deal, seededRandom(days[i])).moves);
  const meanMs = (work: (deal: Deal, i: number) => unknown): number => {
    deals.slice(0, WARM_UP).forEach(work);
    return timed(() => deals.map(work)).ms / DAILIES;
  };
  const solveMs = meanMs((deal) => runToEnd(solve(layOut(deal))));
  const proMs = meanMs((deal) => runToEnd(proCardsLeft(deal)));
  const judgingMs = meanMs((deal, i) => runToEnd(review(deal, games[i])));
  const row = (what: string, ms: number, most: number): Row => ({
    what: `${what}, mean of ${DAILIES} dailies`,
    measured: `${ms.toFixed(2)} ms, ${(ms / solveMs).toFixed(1)} solves`,
    baseline: `${solveMs.toFixed(2)} ms, one exact solve`,
    target: `at most ${most} solves`,
    met: ms <= most * solveMs,
  });
  return [
    row('A whole game by the pro', proMs, 5),
    row("A casual game's review, with the pro's game", judgingMs + proMs, 20),
  ];
}

export function benchSolitaire(): Row[] {
  const lines = readFileSync('test/fixtures/solitaire-deals.tsv', 'utf8').trim().split('\n');
  const tables = lines.map((line) => layOut(dealOut(line.split('\t')[0].split(' '))));
  for (const table of tables.slice(0, WARM_UP)) depthFirst(table);
  for (const table of tables.slice(0, WARM_UP)) runToEnd(solve(table));

  const solver = timed(() => tables.map((table) => runToEnd(solve(table)).cardsLeft));
  const plain = timed(() => tables.map(depthFirst));
  if (solver.answer.join() !== plain.answer.join()) throw new Error('The two searches disagree.');
  const gain = plain.ms / solver.ms;
  return [
    {
      what: `Solving a shuffle, mean of ${tables.length}`,
      measured: `${(solver.ms / tables.length).toFixed(2)} ms, ${gain.toFixed(1)} times as fast`,
      baseline: `${(plain.ms / tables.length).toFixed(1)} ms, depth first`,
      target: `at least ${TARGET} times as fast`,
      met: gain >= TARGET,
    },
    ...benchPro(),
  ];
}
