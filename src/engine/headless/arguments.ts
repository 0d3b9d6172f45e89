// A program's arguments are read as the attributes are, but a bad one throws, since no reader is waiting for a game.
import type { Weekday } from '../calendar.js';
import { type Reading, readChoice, unwrap } from '../reading.js';
import { defaultWeekday, readSeed, readWeekday } from '../seed.js';

/** Read as the attributes of the same names are. */
export interface PuzzleOptions {
  seed: string;
  weekday?: string | number;
}

export function demand<Value>(argument: string, reading: Reading<Value>): Value {
  if (reading.problem !== undefined) throw new TypeError(`${argument}: ${reading.problem}`);
  return reading.value;
}

/** One of `choices`, or `fallback` if the argument is absent or empty. */
export function demandChoice<Choice extends string>(
  argument: string,
  given: unknown,
  choices: readonly Choice[],
  fallback?: Choice,
): Choice {
  const text = unwrap(String(given ?? ''));
  return !text && fallback ? fallback : demand(argument, readChoice(text, choices));
}

export function demandList<Item>(
  argument: string,
  list: Item[],
  fits: (item: Item) => boolean,
  wanted: string,
): Item[] {
  if (!Array.isArray(list)) throw new TypeError(`${argument}: use an array.`);
  const index = list.findIndex((item) => !fits(item));
  if (index >= 0) throw new TypeError(`${argument}: the item at index ${index} is not ${wanted}.`);
  return list;
}

export function demandPuzzle(options: PuzzleOptions): { seed: string; weekday: Weekday } {
  // A would-be date that names no day plays as a text seed here too, so that a reported result can be replayed.
  const { value: seed, problem } = readSeed(String(options?.seed ?? ''));
  if (!seed) throw new TypeError(`seed: ${problem ?? 'give a date as YYYY-MM-DD, or any other text.'}`);
  const weekday = unwrap(String(options.weekday ?? ''));
  return { seed, weekday: weekday ? demand('weekday', readWeekday(weekday)) : defaultWeekday(seed) };
}
