import type { Search } from '../search.js';
import { rankOf } from './cards.js';
import { type Move, type Table, COLUMN_MOVES, cardsLeft, rankFits, topOf } from './rules.js';

export function* solve(table: Table, eager = false): Search<{ cardsLeft: number; moves: Move[] }> {
  yield;
  const columns = table.columns.map((column) => column.map(rankOf));
  const stock = table.stock.map(rankOf);
  const heights = columns.map((column) => column.length);
  const seen = new Set<number>();
  const fewest = new Uint8Array(6 ** 7 * 13).fill(99);
  const line: Move[] = [];
  let best = { cardsLeft: 99, moves: line };
  const visit = (key: number, waste: number, turns: number, left: number): void => {
    const state = key * 13 + waste;
    if (best.cardsLeft === 0 || (eager ? seen.has(state * 17 + turns) : fewest[state] <= turns)) return;
    if (eager) seen.add(state * 17 + turns);
    let fits = false;
    for (const i of COLUMN_MOVES) {
      if (!heights[i] || !rankFits(columns[i][heights[i] - 1], waste)) continue;
      fits = true;
      line.push(i);
      visit(key + 6 ** i, columns[i][--heights[i]], turns, left - 1);
      heights[i]++;
      line.pop();
    }
    if (left < best.cardsLeft && (!left || (!fits && turns === stock.length)))
      best = { cardsLeft: left, moves: [...line] };
    if (turns < stock.length && !(eager && fits)) {
      line.push('stock');
      visit(key, stock[turns], turns + 1, left);
      line.pop();
    }
    fewest[state] = turns;
  };
  visit(0, rankOf(topOf(table.waste)), 0, cardsLeft(table));
  return best;
}
