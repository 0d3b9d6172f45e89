// The plain search: depth first over the column heights and the waste's rank, with no bound. For each such state it
// keeps the fewest stock turns that reached it. The benchmark times the solver against it.
import { COLUMNS, RANKS, rankOf } from '../../src/engine/solitaire/cards.js';
import { type Table, cardsLeft, rankFits, topOf } from '../../src/engine/solitaire/rules.js';

const STRIDES = Int32Array.from({ length: COLUMNS }, (_, column) => 6 ** column);
const UNREACHED = 255;
const fewestTurns = new Uint8Array(6 ** COLUMNS * RANKS.length);

/** The fewest cards that can be left. */
export function depthFirst(table: Table): number {
  const ranks = new Uint8Array(COLUMNS * 6);
  table.columns.forEach((cards, column) => ranks.set(cards.map(rankOf), column * 6 + 1));
  const heights = Uint8Array.from(table.columns, (cards) => cards.length);
  const stock = Uint8Array.from(table.stock, rankOf);
  let best = cardsLeft(table);

  /** Answers false if the state has been reached before with as much stock. */
  const play = (layout: number, waste: number, turns: number, left: number): boolean => {
    const state = layout * RANKS.length + waste;
    if (fewestTurns[state] <= turns) return false;
    fewestTurns[state] = turns;
    if (left < best) best = left;
    for (let column = 0; column < COLUMNS && best > 0; column++) {
      const rank = ranks[column * 6 + heights[column]];
      if (heights[column] === 0 || !rankFits(rank, waste)) continue;
      heights[column]--;
      visit(layout - STRIDES[column], rank, turns, left - 1);
      heights[column]++;
    }
    return true;
  };
  const visit = (layout: number, waste: number, turns: number, left: number): void => {
    if (!play(layout, waste, turns, left)) return;
    for (let turn = turns; turn < stock.length && best > 0; turn++) play(layout, stock[turn], turn + 1, left);
  };

  fewestTurns.fill(UNREACHED);
  const start = heights.reduce((layout, height, column) => layout + height * STRIDES[column], 0);
  visit(start, rankOf(topOf(table.waste)), 0, best);
  return best;
}
