import type { Fault, Reading } from '../engine/reading.js';
import type { Search } from '../engine/search.js';
import type { GameName, SeededName } from '../scorecard/puzzle-name.js';
import type { Attempt, FirstFinish } from '../scorecard/record.js';
import type { OwnPuzzle } from './own-puzzle.js';

/** What one game calls its puzzles, its positions and its actions. */
export interface GameTypes {
  puzzle: object;
  position: object;
  action: { kind: string };
  /** The words that it is played in, if any. */
  lexicon?: { language: { code: string } };
}

/** The part of an attempt that an action changes. */
export type Progress = Pick<Attempt, 'actions' | 'counters' | 'hints' | 'hinted'>;

/** The help that a player has taken. */
export interface Help {
  hints: number;
  /** Undos, or mulligans. */
  takeBacks: number;
}

/** All that it takes to run a game, short of showing it. */
export interface Game<Types extends GameTypes = GameTypes> {
  name: GameName;
  lexicon: Types['lexicon'];
  /** Whether the game has a timer. */
  timed: boolean;

  generate(name: SeededName): Search<Types['puzzle']>;
  /** Reads a site's own `deal` or `course`. */
  readOwn(given: unknown): Reading<OwnPuzzle<Types['puzzle']>>;
  /** Any fault that this game can meet, in English. */
  explain(fault: Fault): string;

  /** The progress after an action, or null where the rules refuse it. */
  apply(action: Types['action'], position: Types['position'], progress: Progress): Progress | null;
  /** Null where the rules refuse one of the actions. */
  replay(puzzle: Types['puzzle'], actions: string): Types['position'] | null;
  /** As `replay`, for actions from a link. Undefined while the words to check them by are on their way. */
  replayUntrusted(puzzle: Types['puzzle'], actions: string): Types['position'] | null | undefined;
  /** The actions that lead to the position after so many of a game's moves. */
  opening(position: Types['position'], count: number): string;

  /** The numbers of a `Finish`, or null while the game goes on. */
  score(position: Types['position'], attempt: Attempt): number[] | null;
  /** What a stored finish says of the attempt that made it. */
  effortIn(finish: FirstFinish): Partial<Attempt>;
  helpIn(attempt: Attempt): Help;
  /** The score that a reader's is set beside, if the puzzle has one. */
  findTarget(puzzle: Types['puzzle']): Search<number | null>;
}
