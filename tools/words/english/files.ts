import LANGUAGE from '../en/language.json';
import { packJson } from '../packing/files.js';
import { type Selection, packWords } from '../packing/pack.js';

/** English is two files, so that a game can start before its rare words have come. */
export function englishFiles(selection: Selection): Record<string, string> {
  const { rare, ...pack } = packWords(LANGUAGE, selection);
  return { 'en.json': packJson(pack), 'en-rare.json': packJson({ format: pack.format, rareWordsOf: 'en', rare }) };
}
