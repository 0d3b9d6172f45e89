import { DAY_MS, type Day } from '../engine/calendar.js';
import type { Entry } from './record.js';

/** From least to most: a day shows the most that any of its puzzles has reached. */
export const DAY_STATES = ['unplayed', 'begun', 'finished', 'daily'] as const;
export type DayState = (typeof DAY_STATES)[number];

/** How far the reader has come with each seed. */
export function dayStates(entries: Entry[]): Map<string, DayState> {
  const states = new Map<string, DayState>();
  for (const { name, record } of entries) {
    if (name.seed === null || record.begun === null) continue;
    const state = record.first ? (record.daily ? 'daily' : 'finished') : 'begun';
    const known = states.get(name.seed) ?? 'unplayed';
    if (DAY_STATES.indexOf(state) > DAY_STATES.indexOf(known)) states.set(name.seed, state);
  }
  return states;
}

/** Runs of days with a finished daily. The current one lasts until a whole day has been missed. */
export function streaks(states: Map<string, DayState>, today: Day): { current: number; longest: number } {
  // A day is parsed as UTC, in which all days are equally long.
  const numberOf = (day: Day): number => Date.parse(day) / DAY_MS;
  const days = [...states].flatMap(([day, state]) => (state === 'daily' && numberOf(day)) || []);
  const runs = new Map<number, number>();
  let longest = 0;
  for (const day of days.sort((a, b) => a - b)) {
    const run = (runs.get(day - 1) ?? 0) + 1;
    runs.set(day, run);
    longest = Math.max(longest, run);
  }
  return { current: runs.get(numberOf(today)) ?? runs.get(numberOf(today) - 1) ?? 0, longest };
}
