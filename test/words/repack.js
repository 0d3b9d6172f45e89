import { Lexicon } from '../../src/engine/word-golf/dictionary/lexicon.ts';
import { readPack } from '../../tools/words/packing/files.ts';
import { packWords } from '../../tools/words/packing/pack.ts';

export const wholeList = (lexicon, list) =>
  [...lexicon.language.alphabet].sort().flatMap((letter) => lexicon.wordsFrom(letter, list));

/** The lexicon that a selection gives once it has been packed. */
export const repack = (selection, language = readPack('en').language) => new Lexicon(packWords(language, selection));
