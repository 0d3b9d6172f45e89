import { type Weekday, WEEKDAYS } from '../engine/calendar.js';

export type GameName = 'golf-solitaire' | 'word-golf';

export interface SeededName {
  game: GameName;
  seed: string;
  weekday: Weekday;
  /** Solitaire's `shuffle="random"`. */
  random: boolean;
}

/** A site's own deal or course, which is known by a digest. */
export interface OwnName {
  game: GameName;
  seed: null;
  weekday: null;
  digest: string;
}

export type PuzzleName = SeededName | OwnName;

export const KEY_PREFIX = 'golf-games:';

const KEY = /^golf-games:(?:(solitaire)|word):(?:own|([a-z]{3})(-random)?):(.{1,2000})$/s;

export function prefixOf(game: GameName): string {
  return KEY_PREFIX + (game === 'word-golf' ? 'word:' : 'solitaire:');
}

/** The one key under which a puzzle's record is stored, such as `golf-games:word:thu:2026-03-05`. */
export function keyOf(name: PuzzleName): string {
  if (name.seed === null) return `${prefixOf(name.game)}own:${name.digest}`;
  return `${prefixOf(name.game)}${name.weekday.slice(0, 3)}${name.random ? '-random' : ''}:${name.seed}`;
}

export function nameOf(key: string): PuzzleName | null {
  const match = KEY.exec(key);
  if (!match) return null;
  const [, solitaire, day, random, rest] = match;
  const game = solitaire ? 'golf-solitaire' : 'word-golf';
  if (!day) return { game, seed: null, weekday: null, digest: rest };
  const weekday = WEEKDAYS.find((name) => name.startsWith(day));
  return weekday && (solitaire || !random) ? { game, seed: rest, weekday, random: !!random } : null;
}
