import { frontCode } from '../../../src/engine/word-golf/dictionary/front-coding.js';
import { type WordPack, PACK_FORMAT } from '../../../src/engine/word-golf/dictionary/pack.js';
import type { RareWords } from '../../../src/engine/word-golf/dictionary/rare-code.js';
import type { WordLanguage } from '../../../src/engine/word-golf/language.js';
import { packRare } from './pack-rare.js';

export interface Selection {
  /** Every accepted word once, under its rarity: three lists of course words, then all the others. */
  byRarity: string[][];
  withheld: string[];
}

export function packWords(language: WordLanguage, { byRarity, withheld }: Selection): WordPack & { rare: RareWords } {
  const initials = [...language.alphabet].sort();
  const byInitial = (words: string[]): string[][] =>
    initials.map((letter) => words.filter((word) => word[0] === letter).sort());
  const rarities = new Map(byRarity.slice(0, 3).flatMap((words, rarity) => words.map((word) => [word, rarity])));
  const [course, accepted] = [[...rarities.keys()], byRarity.flat()].map(byInitial);
  const rated = course.map((words) => ({
    words: frontCode(words),
    rarities: words.map((word) => rarities.get(word)).join(''),
  }));
  return {
    format: PACK_FORMAT,
    language,
    course: Object.fromEntries(initials.map((letter, index) => [letter, rated[index]])),
    withheld,
    rare: packRare(accepted, course, language.alphabet),
  };
}
