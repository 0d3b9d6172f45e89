import { join } from 'node:path';
import type { WordLanguage } from '../../../src/engine/word-golf/language.js';
import { matcher } from '../matcher.js';
import type { Selection } from '../packing/pack.js';
import { SourceError, readOwnList } from './lists.js';

const OWN_LISTS = ['course/unfit', 'course/unfamiliar', 'supplement', 'refused', 'withheld'] as const;

/** The lists beside a language's description. Those in course/ are frozen once a puzzle has been published. */
export type OwnLists = Record<(typeof OWN_LISTS)[number], string[]>;

/** How many of the commonest words are of rarity 0, of 0 or 1, and course words at all. */
const RARITY_ENDS = [4000, 11_000, 15_000];

export function readOwnLists(folder: string, language: WordLanguage): OwnLists {
  const lists = OWN_LISTS.map((name) => [name, readOwnList(join(folder, `${name}.txt`), language)]);
  return Object.fromEntries(lists);
}

/** The supplement, the refused words and the withheld ones have no say in the course words, so they move no puzzle. */
export function selectWords(accepted: string[], frequent: string[], own: OwnLists): Selection {
  const listed = new Set(accepted);
  const isExcluded = matcher([...own['course/unfit'], ...own['course/unfamiliar']]);
  const ranked = frequent.filter((word) => listed.has(word) && !isExcluded(word));
  const course = RARITY_ENDS.map((end, rarity) => ranked.slice(RARITY_ENDS[rarity - 1] ?? 0, end));

  const courseWords = course.flat();
  const isRefused = matcher(own.refused);
  const needed = courseWords.filter(isRefused);
  if (needed.length > 0) {
    throw new SourceError(`refused.txt: courses are built on ${needed.join(', ')}. Use withheld.txt instead.`);
  }
  const others = new Set([...accepted, ...own.supplement]);
  for (const word of courseWords) others.delete(word);
  return {
    byRarity: [...course, [...others].filter((word) => !isRefused(word))],
    withheld: courseWords.filter(matcher(own.withheld)).sort(),
  };
}
