import type { Day } from '../engine/calendar.js';
import type { PuzzleName } from './puzzle-name.js';

export interface Finish {
  /** When, in milliseconds since 1970. */
  at: number;
  /** Compared number by number, and lower is better. docs/scorecards.md gives each game's numbers. */
  score: number[];
}

/** A first finish also keeps how it was played, unless an earlier release saved it and has since lost its moves. */
export interface FirstFinish extends Finish {
  actions?: string;
  /** Word Golf's hints, which its score lacks. */
  hints?: number;
}

/** A friend's game on this puzzle. */
export interface Challenge {
  code: string;
  /** When it was taken. */
  at: number;
}

/** One line of play on a puzzle. */
export interface Attempt {
  /** Raised by every action, but not by the clock. */
  revision: number;
  /** When the last action was taken. */
  played: number;
  /** The actions that stand, in the game's own notation. */
  actions: string;
  /** The actions end the game. */
  over: boolean;
  /** Milliseconds on the game's timer. */
  elapsed: number;
  /** What cannot be replayed: solitaire's hints and undos, or mulligans by hole. */
  counters: number[];
  /** Word Golf's hints, which its counters have no place for. */
  hints: number;
  /** How far Hint has gone on the position that stands: 0, 1 or 2. */
  hinted: number;
}

/** When a scheduled puzzle was played, beside its day. Any but `LATE` counts in a streak. */
export const [LATE, EARLY, ON_THE_DAY] = [0, 1, 2];

/** All that is kept of one puzzle, in the same form for both games. */
export interface GameRecord {
  /** When the first move was made, or null while the player has only asked for a hint or taken a challenge. */
  begun: number | null;
  /** The hours by which the game's zone was then ahead of UTC, if that is known. */
  offset: number | null;
  /** It was the puzzle of the date on which the first move was made. */
  daily: boolean;
  /** It has been played in an element with no seed, which shows each day's puzzle in turn. */
  followsDays: boolean;
  /** The days for which a schedule put it in, each with `LATE`, `EARLY` or `ON_THE_DAY`. */
  scheduled: Record<Day, number>;
  first: FirstFinish | null;
  best: Finish | null;
  challenge: Challenge | null;
  /** If it has been played in a contest, that contest's last day. `never` sorts after any day. */
  closes: Day | 'never' | null;
  /** The best first. A stored record has at least one, which may be `NO_ATTEMPT`. */
  attempts: Attempt[];
}

export interface Entry {
  name: PuzzleName;
  record: GameRecord;
}

export const NO_ATTEMPT: Attempt = {
  revision: 0,
  played: 0,
  actions: '',
  over: false,
  elapsed: 0,
  counters: [],
  hints: 0,
  hinted: 0,
};

export const UNTOUCHED: GameRecord = {
  begun: null,
  offset: null,
  daily: false,
  followsDays: false,
  scheduled: {},
  first: null,
  best: null,
  challenge: null,
  closes: null,
  attempts: [],
};

/** Only the rules can tell whether an attempt is sound, and a merge has none. So it keeps some to fall back on. */
const ATTEMPTS_KEPT = 4;

/** Orders two lists by their first difference. A list comes before any longer one that it begins. */
export function compareLists<Item extends number | string | boolean>(a: Item[], b: Item[]): number {
  for (let i = 0; i < a.length && i < b.length; i++) if (a[i] !== b[i]) return a[i] < b[i] ? -1 : 1;
  return a.length - b.length;
}

type Rank = (number | string | boolean)[];

function least<Value>(a: Value | null, b: Value | null, rank: (value: Value) => Rank): Value | null {
  if (a === null || b === null) return a ?? b;
  return compareLists(rank(a), rank(b)) <= 0 ? a : b;
}

function progress({ revision, played, actions, over, elapsed, hints, hinted, counters }: Attempt): Rank {
  return [revision, played, actions, over, elapsed, hints, hinted, ...counters];
}

/** Above zero if `a` has come further than `b`. */
export function compareAttempts(a: Attempt, b: Attempt): number {
  return compareLists(progress(a), progress(b));
}

/** A word is one step, and so is any other character but a space. */
function stepsOf({ actions }: Attempt): string[] {
  return actions.match(/\p{Lu}+|\S/gu) ?? [];
}

/** Whether `later` has all the actions of `earlier`, and perhaps more. */
export function carriesOn(later: Attempt, earlier: Attempt): boolean {
  const steps = stepsOf(later);
  return stepsOf(earlier).every((step, i) => step === steps[i]);
}

/**
 * Whether `earlier` is just a moment on the way to `later`, with nothing but moves between them. All that lead to one
 * attempt lie on one line, so dropping them frees no place that another order of merging would not.
 */
function leadsTo(earlier: Attempt, later: Attempt): boolean {
  if (compareAttempts(earlier, NO_ATTEMPT) === 0) return true;
  const moves = stepsOf(later).length - stepsOf(earlier).length;
  const ends = moves > 0 ? earlier.over : earlier.over !== later.over;
  return later.revision - earlier.revision === moves && carriesOn(later, earlier) && !ends;
}

/** The best few, and the best that is finished, so that a result can always be shown. */
function bestAttempts(attempts: Attempt[]): Attempt[] {
  const distinct = attempts
    .sort((a, b) => compareAttempts(b, a))
    .filter((attempt, i, all) => !all.slice(0, i).some((better) => leadsTo(attempt, better)));
  const finished = distinct.find(({ over }) => over);
  return distinct.filter((attempt, i) => i < ATTEMPTS_KEPT || attempt === finished);
}

/**
 * The one merge behind tabs, import and late consent. Every field is a least or a greatest under a total order, so
 * neither the order of merging nor a repeat of it can change the outcome.
 */
export function merge(a: GameRecord, b: GameRecord): GameRecord {
  const days = Object.keys({ ...a.scheduled, ...b.scheduled }).sort();
  const earlier = least(a, b, ({ begun, offset }) => [begun ?? Infinity, offset ?? Infinity]) ?? a;
  return {
    begun: earlier.begun,
    offset: earlier.offset,
    daily: a.daily || b.daily,
    followsDays: a.followsDays || b.followsDays,
    scheduled: Object.fromEntries(days.map((day) => [day, Math.max(a.scheduled[day] ?? 0, b.scheduled[day] ?? 0)])),
    first: least(a.first, b.first, ({ at, score, actions = '', hints = 0 }) => [
      at,
      ...score,
      !actions,
      actions,
      hints,
    ]),
    best: least(a.best, b.best, ({ at, score }) => [...score, at]),
    challenge: least(a.challenge, b.challenge, ({ at, code }) => [-at, code]),
    closes: (a.closes ?? '') > (b.closes ?? '') ? a.closes : b.closes,
    attempts: bestAttempts([...a.attempts, ...b.attempts]),
  };
}
