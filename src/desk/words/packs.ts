// Word Golf's words. The desk holds English, and loads any other language from beside itself when that is asked for.
import { lexiconOf } from '../../elements/word-golf/lexicons.js';
import type { Lexicon } from '../../engine/word-golf/dictionary/lexicon.js';
import { packScript } from '../embed/files.js';
import { languageName } from '../games.js';

/** The languages whose packs come with the desk. */
export const SHIPPED_PACKS = ['es', 'fr'];

export function hasWords(words: string): boolean {
  return lexiconOf(words) !== undefined;
}

export function missingPack(words: string): string {
  return `The ${languageName(words)} words are missing. The desk needs the file ${packScript(words)} beside desk.html.`;
}

/** For a language that the desk is known to have. A page is not drawn until it has those that it needs. */
export function wordsOf(words: string): Lexicon {
  const lexicon = lexiconOf(words);
  if (!lexicon) throw new Error(missingPack(words));
  return lexicon;
}

/** Settles once the pack has come or failed. It is a classic script, since a page on disk may load no module. */
export function loadPack(words: string): Promise<unknown> {
  if (hasWords(words)) return Promise.resolve();
  return new Promise((settle) => {
    const script = Object.assign(document.createElement('script'), { onload: settle, onerror: settle });
    script.src = packScript(words);
    document.head.append(script);
  });
}
