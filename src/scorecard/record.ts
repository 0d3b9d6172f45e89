import type { PuzzleName } from './puzzle-name.js';

export interface Finish {
  /** When, in milliseconds since 1970. */
  at: number;
  /** Compared number by number, and lower is better. docs/scorecards.md gives each game's numbers. */
  score: number[];
}

/** All that is kept of one puzzle, in the same form for both games. */
export interface GameRecord {
  /** Raised by every action, but not by the clock. */
  revision: number;
  /** When the first move was made, or null while the player has only asked for a hint. */
  begun: number | null;
  /** When the last action was taken. */
  played: number;
  /** The seed is the date on which the first move was made. */
  daily: boolean;
  /** It was last played in an element with no seed, which may therefore take it up again on another day. */
  unseeded: boolean;
  /** The actions that stand, in the game's own notation. */
  actions: string;
  /** The actions end the game. */
  over: boolean;
  /** Milliseconds on the game's timer. */
  elapsed: number;
  /** What cannot be replayed: hints and undos, or mulligans by hole. */
  counters: number[];
  first: Finish | null;
  best: Finish | null;
}

export interface Entry {
  name: PuzzleName;
  record: GameRecord;
}

export const UNTOUCHED: GameRecord = {
  revision: 0,
  begun: null,
  played: 0,
  daily: false,
  unseeded: false,
  actions: '',
  over: false,
  elapsed: 0,
  counters: [],
  first: null,
  best: null,
};

/** Orders two lists by their first difference. A list comes before any longer one that it begins. */
export function compareLists<Item extends number | string | boolean>(a: Item[], b: Item[]): number {
  for (let i = 0; i < a.length && i < b.length; i++) if (a[i] !== b[i]) return a[i] < b[i] ? -1 : 1;
  return a.length - b.length;
}

function least<Value>(a: Value | null, b: Value | null, rank: (value: Value) => number[]): Value | null {
  if (a === null || b === null) return a ?? b;
  return compareLists(rank(a), rank(b)) <= 0 ? a : b;
}

function progress(record: GameRecord): (number | string | boolean)[] {
  const { revision, played, actions, over, unseeded, elapsed, counters } = record;
  return [revision, played, actions, over, unseeded, elapsed, ...counters];
}

/**
 * The one merge behind tabs, import and late consent. Every field is a least or a greatest under a total order, so
 * neither the order of merging nor a repeat of it can change the outcome.
 */
export function merge(a: GameRecord, b: GameRecord): GameRecord {
  return {
    ...(compareLists(progress(a), progress(b)) >= 0 ? a : b),
    begun: least(a.begun, b.begun, (time) => [time]),
    daily: a.daily || b.daily,
    first: least(a.first, b.first, ({ at, score }) => [at, ...score]),
    best: least(a.best, b.best, ({ at, score }) => [...score, at]),
  };
}
