// The readers of a course's smallest parts. Each gives its value, or throws the fault to `reading`.
import { type Fault, type Reading, cutShort, unwrap } from '../reading.js';
import { isObject } from '../values.js';
import { type WordLanguage, isSpeltIn } from './language.js';
import { plainCapitals } from './spelling.js';

export type Fields = Record<string, unknown>;

/** Why a slot is bound as it is. */
export type Bound = 'hole-length' | 'before-cup' | 'on-green' | 'on-fairway';

/** No longer word fits on any hole. */
const LONGEST_WORD = 46;

const BETWEEN_WORDS = /[\s,;/→]|[-=]?>/u;

/** Carries the first fault out of the nested readers. */
class Stop extends Error {
  constructor(readonly fault: Fault) {
    super();
  }
}

export function stop(fault: Fault): never {
  throw new Stop(fault);
}

/** Runs the readers, and marks their fault with the particulars that they do not know. */
export function reading<Value>(read: () => Value, particulars?: Partial<Fault>): Reading<Value> {
  try {
    return { value: read() };
  } catch (error) {
    // An object from a page's script can throw from a getter.
    return { problem: { ...(error instanceof Stop ? error.fault : { code: 'course-unreadable' }), ...particulars } };
  }
}

/** Stops at a value of the wrong kind, and notes what was found. */
export function refuse(code: string, place: string, found: unknown, particulars?: Partial<Fault>): never {
  const fault: Fault = { code, place, ...particulars };
  if (typeof found === 'string') fault.given = cutShort(found);
  else if (Array.isArray(found)) fault.items = found.length;
  else if (typeof found === 'number' || typeof found === 'boolean') fault.literal = `${found}`;
  else if (found !== undefined && found !== null) fault.type = typeof found;
  stop(fault);
}

/** An object's fields under their known names, whatever their case. One that is null counts as left out. */
export function fields(input: unknown, place: string, choices: string[]): Fields {
  if (!isObject(input)) refuse('not-fields', place, input, { choices });
  const found: Fields = {};
  for (const [key, value] of Object.entries(input)) {
    if (value === null || value === undefined) continue;
    const field = choices.find((name) => name.toLowerCase() === unwrap(key).toLowerCase());
    if (!field) refuse('unknown-field', place, key, { choices });
    if (field in found) refuse('field-twice', place, field);
    found[field] = value;
  }
  return found;
}

export function whole(input: unknown, place: string, least: number, most: number, bound?: Bound): number {
  // Forms and spreadsheets give their numbers as text.
  const value = typeof input === 'string' && /^\d+$/.test(unwrap(input)) ? Number(unwrap(input)) : input;
  // Adding zero turns −0 into 0.
  if (typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most) return value + 0;
  refuse('not-in-range', place, input, { least, most, bound });
}

export function letters(input: unknown, place: string, language: WordLanguage, most = 1): string {
  const typed = typeof input === 'string' ? unwrap(input) : '';
  // Each letter may have a loose accent.
  const text = typed.length <= 2 * most ? typed.normalize().toUpperCase() : '';
  if (text.length <= most && isSpeltIn(language, text)) return text;
  refuse('not-letters', place, input, { most, alphabet: language.alphabet });
}

/** Words as the rules read them, from a list or from one text. */
export function words(input: unknown, place: string, language: WordLanguage): string[] {
  const list = typeof input === 'string' ? input.split(BETWEEN_WORDS).filter(Boolean) : input;
  if (!Array.isArray(list)) refuse('not-words', place, input);
  return [...list].map((item: unknown) => {
    // Each letter may have a loose accent.
    const word =
      typeof item === 'string' && item.length <= 2 * LONGEST_WORD ? plainCapitals(unwrap(item), language) : '';
    if (word.length < 2 || word.length > LONGEST_WORD || !isSpeltIn(language, word))
      refuse('bad-word', place, item, { most: LONGEST_WORD, alphabet: language.alphabet });
    return word;
  });
}
