// Weighs a game's choices by what could be known at the time. Where a move leaves the pro's run, that run is set against
// the best that the pro can still make of the move. Both are played on against more orders of the stock than the pro
// tries, so that a choice which the pro only just turned down costs nothing.

import type { Search } from '../search.js';
import { type Card, type Deal, rankOf } from './cards.js';
import { layoutOf } from './layouts.js';
import { Pro } from './pro.js';
import { type Move, type Table, after, layOut } from './rules.js';

const GAMES = 256;
/** Costs are in the pro's cards, summed over the games. This much in a whole game halves the skill. */
const HALF_SKILL = 9 * GAMES;
/** A choice that cost less is a matter of taste. */
const LEAST_DOUBT = GAMES / 2;
/** The stock is kind or unkind when its cards started runs of this many cards more or fewer than was to be expected. */
const LUCK_MARGIN = 5;

export interface Weighing {
  /** From 0 to 99, which is the pro's. */
  skill: number;
  stock: 'kind' | 'fair' | 'unkind';
  /** The places of the moves that would most often cost cards: costliest first, and one at most from any run. */
  doubtful: number[];
}

export function* weigh(deal: Deal, moves: readonly Move[]): Search<Weighing> {
  let table = layOut(deal);
  const pro = new Pro(table);
  const costOf = (from: Table, run: Move[]): Search<number> => pro.cost(layoutOf(run.reduce(after, from)), from, GAMES);
  /** By the number of cards in the stock. */
  const worst: { index: number; cost: number }[] = [];
  let lost = 0;
  let luck = 0;
  let better = yield* pro.run(table);

  for (let index = 0; index < moves.length; index++) {
    const move = moves[index];
    const next = after(table, move);
    const isTurn = move === 'stock';
    const rest = move === better[0] ? better.slice(1) : yield* pro.run(next);
    if (better.length > 0 && move !== better[0]) {
      const cost = (yield* isTurn ? costOf(table, []) : costOf(next, rest)) - (yield* costOf(table, better));
      const run = table.stock.length;
      lost += Math.max(cost, 0);
      if (cost >= LEAST_DOUBT && cost > (worst[run]?.cost ?? 0)) worst[run] = { index, cost };
    }
    if (isTurn) {
      const yieldOf = (card: Card): number => pro.cardsInRun(table, rankOf(card));
      luck += yieldOf(table.stock[0]) - table.stock.reduce((sum, card) => sum + yieldOf(card), 0) / table.stock.length;
    }
    table = next;
    better = rest;
  }

  return {
    skill: Math.round((99 * HALF_SKILL) / (HALF_SKILL + lost)),
    stock: luck >= LUCK_MARGIN ? 'kind' : luck <= -LUCK_MARGIN ? 'unkind' : 'fair',
    doubtful: Object.values(worst)
      .sort((a, b) => b.cost - a.cost)
      .map(({ index }) => index),
  };
}
