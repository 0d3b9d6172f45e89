// Which puzzles the paper counts: each day's, and each week's contest. Days are written as YYYY-MM-DD.
import { createHmac, randomBytes } from 'node:crypto';
import type { Weekday } from '../../src/headless.js'; // In your project: 'golf-games/headless'

export interface Puzzle {
  game: 'golf-solitaire' | 'word-golf';
  seed: string;
  weekday: Weekday;
  /** A contest's last day, in UTC. */
  closes?: string;
}

/** The games' `since`. */
const FIRST_DAY = '2025-01-06';
/** Keeps a contest's seed from being worked out before its week. A real site keeps one for good. */
const SECRET = randomBytes(32);

export function daysFromNow(days: number): string {
  return new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);
}

/** The weekday of a day from the first up to `last`, or null for any other text. */
function weekdayOf(day: string, last: string): Weekday | null {
  const date = new Date(day);
  if (date.toJSON()?.slice(0, 10) !== day || day < FIRST_DAY || day > last) return null;
  return date.toLocaleDateString('en', { weekday: 'long', timeZone: 'UTC' }).toLowerCase() as Weekday;
}

/** The contest that closes on a Sunday, once its week has begun. */
export function contestClosing(closes: string): Puzzle | null {
  if (weekdayOf(closes, daysFromNow(6)) !== 'sunday') return null;
  const seed = createHmac('sha256', SECRET).update(closes).digest('hex');
  return { game: 'word-golf', seed, weekday: 'friday', closes };
}

/** The contest or the daily that a request names, if the paper has it. It is already tomorrow for some readers. */
export function puzzleNamed({ closes, game, day, weekday }: Record<string, unknown>): Puzzle | null {
  if (typeof closes === 'string') return contestClosing(closes);
  if ((game !== 'golf-solitaire' && game !== 'word-golf') || typeof day !== 'string') return null;
  const own = weekdayOf(day, daysFromNow(1));
  // A link can ask for a day at another weekday's difficulty, which is another puzzle.
  return own && own === weekday ? { game, seed: day, weekday: own } : null;
}
