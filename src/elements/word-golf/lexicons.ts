import type { Reading } from '../../engine/reading.js';
import { Lexicon } from '../../engine/word-golf/dictionary/lexicon.js';
import { isRareWordsFile, isWordPack } from '../../engine/word-golf/dictionary/pack.js';
import ENGLISH from '../../engine/word-golf/dictionary/packs/en.json';
import { readSettings } from '../../play/settings.js';
import { shelf } from '../ui/shelf.js';

export const english = new Lexicon(ENGLISH, () => shelf('words').find(isRareWordsFile)?.rare);

/** The games on a page share these, and so what has been unpacked. */
const lexicons = new Map([['en', english]]);

/** A language's words. Undefined until its pack has reached the page. */
export function lexiconOf(code: string): Lexicon | undefined {
  for (const pack of shelf('words').filter(isWordPack)) {
    if (!lexicons.has(pack.language.code)) lexicons.set(pack.language.code, new Lexicon(pack));
  }
  return lexicons.get(code);
}

/** The words that the attribute `words` asks for, or why they cannot be had. */
export function lexiconFor(attribute: unknown): Reading<Lexicon> {
  const { words = 'en', problems } = readSettings({ words: attribute });
  const value = lexiconOf(words);
  return value ? { value } : { problem: problems[0]?.fault ?? { code: 'no-pack', given: words } };
}
