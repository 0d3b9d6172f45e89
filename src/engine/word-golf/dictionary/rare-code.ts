// What the packer in tools/words/ and the unpacker must agree on, for the accepted words.
//
// A piece is the answers to the questions that rare-questions.ts asks, each broken into a few choices of yes or no.
// A question comes with four clues, such as the last three letters. Each clue is hashed to a weight that the packer has
// learnt, and the sum of the four gives the chance of a yes. A range coder (rANS) then spends only a fraction of a bit
// on a choice that goes the likely way. All of it is in integers, so every browser reads the same words.

/** The accepted words, with the tables that they share. But for the first two, every character of a text is six bits. */
export interface RareWords {
  /** The alphabet in the order of the answers to `WHICH_LETTER`. */
  letters: string;
  /** The sets of endings, parted by spaces. */
  endings: string;
  /** Most weights are zero, so for each of `weights` this says how far on from the one before it lies. */
  gaps: string;
  /** Each has `HEAVIEST` added. */
  weights: string;
  /** Runs of words with one initial, in order, each under the letters at which it starts. */
  pieces: Record<string, string>;
}

/** Six bits make a character. The 64 run round from ] to [, leaving out the backslash, which would need escaping. */
export const sixBitsOf = (character: number): number => (character + 37) % 65;

/** The words that fall in one piece. */
export const wordsOfPiece = (words: readonly string[], starts: string[], index: number): string[] =>
  words.filter((word) => word >= starts[index] && (index + 1 === starts.length || word < starts[index + 1]));

// The questions. The first three are answered 1 for yes and 0 for no.
export const DROP_LETTER = 0;
export const STEM_ENDS = 1;
export const AS_GUIDE = 2;
export const WHICH_LETTER = 3;
export const WHICH_ENDINGS = 4;

/** Gives the answer to a question about the first `length` letters of a stem. */
export type Ask = (question: number, length: number, a: number, b: number, c: number, d: number) => number;

/**
 * A question's answers lie in bands, the likeliest first. "Is it past this band?" is asked until it is not, and then
 * come the bits of its place in the band. These are how many bits each band has, by question.
 */
export const BANDS = [
  [0, 0],
  [0, 0],
  [0, 0],
  [2, 3, 4, 2],
  [0, 0, 3, 7],
];

/** Each choice has its own weight, a little way on from its clue's place: first those between bands, then the rest. */
export const FIRST_CHOICE_IN_BAND = 2;

const PLACE_BITS = 18;
export const WEIGHT_COUNT = (1 << PLACE_BITS) + 256;

/** Where the weights start for one of a question's four clues, which must be under 2 ** 27. */
export function placeOf(question: number, which: number, clue: number): number {
  const mixed = Math.imul((clue << 5) | (question << 2) | which, 0x2c1b3c6d);
  return Math.imul(mixed ^ (mixed >>> 15), 0x297a2d39) >>> (32 - PLACE_BITS);
}

/** No weight is further from zero than this. */
export const HEAVIEST = 31;

/** A chance is so many in 4096. */
export const CHANCE_BITS = 12;
export const CERTAIN = 1 << CHANCE_BITS;

/** The coder's state is at least this, and under 64 times as much, so that it stays a small integer. */
export const LEAST_STATE = 1 << 24;

/** Where the chance for a sum of zero lies in `chancesBySum`. */
export const EVENS = 4 * HEAVIEST;

/** The chance of a yes for each sum of four weights. A point of weight multiplies the odds by three to two. */
export function chancesBySum(): Int16Array {
  const chances = new Int16Array(2 * EVENS + 1);
  for (let sum = 0, odds = CERTAIN; sum <= EVENS; sum++) {
    const against = Math.floor((CERTAIN * CERTAIN) / (CERTAIN + odds));
    chances[EVENS - sum] = against;
    chances[EVENS + sum] = CERTAIN - against;
    odds = Math.min(odds + (odds >> 1), CERTAIN * (CERTAIN - 1));
  }
  return chances;
}
