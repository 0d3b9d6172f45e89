// What the desk says once a day has changed.
import type { Day } from '../../engine/calendar.js';
import { today } from '../desk.js';
import { type Series, seriesName } from '../games.js';
import { inFull } from '../wording.js';

export function replacedNotice(series: Series, day: Day): string {
  const late = day <= today() ? ' That day is out already: readers who have played it keep their scores.' : '';
  return `${seriesName(series)} is replaced for ${inFull(day)}.${late} To publish it, copy the code from Embed.`;
}

export function restoredNotice(series: Series, day: Day): string {
  return `${inFull(day)} has its ordinary ${seriesName(series)} again.`;
}
