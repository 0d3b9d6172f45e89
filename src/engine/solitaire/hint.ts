import type { Search } from '../search.js';
import type { Deal } from './cards.js';
import { type Move, type Table, after, fittingColumns, isOver, layOut } from './rules.js';
import { solve } from './solver.js';

export function* hint(table: Table): Search<Move | null> {
  if (isOver(table)) return null;
  if (fittingColumns(table).length === 0) return 'stock';
  const eager = yield* solve(table, true);
  return (eager.cardsLeft === 0 ? eager : yield* solve(table)).moves[0];
}

export function* review(deal: Deal, moves: readonly Move[]): Search<{ best: number; lastInReach: number }> {
  const best = (yield* solve(layOut(deal))).cardsLeft;
  let lastInReach = moves.length;
  while ((yield* solve(moves.slice(0, lastInReach).reduce(after, layOut(deal)))).cardsLeft > best) lastInReach--;
  return { best, lastInReach };
}
