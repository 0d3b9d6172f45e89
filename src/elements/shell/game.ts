import type { Reading } from '../../engine/reading.js';
import type { Search } from '../../engine/search.js';
import type { GameName, SeededName } from '../../scorecard/puzzle-name.js';
import type { GameRecord } from '../../scorecard/record.js';

/** All that the controller needs to know of a game. `Input` is a site's own puzzle, as it was read. */
export interface Game<Puzzle, Position, Input = Puzzle> {
  name: GameName;
  /** Whether the game has a timer. */
  timed: boolean;
  /** The attribute that takes a site's own puzzle. */
  ownAttribute: 'deal' | 'course';
  readOwn(given: unknown): Reading<Input>;
  /** Works out what a site's own puzzle left out, where there can be such a thing. */
  completeOwn(input: Input): Search<Reading<Puzzle>> | Reading<Puzzle>;
  generate(name: SeededName): Search<Puzzle>;
  /** Null where the rules refuse one of the actions. */
  replay(puzzle: Puzzle, actions: string): Position | null;
  /** The numbers of a `Finish`, or null while the game goes on. */
  score(position: Position, record: GameRecord): number[] | null;
}
