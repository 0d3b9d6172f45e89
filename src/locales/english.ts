import { type GameName, GAME_NAMES } from '../scorecard/games.js';
import table from './en.json';

/** As a constant its type is written out in the published types, whose reader may not take JSON. */
export const ENGLISH = table;

/** A whole sentence or label with named blanks, such as `{count} cards left`, or one for each plural form of `count`. */
export type Text = string | ({ other: string } & Partial<Record<Intl.LDMLPluralRule, string>>);
export type Table = Record<string, Text>;

type English = typeof ENGLISH;
export type TextKey = Exclude<keyof English, GameName> | keyof English['golf-solitaire'] | keyof English['word-golf'];

/** What both games say: all that stands outside their own sections. */
export const SHARED_TEXTS = Object.fromEntries(
  Object.entries(ENGLISH).filter(([key]) => !GAME_NAMES.includes(key as GameName)),
) as Table;

/** What an American reader is told instead, unless another table has the key. */
const AMERICAN: Table = { levelPar: 'Even par', roundLevel: 'Round even' };

/** Every text of one game. */
export function englishOf(game: GameName): Table {
  return { ...SHARED_TEXTS, ...ENGLISH[game] };
}

/** The same, as it is said in a region. */
export function englishIn(region: string | undefined, game: GameName): Table {
  return { ...englishOf(game), ...(region === 'US' ? AMERICAN : {}) };
}
