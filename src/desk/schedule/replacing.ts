// The changes that put another puzzle in a day's place, or take it out again.
import type { Day } from '../../engine/calendar.js';
import type { Series } from '../games.js';
import { type Work, put } from '../work/work.js';
import { puzzleOn, readDay } from './entries.js';

/** Letters alone, so that as a seed it is never read as a date. */
export function freshName(): string {
  return String.fromCharCode(...crypto.getRandomValues(new Uint8Array(8)).map((byte) => 97 + (byte % 26)));
}

export function dealAgain(work: Work, series: Series, day: Day): void {
  const stored = work.schedules[series]?.[day];
  const { weekday } = puzzleOn(series, day, readDay(series, stored).entry, work.embed);
  // The name of a themed round goes with it.
  const subtitle = stored?.course || stored?.deal ? undefined : stored?.subtitle;
  put(work, { kind: 'day', series, day, entry: { seed: freshName(), weekday, subtitle } });
}

export function restore(work: Work, series: Series, day: Day): void {
  Reflect.deleteProperty(work.schedules[series] ?? {}, day);
}

export function rename(work: Work, series: Series, day: Day, name: string): void {
  put(work, { kind: 'day', series, day, entry: { ...work.schedules[series]?.[day], subtitle: name || undefined } });
}
