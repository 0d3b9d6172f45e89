// A lower bound on the score. Each column card needs a card of a neighbouring rank to go on, and a card takes at most
// one other, a king none. Pair needs with offers as well as can be done, whatever the order of the cards: those left
// unpaired, the shortfall, can never be played.
//
// The pairing falls into two chains of ranks, in which needs and offers alternate. In one the odd cards (A, 3 … K)
// need and the even ones offer, and in the other the reverse. A chain is best paired greedily from both ends inward,
// so each half is looked up in a table, and the middle rank takes what the halves have to spare.
//
// A tally holds a chain's counts in one integer: each half as six digits in base 5, outermost rank lowest, and the
// middle rank's count above them. So cards come and go by addition and subtraction.

import { KING, RANKS } from './cards.js';

const HALF_BITS = 14;
const HALF_MASK = (1 << HALF_BITS) - 1;
/** What a digit is worth, by its rank's distance from the middle. */
const PLACES = [0, 3125, 625, 125, 25, 5, 1];

/** For each tally of half a chain: 16 times its unpaired needs, plus the offers to spare at its inner end. */
const HALVES = new Uint8Array(25 ** 3);

/** To be called before `shortfall`. It takes some milliseconds, which a page should not spend while it loads. */
export function tabulateHalves(): void {
  // The tally 1 is one need, unpaired.
  if (HALVES[1] > 0) return;
  for (let outer = 1; outer < HALVES.length; outer *= 25) {
    // Adds one need and one offer inside the ranks done so far. Going down overwrites their entries last.
    for (let tally = outer * 25 - 1; tally >= 0; tally--) {
      const before = HALVES[tally % outer];
      const counts = (tally / outer) | 0;
      const spare = ((counts / 5) | 0) - Math.max(0, (counts % 5) - (before & 15));
      HALVES[tally] = (before & ~15) + (spare < 0 ? -spare * 16 : spare);
    }
  }
}

/** By rank, what a card adds to a chain's tally. */
export interface Chain {
  /** A card in a column needs one card and offers to take another. */
  inColumn: Int32Array;
  /** A card in the stock or on the waste only offers. */
  inStock: Int32Array;
}

function chainAround(middle: number): Chain {
  const inColumn = new Int32Array(RANKS.length);
  const inStock = new Int32Array(RANKS.length);
  for (let rank = 0; rank <= KING; rank++) {
    const distance = Math.abs(rank - middle);
    // The middle counts downward, which keeps a tally within the 31 bits that engines store unboxed.
    const digit = distance === 0 ? -1 << (2 * HALF_BITS) : PLACES[distance] << (rank > middle ? HALF_BITS : 0);
    if (distance % 2 === 0) inColumn[rank] = digit;
    else if (rank !== KING) inColumn[rank] = inStock[rank] = digit;
  }
  return { inColumn, inStock };
}

export const ODD = chainAround(RANKS.indexOf('7'));
export const EVEN = chainAround(RANKS.indexOf('6'));

/** The needs in a chain's tally that no pairing can meet. */
export function shortfall(tally: number): number {
  const halves = HALVES[tally & HALF_MASK] + HALVES[(tally >> HALF_BITS) & HALF_MASK];
  return (halves >> 4) + Math.max(0, 0 - (tally >> (2 * HALF_BITS)) - (halves & 15));
}
