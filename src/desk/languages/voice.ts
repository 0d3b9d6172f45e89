// The language in which the desk writes for readers. Its own pages are in English.
import { shelf } from '../../elements/ui/shelf.js';
import { type Language, readTexts } from '../../locales/read-texts.js';
import type { Texts } from '../../locales/texts.js';
import type { Choices } from '../embed/choices.js';
import type { Game } from '../games.js';
import { EDITORS_LOCALE } from '../wording.js';
import { de } from './de.js';
import { type DeskTexts, en } from './en.js';
import { es } from './es.js';
import { fr } from './fr.js';
import { pt } from './pt.js';

export const DESK_TEXTS: Record<string, DeskTexts> = { en, es, fr, de, pt };

export interface Voice {
  /** What only the desk says. */
  desk: DeskTexts;
  /** The game's own texts, for its name, its cards and its dates. */
  game: Texts;
  /** The game's name, or the one that the editor has given it. */
  title: string;
}

/** The languages whose scripts the desk carries. */
export function languagesCarried(): Language[] {
  return shelf('languages') as Language[];
}

export function voiceOf(game: Game, { lang, titles }: Pick<Choices, 'lang' | 'titles'>): Voice {
  const tables = languagesCarried().filter((table) => table.lang === lang);
  const { texts } = readTexts(game, lang || EDITORS_LOCALE, tables, null);
  return { desk: DESK_TEXTS[lang.split('-')[0]] ?? en, game: texts, title: titles[game].trim() || texts.say('title') };
}

export function editorsVoice(game: Game): Voice {
  return voiceOf(game, { lang: '', titles: { 'word-golf': '', 'golf-solitaire': '' } });
}
