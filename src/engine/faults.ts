// The English for faults that both games share. A parser gives only a code and its particulars.
import { type Fault, quote } from './reading.js';

/** For each code, a message that says what is wrong and what would be right. */
export type Wording = Record<string, (fault: Fault) => string>;

/** The text at fault, in quotes. */
export function shown({ given = '' }: Fault): string {
  return quote(given);
}

/** The end of a sentence about a text or an object that is too large. */
export function tooLarge({ size, limit }: Fault): string {
  return size ? `has ${size} characters. Use at most ${limit}.` : `is too large. Use at most ${limit} characters.`;
}

function either({ choices = [] }: Fault): string {
  return `${choices.slice(0, -1).join(', ')} or ${choices.at(-1)}`;
}

function badDate(fault: Fault, reason: string): string {
  return `${shown(fault)} ${reason}${fault.playsAsText ? ', so it plays as a text seed' : ''}. Write a date as YYYY-MM-DD.`;
}

const SHARED: Wording = {
  'not-text': () => 'This is a list or an object. Use text.',
  'too-long': (fault) => `${shown(fault)} ${tooLarge(fault)}`,
  'too-large': (fault) => `This ${tooLarge(fault)}`,
  'not-json': ({ detail }) => `This is not valid JSON (${detail}).`,
  unreadable: () => 'This cannot be read. Use plain JSON.',
  'unknown-choice': (fault) => `${shown(fault)} is not known. Use ${either(fault)}.`,

  'not-a-date': (fault) => badDate(fault, 'is not a date'),
  'ambiguous-date': (fault) => badDate(fault, 'is ambiguous: day or month may come first'),
  'impossible-date': (fault) => badDate(fault, 'is an impossible date'),
  'unclear-date': (fault) => badDate(fault, 'looks like a date, but its parts are not plainly set apart'),
  'short-year': (fault) => badDate(fault, 'looks like a date, but its year does not have four digits'),
  'unknown-month': (fault) =>
    badDate(fault, 'looks like a date, but its month is not named in a language that we have'),

  'not-a-weekday': (fault) => `${shown(fault)} is not a weekday. Use an English name such as Monday, or 1 to 7.`,
  'not-a-zone': (fault) => `${shown(fault)} is not a time zone. Use UTC, or Area/City such as Europe/London.`,
  'not-an-address': (fault) => `${shown(fault)} is not a web address. Start it with https:// or http://.`,
  'not-a-language': (fault) => `${shown(fault)} is not the code of a language. Use one such as en, es or fr.`,
  'not-a-count': (fault) => `${shown(fault)} is not a number of days. Use a whole number from 0, such as 7.`,
  'no-contest': () => 'This is a contest’s last day, and hides no answers by itself. Set assists="off" too.',

  'not-a-schedule': () => 'This is not a schedule. Write it as {"2027-02-14": {"seed": "roses"}}.',
  'not-an-entry': (fault) => `Use an object with any of ${either(fault)}.`,
  'given-twice': (fault) => `${shown(fault)} is there twice. Give it once.`,
  'more-faults': ({ count }) => `${count} more entries are left out.`,
};

/** A fault in English. A game passes the `wording` of its own codes. */
export function explainFault(fault: Fault, wording: Wording = {}): string {
  if (fault.cause) return `${fault.place}: ${explainFault(fault.cause, wording)}`;
  return (wording[fault.code] ?? SHARED[fault.code])?.(fault) ?? fault.code;
}
