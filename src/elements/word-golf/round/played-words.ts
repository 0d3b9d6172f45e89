import { type TemplateResult, html, nothing } from 'lit';
import type { PlayedHole } from '../../../engine/word-golf/round.js';
import { splashed } from '../../../engine/word-golf/rules.js';
import type { Texts } from '../../../locales/texts.js';
import { ICONS, icon } from '../../ui/icons.js';

/** The words of the hole in play. Where mulligans are allowed, each is the button that keeps only those before it. */
export function renderWords(
  played: PlayedHole | undefined,
  texts: Texts,
  takeBack: ((kept: number) => void) | null,
): TemplateResult {
  const { say } = texts;
  const { words = [], positions = [] } = played ?? {};
  const renderWord = (word: string, index: number): TemplateResult => {
    const penalty = splashed(positions[index], positions[index + 1]) ? html`<small>+1</small>` : nothing;
    const face = html`<span lang=${positions[0].lexicon.language.code} translate="no">${word}</span>${penalty}`;
    if (!takeBack) return html`<span class="word chip" part="word">${face}</span>`;
    const name = say('takeBack', { word });
    return html`<button class="word chip" part="word" aria-label=${name} title=${name} @click=${() => takeBack(index)}>
      ${face}${icon(ICONS.undo)}
    </button>`;
  };
  return html`<div class="chain">
    <ol class="words" part="words" aria-label=${say('wordsPlayed')} ?hidden=${!words.length}>
      ${words.map((word, index) => html`<li>${renderWord(word, index)}</li>`)}
    </ol>
  </div>`;
}
