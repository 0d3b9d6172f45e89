import { TEXT_LIMIT, UNWRAPPED } from './values.js';

/** Why something from outside cannot be used. It is plain data, which the tables in the `faults` modules put in words. */
export interface Fault {
  code: string;
  /** Where it lies in the value: a field's path, a date, or the number of a card. */
  place?: string | number;
  /** The text at fault, cut short. */
  given?: string;
  /** What would be right, where that is one of a few words. */
  choices?: readonly string[];
  /** The fault of the part at `place`. */
  cause?: Fault;
  [particular: string]: unknown;
}

/** What became of something from outside: a typed value, or a fault. */
export type Reading<Value> = { value: Value; problem?: undefined } | { value?: undefined; problem: Fault };

/** The most characters that a site's own `deal` or `course` may have. */
export const OWN_PUZZLE_LIMIT = 20_000;

/** Wrapping and loose accents do not count towards a limit, so a text is given this much more until it is tidied. */
const UNTIDY_ROOM = 3000;

/** Drops the spaces and curly quotes that an editor leaves around a value. */
export function unwrap(text: string): string {
  const from = text.search(UNWRAPPED);
  if (from < 0) return '';
  let to = text.length;
  while (!UNWRAPPED.test(text[to - 1])) to--;
  return text.slice(from, to);
}

/** A text of at most `most` characters and an ellipsis. No character is cut in half. */
export function cutShort(text: string, most = 60): string {
  return text.length > most ? `${text.slice(0, most).replace(/\p{Cs}$/u, '')}…` : text;
}

/** A text with no line break, control character or override of its direction. */
export function oneLine(text: string): string {
  return text.replace(/[\p{Cc} \u2028-\u202e\u2066-\u2069]+/gu, ' ').trim();
}

/** A value as a message shows it: in quotes, on one line, and cut short. */
export function quote(text: string): string {
  return `"${cutShort(text).replace(/[\p{Cc}\u2028\u2029]/gu, ' ')}"`;
}

/** The reading of a text that is at fault. */
export function refusal(
  code: string,
  text: string,
  particulars?: Partial<Fault>,
): { value?: undefined; problem: Fault } {
  return { problem: { code, given: cutShort(text), ...particulars } };
}

/** The text of any value that a program may pass. One far over `limit` is refused before any work is done on it. */
export function readText(given: unknown, limit = TEXT_LIMIT): Reading<string> {
  try {
    // Lists within lists can take for ever to write out.
    if (!Array.isArray(given) || (given.length <= limit && given.every((item) => typeof item !== 'object'))) {
      const text = String(given);
      if (text.length > limit + UNTIDY_ROOM) return refusal('too-long', text, { size: text.length, limit });
      if (text === given || !text.startsWith('[object ')) return { value: text };
    }
  } catch {
    // An object with no prototype has no text.
  }
  return { problem: { code: 'not-text' } };
}

/** Reads one of a few keywords, in any case. */
export function readChoice<Choice extends string>(text: string, choices: readonly Choice[]): Reading<Choice> {
  const wanted = unwrap(text).toLowerCase();
  const value = choices.find((choice) => choice === wanted);
  return value ? { value } : refusal('unknown-choice', text, { choices });
}

const YES = 'on yes y true 1 enable enabled allow allowed granted sí si oui ja an ein sim'.split(' ');
const NO = 'off no n false 0 disable disabled deny denied none non nein aus não nao'.split(' ');

/** Reads `on` or `off`, or another usual word for yes or no. */
export function readSwitch(text: string): Reading<boolean> {
  const word = unwrap(text).toLowerCase().normalize();
  if (YES.includes(word)) return { value: true };
  return NO.includes(word) ? { value: false } : refusal('unknown-choice', text, { choices: ['on', 'off'] });
}
