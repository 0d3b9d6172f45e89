import { DAY_MS, type Day, WEEKDAYS, addDays, weekdayOf } from '../engine/calendar.js';
import type { TimeZone } from '../engine/time-zone.js';
import type { Entry, GameRecord } from './record.js';
import { dailiesUpTo } from './streaks.js';
import { sum } from './totals.js';

export interface Week {
  first: Day;
  /** One for each of its days. Null where no daily was finished. */
  scores: (number | null)[];
  played: number;
  total: number;
}

/** The first day of a day's week. `weekStart` is 1 for Monday and 7 for Sunday. */
export function firstOfWeek(day: Day, weekStart: number): Day {
  return addDays(day, -((WEEKDAYS.indexOf(weekdayOf(day)) + 8 - weekStart) % 7));
}

/** Each day's score up to today, from the daily that was finished first. */
export function dailyScores(
  entries: Entry[],
  zone: TimeZone,
  today: Day,
  scoreOf: (record: GameRecord) => number,
): Map<Day, number> {
  const earliest = new Map<Day, GameRecord>();
  const finishedAt = (record?: GameRecord): number => record?.first?.at ?? Infinity;
  for (const { day, entry } of dailiesUpTo(today, entries, zone)) {
    if (finishedAt(entry.record) < finishedAt(earliest.get(day))) earliest.set(day, entry.record);
  }
  return new Map([...earliest].map(([day, record]) => [day, scoreOf(record)]));
}

export function weekFrom(first: Day, scores: Map<Day, number>): Week {
  const week = WEEKDAYS.map((_, i) => scores.get(addDays(first, i)) ?? null);
  const played = week.filter((score) => score !== null);
  return { first, scores: week, played: played.length, total: sum(played) };
}

/** As in a tournament, a fuller card comes before any score. Of equal weeks the earlier stands. */
export function bestWeek(scores: Map<Day, number>, weekStart: number): Week | null {
  // By number, since years of days are slow to step through as texts. Day 0 was a Thursday.
  const weeks: Record<number, { day: Day; played: number; total: number }> = {};
  for (const [day, score] of scores) {
    const week = (weeks[Math.floor((Date.parse(day) / DAY_MS + 4 - weekStart) / 7)] ??= { day, played: 0, total: 0 });
    week.played++;
    week.total += score;
  }
  const [best] = Object.values(weeks).sort((a, b) => b.played - a.played || a.total - b.total);
  return best ? weekFrom(firstOfWeek(best.day, weekStart), scores) : null;
}
