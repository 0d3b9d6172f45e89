export const GAMES = ['word-golf', 'golf-solitaire'] as const;
/** A game's tag, which is also its shortcode. */
export type Game = (typeof GAMES)[number];

export const GAME_NAMES: Record<Game, string> = { 'word-golf': 'Word Golf', 'golf-solitaire': 'Golf Solitaire' };

export function otherGame(game: Game): Game {
  return game === 'word-golf' ? 'golf-solitaire' : 'word-golf';
}

/** A run of dailies with a schedule of its own. Word Golf has one for each language of words, such as `word-golf:es`. */
export type Series = Game | `word-golf:${string}`;

const LANGUAGE_NAMES = new Intl.DisplayNames('en', { type: 'language' });

export function languageName(code: string): string {
  return LANGUAGE_NAMES.of(code) ?? code;
}

export function isSeries(name: string): name is Series {
  return /^(?:golf-solitaire|word-golf(?::(?!en$)[a-z]{2,3})?)$/.test(name);
}

export function seriesOf(game: Game, words: string): Series {
  return game === 'word-golf' && words !== 'en' ? `word-golf:${words}` : game;
}

export function partsOf(series: Series): { game: Game; words: string } {
  const [game, words = 'en'] = series.split(':');
  return { game: game as Game, words };
}

export function wordsAttribute(words: string): { words?: string } {
  return words === 'en' ? {} : { words };
}

export function seriesName(series: Series): string {
  const { game, words } = partsOf(series);
  return words === 'en' ? GAME_NAMES[game] : `${GAME_NAMES[game]} in ${languageName(words)} words`;
}
