export type GameName = 'golf-solitaire' | 'word-golf';

/** All that the shared layers know of one game. */
interface GameFacts {
  /** Its name in a storage key. */
  keyName: string;
  /** The attribute that takes a site's own puzzle. */
  ownAttribute: 'deal' | 'course';
  /** Whether it has `shuffle="random"`. */
  shuffles: boolean;
  /** Whether it has the attribute `words`. */
  hasWords: boolean;
  actions: RegExp;
  /** Whether a game could have ended with these numbers. docs/scorecards.md says what they are. */
  isScore(score: number[]): boolean;
}

export const GAMES: Record<GameName, GameFacts> = {
  'golf-solitaire': {
    keyName: 'solitaire',
    ownAttribute: 'deal',
    shuffles: true,
    hasWords: false,
    actions: /^[0-6s]{0,51}$/,
    isScore: (score) => score.length === 4 && score[0] <= 35,
  },
  'word-golf': {
    keyName: 'word',
    ownAttribute: 'course',
    shuffles: false,
    hasWords: true,
    actions: /^[\p{Lu} !>]{0,50000}$/u,
    isScore: (score) => score.length > 1 && score.length % 3 === 1,
  },
};

export const GAME_NAMES = Object.keys(GAMES) as GameName[];
