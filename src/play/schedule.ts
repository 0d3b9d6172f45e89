import type { Day, Weekday } from '../engine/calendar.js';
import { readDate } from '../engine/read-date.js';
import { readJsonAndRepeats } from '../engine/read-json.js';
import { type Fault, type Reading, refusal, unwrap } from '../engine/reading.js';
import { isAbsent, isObject } from '../engine/values.js';
import { type Attributes, type Problem, readSettings } from './settings.js';

/** What takes the place of a day's puzzle. Whatever is null stays as it would have been. */
export interface Replacement<Input> {
  seed: string | null;
  weekday: Weekday | null;
  own: Input | null;
  subtitle: string | null;
}

export interface Schedule<Input> {
  days: Map<Day, Replacement<Input>>;
  problems: Problem[];
}

export const SCHEDULE_LIMIT = 400_000;

/** Each is an event and a line in the console, and one slip may have been copied into thousands of entries. */
const MOST_REPORTS = 50;

const LONGEST_DATE = 200;

const FIELDS = ['seed', 'weekday', 'deal', 'course', 'subtitle'];

/** Reads one game's part of a schedule. A faulty entry is reported by its date, and left out. */
export function readSchedule<Input>(
  given: unknown,
  ownField: 'deal' | 'course',
  readOwn: (given: unknown) => Reading<Input>,
): Schedule<Input> {
  const days = new Map<Day, Replacement<Input>>();
  const { value: entries = [], problem } = readEntries(given);
  const faults = problem ? [problem] : [];
  const seen = new Set<Day>();
  const otherField = ownField === 'deal' ? 'course' : 'deal';
  for (const { key, entry, repeats } of entries) {
    const { value: day, problem: badDay } = readDay(key);
    if (badDay) {
      faults.push(badDay);
      continue;
    }
    const twice = seen.has(day) ? key : repeats.find(([, field]) => field !== otherField)?.at(-1);
    const { value, problem: cause } =
      twice === undefined ? readEntry(entry, ownField, readOwn) : refusal('given-twice', twice);
    seen.add(day);
    if (cause) {
      // Of two entries for a day, neither is known to be the one that was meant.
      days.delete(day);
      faults.push(within(day, cause));
    } else if (Object.values(value).some((part) => part !== null)) {
      days.set(day, value);
    }
  }
  const count = faults.splice(MOST_REPORTS).length;
  if (count > 0) faults.push({ code: 'more-faults', count });
  return { days, problems: faults.map((fault) => ({ source: 'schedule', fault })) };
}

function within(place: string, cause: Fault): Fault {
  return { code: 'within', place, cause };
}

interface WrittenEntry {
  key: string;
  entry: unknown;
  /** The path of each key that the text has twice: this date, or one within its entry. */
  repeats: string[][];
}

function readEntries(given: unknown): Reading<WrittenEntry[]> {
  if (isAbsent(given)) return { value: [] };
  const { value, problem } = readJsonAndRepeats(given, SCHEDULE_LIMIT);
  if (problem) return { problem };
  const { parsed, repeats } = value;
  // A Map would pass for an empty schedule.
  if (!isObject(parsed) || Symbol.iterator in parsed) return { problem: { code: 'not-a-schedule' } };
  const entries = new Map<string, WrittenEntry>();
  for (const [key, entry] of Object.entries(parsed)) entries.set(key, { key, entry, repeats: [] });
  for (const path of repeats) entries.get(path[0])?.repeats.push(path);
  return { value: [...entries.values()] };
}

function readDay(key: string): Reading<Day> {
  return key.length > LONGEST_DATE ? refusal('not-a-date', key) : readDate(key);
}

function readEntry<Input>(
  entry: unknown,
  ownField: string,
  readOwn: (given: unknown) => Reading<Input>,
): Reading<Replacement<Input>> {
  const fields = entry ?? {};
  if (!isObject(fields)) return { problem: { code: 'not-an-entry', choices: FIELDS } };
  const attributes: Attributes = {};
  for (const [key, value] of Object.entries(fields)) {
    const field = unwrap(key).toLowerCase();
    if (!FIELDS.includes(field)) return refusal('unknown-choice', key, { choices: FIELDS });
    if (field in attributes) return refusal('given-twice', key);
    attributes[field] = value;
  }
  const { seed, weekday, subtitle, problems } = readSettings(attributes);
  if (problems.length > 0) {
    const [{ source, fault }] = problems;
    // Here a would-be date does not play as a text seed: the entry is left out, like any other that is faulty.
    return { problem: within(source, { ...fault, playsAsText: false }) };
  }
  const own: Reading<Input | null> = isAbsent(attributes[ownField]) ? { value: null } : readOwn(attributes[ownField]);
  if (own.problem) return { problem: within(ownField, own.problem) };
  return { value: { seed, weekday, own: own.value, subtitle } };
}
