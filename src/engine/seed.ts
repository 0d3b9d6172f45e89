import { MONTHS, type Weekday, WEEKDAYS, dayOf, isDay, weekdayOf } from './calendar.js';
import { type Reading, quote, unwrap } from './reading.js';

export const SEED_LIMIT = 1000;

// A date may have a day name before it and a time of day after it. Both are dropped: the day as written counts.
const DAY_NAME = /^(?:mon|tue|wed|thu|fri|sat|sun)(?:s|r|rs)?(?:day|nesday|urday)?\b\.?,? ?/;
const TIME = /(?:t|,? (?:at )?)\d\d?:\d\d[\d:.,]*(?: ?[ap]\.?m\.?)?(?: ?[a-z]{1,4})?(?: ?[+-][\d:]+)?(?: \(.*\))?$/;
const YEAR_FIRST = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)\.?$/;
const YEAR_LAST = /^(\d\d?)[-/.](\d\d?)[-/.](\d{4}|\d\d)$/;
const MONTH_THEN_DATE = /^(?<month>[a-z]{3,})\.? (?<date>\d\d?)(?:st|nd|rd|th)?(?:, ?| )(?<year>\d{4})$/;
const DATE_THEN_MONTH = /^(?<date>\d\d?)(?:st|nd|rd|th|\.)?[ -](?:of )?(?<month>[a-z]{3,})\.?,?[ -](?<year>\d{4})$/;

/** The year, month and date that a text spells, whether or not the calendar has that day. */
function dateParts(text: string): number[] | 'ambiguous' | null {
  const bare = text.replace(/\s+/g, ' ').replace(DAY_NAME, '').replace(TIME, '');
  const numbers = YEAR_FIRST.exec(bare);
  if (numbers) return numbers.slice(1).map(Number);
  // Even 25/03/2026 is refused: a site that writes dates so would get the daily on some days and not on others.
  if (YEAR_LAST.test(bare)) return 'ambiguous';
  const named = (MONTH_THEN_DATE.exec(bare) ?? DATE_THEN_MONTH.exec(bare))?.groups;
  const month = named ? MONTHS.findIndex((name) => name.startsWith(named.month)) + 1 : 0;
  return named && month ? [Number(named.year), month, Number(named.date)] : null;
}

/**
 * Reads a seed as a date, which it gives as YYYY-MM-DD, or else as text, in lower case. A would-be date that names no
 * one day gives both a text seed and a problem. A seed that is too long gives only a problem.
 */
export function readSeed(text: string): { value?: string; problem?: string } {
  // A lone surrogate would not survive a link.
  const value = unwrap(text)
    .toLowerCase()
    .normalize()
    .replace(/\p{Cs}/gu, '\ufffd');
  if (value.length > SEED_LIMIT) {
    return { problem: `${quote(text)} has ${value.length} characters. Use at most ${SEED_LIMIT}.` };
  }
  const parts = dateParts(value);
  if (!parts) return { value };
  const day = parts !== 'ambiguous' && dayOf(parts[0], parts[1], parts[2]);
  if (day) return { value: day };
  const fault =
    parts === 'ambiguous' ? 'is ambiguous, since either day or month may come first' : 'is an impossible date';
  return { value, problem: `${quote(text)} ${fault}, so it plays as a text seed. Write a date as YYYY-MM-DD.` };
}

export function readWeekday(text: string): Reading<Weekday> {
  const name = unwrap(text)
    .toLowerCase()
    .replace(/\.$/, '')
    .replace(/^weds$/, 'wed');
  const value = /^[0-7]$/.test(name)
    ? WEEKDAYS[(Number(name) + 6) % 7]
    : WEEKDAYS.find((weekday) => name.length > 1 && weekday.startsWith(name));
  if (value) return { value };
  return {
    problem: `${quote(text)} is not a weekday. Use an English name such as Monday or Mon, or 1 to 7 from Monday.`,
  };
}

export function defaultWeekday(seed: string): Weekday {
  return isDay(seed) ? weekdayOf(seed) : 'wednesday';
}
