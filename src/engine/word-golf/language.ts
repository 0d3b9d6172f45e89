import type { Hole } from './hole.js';
import type { Vowels } from './wind.js';

/** How often each letter, or run of letters, is drawn against the others. The order counts too. */
export type Weights = Record<string, number>;

/** All that Word Golf knows of a language, but for its words. Every letter is a capital. */
export interface WordLanguage extends Vowels {
  /** What the `words` attribute, records and links call it, and the `lang` of its words. */
  code: string;
  /** At most 32 letters. */
  alphabet: string;
  /** What a typed letter outside the alphabet stands for, where dropping its accent does not tell. */
  folds: Record<string, string>;
  /** The rows of the game's own keys. */
  keys: string[];
  /** A pattern for the endings of inflected words, from which routes lean away. */
  inflections: string;
  /** Every published course depends on these. They make up for how often a letter's holes are thrown away. */
  design: {
    tees: Weights;
    /** Each both ends and starts many words. */
    landings: Weights;
    /** Each ends an everyday word of two letters, for the tap-in. */
    cups: Weights;
    /** For doglegs. Only what words often hold is worth banning. */
    banned: Weights;
    required: Weights;
  };
  /** A short hole for a calm day, and the words that How to play gives as examples on it. */
  practice: { hole: Hole; route: string[] };
  /** The sources of the words, as How to play must name them. */
  credits: string;
}

export function isSpeltIn({ alphabet }: WordLanguage, text: string): boolean {
  return text !== '' && [...text].every((letter) => alphabet.includes(letter));
}

/** Each entry as many times as its weight, to draw from. */
export function weighted(weights: Weights): string[] {
  return Object.entries(weights).flatMap(([letters, weight]) => Array<string>(weight).fill(letters));
}
