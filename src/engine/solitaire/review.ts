// The story of a game, which the result, the review and Hint all tell. The solver says which moves cost something, and
// the hints what to play in their place. The pro says only whether a reader could have known.

import type { Search } from '../search.js';
import type { Deal } from './cards.js';
import { hintedRun } from './hint.js';
import { advise } from './pro.js';
import { type Move, type Table, after, layOut } from './rules.js';
import { type Weighing, weigh } from './skill.js';
import { isInReach, solve } from './solver.js';

const MOMENTS = 3;

/** A move that made the best score worse. */
export interface Moment {
  /** A place in the moves. */
  index: number;
  /** The fewest cards that could be left before the move. */
  best: number;
  /** The hinted run from there, which keeps that score. */
  better: Move[];
  /** Whether the pro's move keeps it too. If not, the loss was luck. */
  knowable: boolean;
}

export interface Review extends Omit<Weighing, 'doubtful'> {
  /** First the move that lost the deal's best score, then later ones that were knowable, costliest first. */
  moments: Moment[];
}

/** The place of the first move after which `best` is out of reach, if there is one. `tables` has one more than the moves. */
function* turningPoint(tables: Table[], best: number): Search<number | undefined> {
  // A score that is out of reach stays so, which allows a binary search.
  let lastInReach = 0;
  let firstLost = tables.length;
  while (firstLost - lastInReach > 1) {
    const middle = (lastInReach + firstLost) >> 1;
    if (yield* isInReach(tables[middle], best)) lastInReach = middle;
    else firstLost = middle;
  }
  return firstLost < tables.length ? lastInReach : undefined;
}

function* proKeeps(table: Table, best: number): Search<boolean> {
  return yield* isInReach(after(table, (yield* advise(table)) ?? 'stock'), best);
}

function* findMoments(tables: Table[], doubtful: number[]): Search<Moment[]> {
  const { cardsLeft: dealsBest } = yield* solve(tables[0]);
  const first = yield* turningPoint(tables, dealsBest);
  if (first === undefined) return [];
  const knowable = yield* proKeeps(tables[first], dealsBest);
  const moments = [{ index: first, best: dealsBest, better: yield* hintedRun(tables[first]), knowable }];

  for (const index of doubtful.filter((each) => each > first)) {
    const { cardsLeft: best } = yield* solve(tables[index]);
    if ((yield* isInReach(tables[index + 1], best)) || !(yield* proKeeps(tables[index], best))) continue;
    moments.push({ index, best, better: yield* hintedRun(tables[index]), knowable: true });
    if (moments.length === MOMENTS) break;
  }
  return moments;
}

export function* review(deal: Deal, moves: readonly Move[]): Search<Review> {
  const tables = [layOut(deal)];
  for (const move of moves) tables.push(after(tables[tables.length - 1], move));
  const { skill, stock, doubtful } = yield* weigh(deal, moves);
  return { skill, stock, moments: yield* findMoments(tables, doubtful) };
}
