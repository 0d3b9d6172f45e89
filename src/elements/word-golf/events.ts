import type { Course } from '../../engine/word-golf/hole.js';
import type { Round } from '../../engine/word-golf/round.js';
import type { GameInfo, Result } from '../../play/events.js';
import type { Attempt } from '../../scorecard/record.js';
import { scoresOf } from '../../play/word-golf/game.js';

export interface HoleResult {
  /** From 1. */
  number: number;
  par: number;
  strokes: number;
  mulligans: number;
  conceded: boolean;
  words: string[];
}

/** The `detail` of `hole-over`. */
export interface HoleOver extends GameInfo, HoleResult {}

/** The `detail` of `game-over` from `<word-golf>`. */
export interface WordGolfResult extends Result {
  game: 'word-golf';
  course: Course;
  holes: HoleResult[];
  par: number;
  /** The fewest strokes in everyday words, or null if a hole has no such route. */
  courseRecord: number | null;
  strokes: number;
  mulligans: number;
  hints: number;
}

declare module '../shell/events.js' {
  interface ResultsByGame {
    'word-golf': WordGolfResult;
  }
}

declare global {
  interface GlobalEventHandlersEventMap {
    'hole-over': CustomEvent<HoleOver>;
  }
}

export function holeResults(round: Round, attempt: Attempt): HoleResult[] {
  return scoresOf(round, attempt).map((score, i) => {
    const { conceded, words } = round.holes[i];
    return { number: i + 1, ...score, conceded, words: [...words] };
  });
}
