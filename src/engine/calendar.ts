/** A calendar day as YYYY-MM-DD. It has no time or zone, so a change of the clocks cannot touch it. */
export type Day = string;

export const WEEKDAYS = ['monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday', 'sunday'] as const;
export type Weekday = (typeof WEEKDAYS)[number];

export const HOUR_MS = 3_600_000;
export const DAY_MS = 24 * HOUR_MS;

/** The day with these numbers, or null if the calendar has none. Months count from 1. */
export function dayOf(year: number, month: number, date: number): Day | null {
  const padded = (part: number, digits: number): string => String(part).padStart(digits, '0');
  const day = `${padded(year, 4)}-${padded(month, 2)}-${padded(date, 2)}`;
  return isDay(day) ? day : null;
}

export function isDay(text: string): boolean {
  // Some engines take 30 February for a day in March, and guess at a bad date that has no time.
  return /^\d{4}-\d\d-\d\d$/.test(text) && new Date(`${text}T00:00Z`).getUTCDate() === Number(text.slice(8));
}

export function addDays(day: Day, count: number): Day {
  return new Date(Date.parse(day) + count * DAY_MS).toISOString().slice(0, 10);
}

export function weekdayOf(day: Day): Weekday {
  return WEEKDAYS[(new Date(day).getUTCDay() + 6) % 7];
}

/** A date's own weekday, and for any other seed the middle of the week. */
export function defaultWeekday(seed: string): Weekday {
  return isDay(seed) ? weekdayOf(seed) : 'wednesday';
}
