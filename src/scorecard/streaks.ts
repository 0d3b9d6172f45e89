// Which days a reader has played. Readers travel, so what was played in one zone must count the same in any other.
import { DAY_MS, type Day, HOUR_MS, isDay } from '../engine/calendar.js';
import { type TimeZone, untilTomorrow } from '../engine/time-zone.js';
import { EARLY, type Entry, LATE, ON_THE_DAY } from './record.js';

/** From least to most: a day shows the most that any of its puzzles has reached. */
export const DAY_STATES = ['unplayed', 'begun', 'finished', 'daily'] as const;
export type DayState = (typeof DAY_STATES)[number];

export interface Streaks {
  /** The run of days with a finished daily. It lasts until a whole day has been missed. */
  current: number;
  longest: number;
  /** The days of a streak that has just ended, and 0 once the reader has begun another daily. */
  ended: number;
}

/** By this time of a date in UTC it has begun in Samoa, the last place, and is not yet over in New Zealand. */
const BEGUN_EVERYWHERE_MS = 11 * HOUR_MS;

/** The hours by which a zone is ahead of UTC, to the nearest. */
export function offsetOf(zone: TimeZone, now: number): number {
  const midnight = now + untilTomorrow(zone, now);
  return Math.round((Date.parse(zone(midnight)) - midnight) / HOUR_MS) || 0;
}

/** The days whose puzzle a record is, each with `LATE`, `EARLY` or `ON_THE_DAY`. */
function timingsOf({ name, record }: Entry, zone: TimeZone): [day: Day, when: number][] {
  const { begun, daily, followsDays, scheduled } = record;
  if (begun === null) return [];
  const days = Object.entries(scheduled);
  if (name.seed && isDay(name.seed)) {
    const early = followsDays && begun < Date.parse(name.seed) + BEGUN_EVERYWHERE_MS;
    days.push([name.seed, daily ? ON_THE_DAY : early ? EARLY : LATE]);
  } else if (daily && days.length === 0) {
    // Version 1.0 stored no scheduled day. A daily's day is that of its first move.
    days.push([zone(begun), ON_THE_DAY]);
  }
  return days;
}

/** The days whose puzzle a record is, each with whether it counts in a streak once it is finished. */
export function daysOf(entry: Entry, zone: TimeZone): [day: Day, counts: boolean][] {
  return timingsOf(entry, zone).map(([day, when]) => [day, when !== LATE]);
}

/** How far the reader has come with each day. */
export function dayStates(entries: Entry[], zone: TimeZone): Map<Day, DayState> {
  const states = new Map<Day, DayState>();
  for (const entry of entries) {
    for (const [day, counts] of daysOf(entry, zone)) {
      const state = entry.record.first ? (counts ? 'daily' : 'finished') : 'begun';
      if (DAY_STATES.indexOf(state) > DAY_STATES.indexOf(states.get(day) ?? 'unplayed')) states.set(day, state);
    }
  }
  return states;
}

/** A record, as the daily of one day. */
interface Daily {
  day: Day;
  /** Its number, since years of days are slow to step through as texts. */
  number: number;
  early: boolean;
  entry: Entry;
}

/**
 * The dailies that have been begun and whose date has come, in order. A reader who flies back over the date line has
 * seen a date or two that are still ahead of them.
 */
export function dailiesUpTo(today: Day, entries: Entry[], zone: TimeZone): Daily[] {
  const dailies: Daily[] = [];
  const hasComeSomewhere = (day: Day, { record: { begun } }: Entry): boolean =>
    begun !== null && begun > Date.parse(day) - DAY_MS && zone(begun) <= today;
  let reached = today;
  for (const entry of entries) {
    for (const [day, when] of timingsOf(entry, zone)) {
      if (when !== LATE) dailies.push({ day, number: Date.parse(day) / DAY_MS, early: when === EARLY, entry });
      if (when === ON_THE_DAY && day > reached && hasComeSomewhere(day, entry)) reached = day;
    }
  }
  return dailies.filter(({ day }) => day <= reached).sort((a, b) => a.number - b.number);
}

/** Where a reader was on a day. Either of `at` and `offset` may be unknown. */
interface Sighting {
  day: Day;
  at: number | null;
  offset: number | null;
}

function sightingOf({ day, early, entry: { record } }: Daily): Sighting {
  return { day, at: early ? null : record.begun, offset: record.offset };
}

/** Whether a journey east took away the one date between two others, so that the reader cannot have missed it. */
function flewOver(before: Sighting, after: Sighting, zone: TimeZone): boolean {
  if (before.offset !== null && after.offset !== null && after.offset - before.offset > 12) return true;
  if (before.at === null || after.at === null) return false;
  // At home too a date can pass in under 24 hours, when the clocks go forward.
  const atHome = zone(before.at) === before.day && zone(after.at) === after.day;
  return !atHome && after.at > before.at && after.at - before.at < DAY_MS;
}

export function streaksOf(entries: Entry[], zone: TimeZone, now: number): Streaks {
  const today = zone(now);
  const dailies = dailiesUpTo(today, entries, zone);
  let [run, longest] = [0, 0];
  let last: Daily | undefined;
  for (const daily of dailies.filter(({ entry }) => entry.record.first)) {
    const step = daily.number - (last?.number ?? -Infinity);
    if (step === 0) continue;
    const follows = step === 1 || (step === 2 && last && flewOver(sightingOf(last), sightingOf(daily), zone));
    run = follows ? run + 1 : 1;
    longest = Math.max(longest, run);
    last = daily;
  }
  if (!last) return { current: 0, longest: 0, ended: 0 };

  const daysSince = Date.parse(today) / DAY_MS - last.number;
  const stands =
    daysSince <= 1 ||
    (daysSince === 2 && flewOver(sightingOf(last), { day: today, at: now, offset: offsetOf(zone, now) }, zone));
  // An unfinished daily on the day after is how the streak was lost, and no new start.
  const begunSince = dailies[dailies.length - 1].number > last.number + 1;
  return { current: stands ? run : 0, longest, ended: stands || begunSince ? 0 : run };
}
