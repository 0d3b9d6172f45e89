import type { Weekday } from '../../engine/calendar.js';
import { type Reading, quote, readChoice, unwrap } from '../../engine/reading.js';
import { readSeed, readWeekday } from '../../engine/seed.js';
import type { GameError } from './events.js';
import { type TimeZone, readTimeZone, readersZone } from './time-zone.js';

/** By attribute name. A framework may have set a property to anything. */
export type Attributes = Record<string, unknown>;

export interface Settings<Input = unknown> {
  seed: string | null;
  weekday: Weekday | null;
  random: boolean;
  zone: TimeZone;
  theme: 'light' | 'dark' | 'auto';
  storage: boolean;
  shareUrl: string | null;
  /** The site's own deal or course, good or bad. */
  own: Reading<Input> | null;
  problems: GameError[];
}

export function readAddress(text: string): Reading<string> {
  const address = unwrap(text);
  try {
    if (/^https?:\/\//i.test(address)) return { value: new URL(address).href };
  } catch {
    // Not an address after all.
  }
  return { problem: `${quote(text)} is not a web address. Use a whole one, which starts with https:// or http://.` };
}

function isAbsent(given: unknown): boolean {
  return given === undefined || given === null || (typeof given === 'string' && !unwrap(given));
}

function asText(given: unknown): string {
  try {
    return String(given);
  } catch {
    // An object with no prototype has no text.
    return String({});
  }
}

/** Reads every attribute. A bad one gives its default and a problem. */
export function readSettings<Input>(
  attributes: Attributes,
  readOwn: (given: unknown) => Reading<Input>,
): Settings<Input> {
  const problems: GameError[] = [];
  const read = <Value>(source: string, reader: (text: string) => { value?: Value; problem?: string }): Value | null => {
    if (isAbsent(attributes[source])) return null;
    const { value, problem } = reader(asText(attributes[source]));
    if (problem) problems.push({ source, message: `${source}: ${problem}` });
    return value ?? null;
  };
  const choice = <Choice extends string>(source: string, ...choices: Choice[]): Choice | null =>
    read(source, (text) => readChoice(text, choices));

  const own = attributes.deal ?? attributes.course;
  return {
    seed: read('seed', readSeed) || null,
    weekday: read('weekday', readWeekday),
    random: choice('shuffle', 'winnable', 'random') === 'random',
    zone: read('timezone', readTimeZone) ?? readersZone,
    theme: choice('theme', 'light', 'dark', 'auto') ?? 'auto',
    // A site that waits for consent must not get storage by a slip, so here an empty value is not an absent one.
    storage: (attributes.storage ?? null) === null || choice('storage', 'on', 'off') === 'on',
    shareUrl: read('share-url', readAddress),
    own: isAbsent(own) ? null : readOwn(own),
    problems,
  };
}
