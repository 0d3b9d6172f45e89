// What the editor has chosen about the embed. The fields that are named after attributes hold their values as typed.
import type { Weekday } from '../../engine/calendar.js';
import type { Shuffle } from '../../engine/solitaire/cards.js';
import type { Game } from '../games.js';
import type { Palette, Scheme } from './colours.js';

export interface Choices {
  game: Game;
  /** The language of Word Golf's words, which the whole desk follows. */
  words: string;
  /** A tile shows no puzzle, and links to the page of the daily. */
  puzzle: 'daily' | 'fixed' | 'own' | 'tile';
  /** Where each game's daily is on the site. */
  pages: Record<Game, string>;
  /** The result has a tile of the other game. */
  leadsOn: boolean;
  /** The daily's level, which the week follows too. */
  weekday: Weekday | '';
  shuffle: Shuffle;
  since: string;
  archive: string;
  lockedText: string;
  lockedLink: string;
  timezone: string;
  seed: string;
  fixedWeekday: Weekday | '';
  own: Record<Game, string>;
  subtitle: string;
  contest: boolean;
  closes: string;
  waitsForConsent: boolean;
  shareUrl: string;
  lang: string;
  titles: Record<Game, string>;
  theme: Scheme | '';
  /** The page has a dark mode, so a game that follows it needs both palettes. */
  bothSchemes: boolean;
  palettes: Record<Scheme, Palette>;
  height: string;
  form: 'html' | 'iframe' | 'shortcode';
  loading: 'classic' | 'single' | 'lazy';
  folder: string;
  parent: string;
}

export function usualChoices(): Choices {
  return {
    game: 'word-golf',
    words: 'en',
    puzzle: 'daily',
    pages: { 'word-golf': '', 'golf-solitaire': '' },
    leadsOn: false,
    weekday: '',
    shuffle: 'winnable',
    since: '',
    archive: '',
    lockedText: '',
    lockedLink: '',
    timezone: '',
    seed: '',
    fixedWeekday: '',
    own: { 'word-golf': '', 'golf-solitaire': '' },
    subtitle: '',
    contest: false,
    closes: '',
    waitsForConsent: false,
    shareUrl: '',
    lang: '',
    titles: { 'word-golf': '', 'golf-solitaire': '' },
    theme: '',
    bothSchemes: false,
    palettes: { light: {}, dark: {} },
    height: '',
    form: 'html',
    loading: 'classic',
    folder: '/golf-games/',
    parent: '',
  };
}

/** The schemes in which readers will see the game. A page that declares no dark mode is light. */
export function schemesOf({ theme, bothSchemes }: Choices): Scheme[] {
  if (theme) return [theme];
  return bothSchemes ? ['light', 'dark'] : ['light'];
}
