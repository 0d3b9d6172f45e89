import { pathToFileURL } from 'node:url';
import { ENGLISH_WORDS } from '../../../src/engine/word-golf/dictionary/english.js';
import { Lexicon } from '../../../src/engine/word-golf/dictionary/lexicon.js';
import { PACK_CODES, readPack } from './files.js';

/** The words that a command's argument names: the code of one of our languages, or the path of a pack's module. */
export async function lexiconNamed(name: string): Promise<Lexicon> {
  if (name === 'en') return ENGLISH_WORDS;
  if (PACK_CODES.includes(name)) return new Lexicon(readPack(name));
  if (name.endsWith('.mjs')) return new Lexicon((await import(pathToFileURL(name).href)).default);
  throw new Error(`"${name}" is no language. Give one of en, ${PACK_CODES.join(', ')}, or a pack's .mjs file.`);
}
