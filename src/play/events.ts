import type { Weekday } from '../engine/calendar.js';

/** The `detail` of `game-ready`, `game-start`, `game-share` and `game-locked`. */
export interface GameInfo {
  game: 'golf-solitaire' | 'word-golf';
  /** Word Golf only: the language of its words, as in the attribute `words`. It is 'en' without that. */
  language?: string;
  /**
   * A date as YYYY-MM-DD, or text. Set as attributes, `seed` and `weekday` give this puzzle again.
   * Both are null for a site's own `deal` or `course`.
   */
  seed: string | null;
  weekday: Weekday | null;
  /** `day` is the date on which the first move was made, or today's if none has been. */
  daily: boolean;
  /** The date whose puzzle this is, by its seed or by `schedule`. */
  day: string | null;
  /** That day's number, where `since` is set. */
  edition: number | null;
}

/** What both games' results have. */
export interface Result extends GameInfo {
  /** This browser had finished the same puzzle before. */
  repeat: boolean;
  /** A few lines for sharing, which give nothing away. */
  shareText: string;
  /** The link of Challenge a friend. Null in a contest, and on a page with no address to share. */
  challengeUrl: string | null;
  /** The score that a friend's link set: cards left, or strokes. */
  toBeat: number | null;
  /** This game's current streak. */
  streak: number;
}

/** The `detail` of `game-error`. */
export interface GameError {
  /** The attribute at fault, or 'storage', or 'load' for a file of the lazy build. */
  source: string;
  message: string;
}
