// Version 1 of the stored format, which docs/scorecards.md describes. Every later release must go on reading it.
import { isObject } from '../engine/reading.js';
import type { GameName } from './puzzle-name.js';
import type { Finish, GameRecord } from './record.js';

export const VERSION = 1;

const ACTIONS: Record<GameName, RegExp> = { 'golf-solitaire': /^[0-6s]{0,51}$/, 'word-golf': /^[A-Z !>]*$/ };

/** Storage is the site's, so the fields have one letter, and one that is false, zero or empty is left out. */
export function writeRecord(record: GameRecord): string {
  const [first, best] = [record.first, record.best].map((finish) => finish && [finish.at, ...finish.score]);
  return JSON.stringify({
    v: VERSION,
    r: record.revision,
    b: record.begun ?? undefined,
    p: record.played,
    d: record.daily ? 1 : undefined,
    u: record.unseeded ? 1 : undefined,
    a: record.actions,
    o: record.over ? 1 : undefined,
    t: record.elapsed || undefined,
    c: record.counters.length > 0 ? record.counters : undefined,
    f: first ?? undefined,
    x: `${best}` === `${first}` ? undefined : best,
  });
}

export function sameRecord(a: GameRecord, b: GameRecord): boolean {
  return writeRecord(a) === writeRecord(b);
}

function isCount(value: unknown): value is number {
  return Number.isInteger(value) && (value as number) >= 0 && (value as number) < 1e15;
}

function isCounts(value: unknown): value is number[] {
  return Array.isArray(value) && value.length < 100 && value.every(isCount);
}

/** Undefined stands for a damaged finish, and null for none. */
function readFinish(value: unknown, game: GameName): Finish | null | undefined {
  if (value === undefined) return null;
  if (!isCounts(value)) return undefined;
  const score = value.slice(1);
  const whole = game === 'word-golf' ? score.length > 1 && score.length % 3 === 1 : score.length === 4;
  return whole ? { at: value[0], score } : undefined;
}

/** The record that a parsed value holds, or null if it is damaged or in a newer format. */
export function readRecord(value: unknown, game: GameName): GameRecord | null {
  if (!isObject(value) || value.v !== VERSION) return null;
  const { r, b = null, p, d = 0, u = 0, a, o = 0, t = 0, c = [], f, x = f } = value;
  const first = readFinish(f, game);
  const best = x === f ? first : readFinish(x, game);
  const sound =
    isCount(r) &&
    (b === null || isCount(b)) &&
    isCount(p) &&
    [d, u, o].every((flag) => flag === 0 || flag === 1) &&
    typeof a === 'string' &&
    ACTIONS[game].test(a) &&
    isCount(t) &&
    isCounts(c) &&
    first !== undefined &&
    best !== undefined &&
    !first === !best;
  if (!sound) return null;
  return {
    revision: r,
    begun: b,
    played: p,
    daily: !!d,
    unseeded: !!u,
    actions: a,
    over: !!o,
    elapsed: t,
    counters: c,
    first,
    best,
  };
}

/** Undefined where the text is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
