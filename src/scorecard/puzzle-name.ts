import { type Weekday, WEEKDAYS } from '../engine/calendar.js';
import { type GameName, GAMES, GAME_NAMES } from './games.js';

export type { GameName };

interface Named {
  game: GameName;
  /** The language of Word Golf's words, unless that is English. */
  words?: string;
}

export interface SeededName extends Named {
  seed: string;
  weekday: Weekday;
  /** Solitaire's `shuffle="random"`. */
  random: boolean;
}

/** A site's own deal or course, which is known by a digest. */
export interface OwnName extends Named {
  seed: null;
  weekday: null;
  digest: string;
}

export type PuzzleName = SeededName | OwnName;

export const KEY_PREFIX = 'golf-games:';

const KEY = /^golf-games:([a-z]+)(?:-(?!en:)([a-z]{2,3}))?:(?:own|([a-z]{3})(-random)?):(.{1,2000})$/s;

/** The one key under which a puzzle's record is stored, such as `golf-games:word:thu:2026-03-05` or `…:word-es:…`. */
export function keyOf(name: PuzzleName): string {
  const prefix = `${KEY_PREFIX}${GAMES[name.game].keyName}${name.words ? `-${name.words}` : ''}:`;
  if (name.seed === null) return `${prefix}own:${name.digest}`;
  return `${prefix}${name.weekday.slice(0, 3)}${name.random ? '-random' : ''}:${name.seed}`;
}

/** How every name begins. An English one has no `words` at all. */
export function namedIn(game: GameName, words: string | undefined): Named {
  return words ? { game, words } : { game };
}

export function nameOf(key: string): PuzzleName | null {
  const [, keyName, words, day, random, rest] = KEY.exec(key) ?? [];
  const game = GAME_NAMES.find((name) => GAMES[name].keyName === keyName);
  if (!game || (words && !GAMES[game].hasWords)) return null;
  const named = namedIn(game, words);
  if (!day) return { ...named, seed: null, weekday: null, digest: rest };
  const weekday = WEEKDAYS.find((name) => name.startsWith(day));
  return weekday && (GAMES[game].shuffles || !random) ? { ...named, seed: rest, weekday, random: !!random } : null;
}
