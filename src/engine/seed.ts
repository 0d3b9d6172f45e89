import { type Weekday, WEEKDAYS } from './calendar.js';
import { readDate } from './read-date.js';
import { type Fault, type Reading, cutShort, oneLine, readText, refusal, unwrap } from './reading.js';
import { TEXT_LIMIT } from './values.js';

export const SEED_LIMIT = TEXT_LIMIT;

/** Reads a seed as text, in lower case, whatever it looks like. */
export function readTextSeed(given: unknown): Reading<string> {
  const { value: text, problem } = readText(given, SEED_LIMIT);
  if (problem) return { problem };
  // A lone surrogate would not survive a link.
  const value = unwrap(text)
    .toLowerCase()
    .normalize()
    .replace(/\p{Cs}/gu, '\ufffd');
  return value.length > SEED_LIMIT ? refusal('too-long', text, { size: value.length, limit: SEED_LIMIT }) : { value };
}

/**
 * Reads a seed as a date, which it gives as YYYY-MM-DD, or else as text. A would-be date that names no one day gives both
 * a text seed and a problem. A seed that is too long, or is no text, gives only a problem.
 */
export function readSeed(given: unknown): { value?: string; problem?: Fault } {
  const { value, problem } = readTextSeed(given);
  if (problem) return { problem };
  const date = readDate(value);
  if (!date.problem) return date;
  const { code } = date.problem;
  return code === 'not-a-date' ? { value } : { value, ...refusal(code, String(given), { playsAsText: true }) };
}

/** A seed as a dateline or a shared text shows it. A link can put anything in a seed. */
export function shownSeed(seed: string): string {
  const line = oneLine(seed);
  return line.length > 40 ? cutShort(line, 39) : line;
}

export function readWeekday(text: string): Reading<Weekday> {
  const name = unwrap(text)
    .toLowerCase()
    .replace(/\.$/, '')
    .replace(/^weds$/, 'wed');
  const value = /^[0-7]$/.test(name)
    ? WEEKDAYS[(Number(name) + 6) % 7]
    : WEEKDAYS.find((weekday) => name.length > 1 && weekday.startsWith(name));
  return value ? { value } : refusal('not-a-weekday', text);
}
