// The choice of Word Golf's words, and what stands in a page's place while they are missing.
import { type TemplateResult, html } from 'lit';
import { button, lead, selectField } from '../controls.js';
import type { Desk } from '../desk.js';
import { type Series, languageName, partsOf } from '../games.js';
import { languagesCarried } from '../languages/voice.js';
import { SHIPPED_PACKS, hasWords, loadPack, missingPack } from './packs.js';

export interface WordsChoice {
  value: string;
  set(words: string): void;
}

/** Each pack that has been asked for, and has not come. */
const requests = new Map<string, 'loading' | 'missing'>();

/** The choice that the week, the schedule, the print-out and the embed share. */
export function desksWords(desk: Desk): WordsChoice {
  return { value: desk.work.embed.words, set: (words) => desk.change(({ embed }) => (embed.words = words)) };
}

export function wordsField(desk: Desk, choice = desksWords(desk)): TemplateResult {
  const scheduled = Object.keys(desk.work.schedules).map((series) => partsOf(series as Series).words);
  const others = languagesCarried().map(({ lang }) => lang.split('-')[0]);
  const name = (code: string): string =>
    languageName(code) + (SHIPPED_PACKS.includes(code) || hasWords(code) ? '' : ' (your own pack)');
  const codes = new Set(['en', ...SHIPPED_PACKS, choice.value, ...scheduled, ...others]);
  return selectField(
    { id: 'words', label: 'Word Golf’s words', ...choice },
    [...codes].map((code) => [code, name(code)]),
  );
}

function request(desk: Desk, words: string): void {
  requests.set(words, 'loading');
  void loadPack(words).then(() => {
    if (hasWords(words)) requests.delete(words);
    else requests.set(words, 'missing');
    desk.redraw();
  });
}

export function isLoadingWords(): boolean {
  return [...requests.values()].includes('loading');
}

/** The page, once the desk has the chosen words and any `others` that it needs. */
export function withWords(
  desk: Desk,
  choice: WordsChoice,
  page: () => TemplateResult,
  others: string[] = [],
): TemplateResult {
  const words = [choice.value, ...others].find((each) => !hasWords(each));
  if (!words) return page();
  if (!requests.has(words)) request(desk, words);
  const retry = (): void => {
    requests.delete(words);
    desk.redraw();
  };
  const missing = html`<p class="problem" role="alert">${missingPack(words)}</p>
    <div class="row">${wordsField(desk, choice)} ${button('Try again', retry)}</div>`;
  return html`${lead(`${languageName(words)} words`, 'Your work in every language is kept meanwhile.')}
    <div class="panel">
      ${
        requests.get(words) === 'missing'
          ? missing
          : html`<p>Loading the words…</p>
              ${wordsField(desk, choice)}`
      }
    </div>`;
}
