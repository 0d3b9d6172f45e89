import type { Search } from '../search.js';
import { type WordList, rarityOf, wordsFrom } from './dictionary.js';
import { type Wind, WINDS, obeysWind } from './wind.js';

export const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** The highest rarity of the words that a course may force on a player. */
const FAMILIAR = 1;

/** Words of one length that start alike and end alike, so that from any slot they come down in the same place. */
export interface WordGroup {
  /** The last letter's place in the alphabet. */
  last: number;
  words: string[];
  /** What `playable` has answered so far. */
  sifted?: (readonly string[] | undefined)[];
}

/** A list's groups, by the first letter's place in the alphabet and then by length. */
export type WordGroups = (WordGroup[] | undefined)[][];

const grouped: Record<WordList, WordGroups> = { course: [], everyday: [], accepted: [] };

export function letterAt(word: string, index: number): number {
  return word.charCodeAt(index) - 65;
}

export function* groupWords(list: WordList): Search<WordGroups> {
  const groups = grouped[list];
  // Another search may add letters during a pause, so the next letter is chosen only after the last one.
  while (groups.length < ALPHABET.length) {
    groups.push(byLength(wordsFrom(ALPHABET[groups.length], list)));
    yield;
  }
  return groups;
}

function byLength(words: readonly string[]): WordGroup[][] {
  const lengths: WordGroup[][] = [];
  const found: (WordGroup | undefined)[] = new Array(1024);
  for (let i = 0; i < words.length; i++) {
    const word = words[i];
    const last = letterAt(word, word.length - 1);
    const key = word.length * 32 + last;
    const group = found[key];
    if (group) group.words.push(word);
    else (lengths[word.length] ??= []).push((found[key] = { last, words: [word], sifted: undefined }));
  }
  return lengths;
}

/** The words of a group that obey the wind. Most groups are never asked about, so each is sifted on demand. */
export function playable(group: WordGroup, wind: Wind, familiarOnly = false): readonly string[] {
  if (wind === 'calm' && !familiarOnly) return group.words;
  const key = WINDS.indexOf(wind) + (familiarOnly ? WINDS.length : 0);
  return ((group.sifted ??= [])[key] ??= group.words.filter(
    (word) => obeysWind(word, wind) && (!familiarOnly || rarityOf(word) <= FAMILIAR),
  ));
}
