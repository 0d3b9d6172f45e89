// The field: how a site's other readers did on a puzzle.
import type { Wording } from '../engine/faults.js';
import { readJson } from '../engine/read-json.js';
import { type Reading, cutShort, unwrap } from '../engine/reading.js';
import { isAbsent, isObject } from '../engine/values.js';
import { sum } from '../scorecard/totals.js';

/** How many readers had each score. */
export type Field = Map<number, number>;

/** Where one score stands in a field. */
export interface Place {
  readers: number;
  /** How many did worse, and how many as well. */
  behind: number;
  level: number;
}

/** One bar of the chart: the readers whose score is `from` to `to`. */
export interface Band {
  from: number;
  to: number;
  readers: number;
}

const FIELD_LIMIT = 20_000;
const MOST_BANDS = 24;

export const FIELD_FAULTS: Wording = {
  'not-a-field': () => 'This is not a field. Give each score with its count of readers, such as {"0": 120, "1": 85}.',
  'not-a-score': () => 'This is not a score. Use the cards left or the total strokes, from 0 to 999.',
  'not-readers': () => 'This is not a count of readers. Use a whole number from 0.',
};

/** A database may hand a count over as text. */
function wholeNumber(given: unknown, digits: number): number | null {
  const text = typeof given === 'string' || typeof given === 'number' ? unwrap(`${given}`) : '';
  return /^\d+$/.test(text) && text.length <= digits ? Number(text) : null;
}

/** Null where none is given, or it counts nobody. */
export function readField(given: unknown): Reading<Field | null> {
  if (isAbsent(given)) return { value: null };
  const { value, problem } = readJson(given, FIELD_LIMIT);
  if (problem) return { problem };
  // PHP writes the counts of the scores from 0 up as a list, and none at all as an empty one.
  const isTable = Array.isArray(value) || (isObject(value) && !(Symbol.iterator in value));
  if (!isTable) return { problem: { code: 'not-a-field' } };
  const field: Field = new Map();
  for (const [key, count] of Object.entries(value)) {
    const [score, readers] = [wholeNumber(key, 3), wholeNumber(count, 12)];
    if (score === null || readers === null) {
      const cause = { code: score === null ? 'not-a-score' : 'not-readers' };
      return { problem: { code: 'within', place: cutShort(key), cause } };
    }
    if (readers > 0) field.set(score, readers + (field.get(score) ?? 0));
  }
  return { value: field.size > 0 ? field : null };
}

function readersFrom(field: Field, from: number, to: number): number {
  return sum([...field].map(([score, readers]) => (score >= from && score <= to ? readers : 0)));
}

export function placeIn(field: Field, score: number): Place {
  return {
    readers: readersFrom(field, 0, Infinity),
    behind: readersFrom(field, score + 1, Infinity),
    level: field.get(score) ?? 0,
  };
}

/** Bands of one width, from the best score to the worst, the reader's own included. */
export function bandsOf(field: Field, score: number): Band[] {
  const scores = [score, ...field.keys()];
  const [best, worst] = [Math.min(...scores), Math.max(...scores)];
  const width = Math.ceil((worst - best + 1) / MOST_BANDS);
  const bands: Band[] = [];
  for (let from = best; from <= worst; from += width) {
    const to = Math.min(from + width - 1, worst);
    bands.push({ from, to, readers: readersFrom(field, from, to) });
  }
  return bands;
}
