import { isObject } from '../../values.js';
import type { WordLanguage } from '../language.js';
import type { RareWords } from './rare-code.js';

/** Counts the changes to the form of a pack, so that a script never misreads the file of another release. */
export const PACK_FORMAT = 1;

/** The course words that start with one letter. */
export interface CourseWords {
  /** Sorted and front-coded: see front-coding.ts. */
  words: string;
  /** A digit for each word. */
  rarities: string;
}

/** A language and its words, as plain data. */
export interface WordPack {
  format: number;
  /** The licences and copyright notices of its sources. */
  notice?: string;
  language: WordLanguage;
  /** By initial. */
  course: Record<string, CourseWords>;
  /** Course words that the game does not show. */
  withheld: string[];
  /** English has these in a file of their own, which may come later. */
  rare?: RareWords;
}

/** The English rare words. */
export interface RareWordsFile {
  format: number;
  rareWordsOf: string;
  rare: RareWords;
}

export function isWordPack(value: unknown): value is WordPack {
  return isObject(value) && value.format === PACK_FORMAT && isObject(value.language) && isObject(value.course);
}

export function isRareWordsFile(value: unknown): value is RareWordsFile {
  return isObject(value) && value.format === PACK_FORMAT && value.rareWordsOf === 'en';
}
