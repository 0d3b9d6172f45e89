// The replaced days that readers would not get from the code on offer, and why.
import type { Day } from '../../engine/calendar.js';
import { SCHEDULE_LIMIT } from '../../play/schedule.js';
import { readSettings } from '../../play/settings.js';
import { type Series, seriesOf } from '../games.js';
import { type Entries, inOrder, readDay, scheduleText } from '../schedule/entries.js';
import type { Work } from '../work/work.js';
import type { Choices } from './choices.js';

export interface LeftOut {
  series: Series;
  days: Day[];
  reason: string;
  /** Whether the code of that series' daily would have them. */
  inDaily: boolean;
}

type Cause = Pick<LeftOut, 'reason' | 'inDaily'>;

function causeOf(choices: Choices, series: Series, entries: Entries): (day: Day) => Cause | null {
  if (series !== seriesOf(choices.game, choices.words)) {
    return () => ({ reason: 'Each game, and each language of words, has a code of its own.', inDaily: true });
  }
  const { seed, since } = readSettings({ seed: choices.seed, since: choices.since });
  const isTooLong = choices.puzzle === 'daily' && scheduleText(entries).length > SCHEDULE_LIMIT;
  return (day) => {
    if (choices.puzzle !== 'daily' && !(choices.puzzle === 'fixed' && day === seed)) {
      return { reason: 'Only the code of the daily holds the schedule.', inDaily: true };
    }
    if (isTooLong) return { reason: 'The schedule is more than a page can take. Remove old days.', inDaily: false };
    const { fault } = readDay(series, entries[day]);
    if (fault) return { reason: fault, inDaily: false };
    const isEarly = choices.puzzle === 'daily' && since !== null && day < since;
    return isEarly ? { reason: 'The archive starts later, on your first day.', inDaily: false } : null;
  };
}

export function leftOutOf({ schedules, embed }: Work): LeftOut[] {
  const groups = new Map<string, LeftOut>();
  for (const [series, entries] of Object.entries(schedules) as [Series, Entries][]) {
    const causeOn = causeOf(embed, series, entries);
    for (const [day] of inOrder(entries)) {
      const cause = causeOn(day);
      if (!cause) continue;
      const key = `${series} ${cause.reason}`;
      const group = groups.get(key) ?? { series, days: [], ...cause };
      group.days.push(day);
      groups.set(key, group);
    }
  }
  return [...groups.values()];
}
