import type { Search } from '../search.js';
import { advise } from './pro.js';
import { type Move, type Table, after, fittingColumns } from './rules.js';
import { eagerWin, isInReach, solve } from './solver.js';

/**
 * A move that keeps the best score in reach, or null when the game is over. It keeps to a win that never turns the
 * stock while a card fits, if there is one, and otherwise turns the stock only when every card would cost something.
 * Where the pro's move will do, it is that one, since a reader could have found it.
 */
export function* hint(table: Table): Search<Move | null> {
  const pros = yield* advise(table);
  if (pros === null || pros === 'stock') return pros;
  if (yield* eagerWin(after(table, pros))) return pros;
  const others = fittingColumns(table).filter((column) => column !== pros);
  const win = others.length > 0 && (yield* eagerWin(table));
  if (win) return win[0];
  const { cardsLeft } = yield* solve(table);
  for (const column of [pros, ...others]) if (yield* isInReach(after(table, column), cardsLeft)) return column;
  return 'stock';
}

/** The hints from here until no card fits. If they turn the stock sooner, that turn is the last of them. */
export function* hintedRun(start: Table): Search<Move[]> {
  const run: Move[] = [];
  for (let table = start; fittingColumns(table).length > 0;) {
    const move = (yield* hint(table)) ?? 'stock';
    run.push(move);
    if (move === 'stock') break;
    table = after(table, move);
  }
  return run;
}
