import type { Day } from '../engine/calendar.js';
import type { TimeZone } from '../engine/time-zone.js';
import { EARLY, type GameRecord, LATE, ON_THE_DAY } from '../scorecard/record.js';
import { offsetOf } from '../scorecard/streaks.js';
import type { Selection } from './programme.js';

/** When and where an action is taken. */
export interface Occasion {
  now: number;
  zone: TimeZone;
  followsDays: boolean;
  /** In a contest, its last day. */
  closes?: GameRecord['closes'];
}

/** Whether a puzzle has its day from a schedule, and not from its seed. */
function isScheduled({ day, name }: Selection): boolean {
  return !!day && day !== name.seed;
}

/** What a move says of when its puzzle was played. */
export function datingOf(record: GameRecord, selection: Selection, occasion: Occasion): Partial<GameRecord> {
  const { now, zone, followsDays, closes = null } = occasion;
  const [{ day }, today] = [selection, zone(now)];
  const begins = record.begun === null;
  const dating = { followsDays, closes, ...(begins ? { begun: now, offset: offsetOf(zone, now) } : {}) };
  if (!day || !isScheduled(selection)) return { ...dating, daily: begins && day === today };
  const when = day === today ? ON_THE_DAY : day > today && followsDays ? EARLY : LATE;
  return { ...dating, scheduled: { [day]: record.scheduled[day] ?? when } };
}

/** Whether the puzzle's day is that of its first move, or null while none has been made. */
export function wasDaily({ begun, daily, scheduled }: GameRecord, selection: Selection): boolean | null {
  if (begun === null) return null;
  if (!selection.day) return false;
  return isScheduled(selection) ? scheduled[selection.day] === ON_THE_DAY : daily;
}

/** Whether a schedule has put in again, for today, a puzzle that was finished before and has yet to count for it. */
export function isUncreditedRerun(record: GameRecord, selection: Selection, today: Day): boolean {
  return selection.day === today && isScheduled(selection) && !!record.first && !record.scheduled[today];
}
