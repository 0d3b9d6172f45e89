import type { Weekday } from '../../engine/calendar.js';

/** The `detail` of `game-ready`, `game-start` and `game-share`. */
export interface GameInfo {
  game: 'golf-solitaire' | 'word-golf';
  /**
   * A date as YYYY-MM-DD, or text. Set as attributes, `seed` and `weekday` give this puzzle again.
   * Both are null for a site's own `deal` or `course`.
   */
  seed: string | null;
  weekday: Weekday | null;
  /** The seed is the date on which the first move was made, or today's if none has been. */
  daily: boolean;
}

export interface Result extends GameInfo {
  /** This browser had finished the same puzzle before. */
  repeat: boolean;
  /** A few lines for sharing, which give nothing away. */
  shareText: string;
}

/** The `detail` of `game-error`. */
export interface GameError {
  /** The attribute at fault, or 'storage'. */
  source: string;
  message: string;
}

/** Each game adds its result here, so that `game-over` is typed for the scripts that a program imports. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Results {}

declare global {
  interface GlobalEventHandlersEventMap {
    'game-ready': CustomEvent<GameInfo>;
    'game-start': CustomEvent<GameInfo>;
    'game-over': CustomEvent<Results[keyof Results]>;
    'game-share': CustomEvent<GameInfo>;
    'game-error': CustomEvent<GameError>;
  }
}

export function emit(element: HTMLElement, type: string, detail: unknown): void {
  // A copy, since a listener may change what it is given.
  element.dispatchEvent(new CustomEvent(type, { detail: structuredClone(detail), bubbles: true, composed: true }));
}
