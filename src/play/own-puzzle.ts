import { digest } from '../engine/random.js';
import type { Reading } from '../engine/reading.js';
import type { Search } from '../engine/search.js';

/** A site's own deal or course. */
export interface OwnPuzzle<Puzzle> {
  /** What its record is stored under. */
  digest: string;
  /** All of it as text. It can change while the digest stays, as when a course gains an extra word. */
  source: string;
  /** Works out what the site left out, or finds the fault. */
  make(): Search<Reading<Puzzle>>;
}

/** `given` is the puzzle as it was read, and `identity` the part of that which its record is stored under. */
export function ownPuzzle<Puzzle>(
  given: unknown,
  identity: unknown,
  make: () => Search<Reading<Puzzle>>,
): OwnPuzzle<Puzzle> {
  return { digest: digest(JSON.stringify(identity)), source: JSON.stringify(given), make };
}

/** A search for what is known already. */
export function* atOnce<Answer>(answer: Answer): Search<Answer> {
  yield;
  return answer;
}
