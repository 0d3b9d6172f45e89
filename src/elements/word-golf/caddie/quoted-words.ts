import { html } from 'lit';
import type { WordLanguage } from '../../../engine/word-golf/language.js';

/** A word in capitals is one of the game's, and keeps its own language in any text. */
export function wordsMarkedAs({ code }: WordLanguage): (text?: string) => unknown[] {
  return (text = '') =>
    text
      .split(/(\p{Lu}{2,})/u)
      .map((part, i) => (i % 2 ? html`<span lang=${code} translate="no">${part}</span>` : part));
}
