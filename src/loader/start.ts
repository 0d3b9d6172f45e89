import type { LitElement } from 'lit';
import { shelf } from '../elements/ui/shelf.js';
import { readLanguageTag } from '../locales/language-tag.js';
import type { Language } from '../locales/read-texts.js';
import { fetchData, pause } from './fetch-data.js';
import { nearestLang } from './nearest-lang.js';
import { takeOver } from './take-over.js';

/** A game waits this long for its language, so as not to open in English. */
const LANGUAGE_WAIT_MS = 3000;

async function fetchLanguage(element: HTMLElement): Promise<void> {
  const lang = readLanguageTag(nearestLang(element))?.language;
  const loaded = shelf('languages').some((each) => (each as Language | null)?.lang === lang);
  if (!loaded) await fetchData(`locale-${lang}`, element);
}

/** Makes a game of a stand-in, once its language and any `words` that it needs have come. */
export async function startGame(standIn: HTMLElement, Game: typeof LitElement, words?: Promise<void>): Promise<void> {
  await Promise.all([Promise.race([fetchLanguage(standIn), pause(LANGUAGE_WAIT_MS)]), words]);
  // A stand-in that was moved meanwhile has asked twice.
  if (standIn instanceof Game) return;
  // A game is drawn again whenever a `lang` around it changes, so that is when to look again.
  takeOver(standIn, Game).addController({ hostUpdate: () => void fetchLanguage(standIn) });
}
