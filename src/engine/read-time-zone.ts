import { type Day, dayOf } from './calendar.js';
import { type Reading, refusal, unwrap } from './reading.js';
import type { TimeZone } from './time-zone.js';

export function readTimeZone(text: string): Reading<TimeZone> {
  const timeZone = unwrap(text);
  // Browsers take some abbreviations, but not as people mean them: BST is Dhaka.
  if (!/^(utc|gmt)$|\//iu.test(timeZone)) return refusal('not-a-zone', text);
  try {
    const format = new Intl.DateTimeFormat('en-US', { timeZone });
    return {
      value: (time) => {
        const parts = format.formatToParts(time);
        const part = (type: string): number => Number(parts.find((found) => found.type === type)?.value);
        return dayOf(part('year'), part('month'), part('day')) as Day;
      },
    };
  } catch {
    return refusal('not-a-zone', text);
  }
}
