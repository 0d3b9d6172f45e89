// Version 1 of the stored format, which docs/scorecards.md describes. Every later release must go on reading it.
import { isDay } from '../engine/calendar.js';
import { isObject } from '../engine/values.js';
import { type GameName, GAMES } from './games.js';
import {
  type Attempt,
  type Challenge,
  type Finish,
  type FirstFinish,
  type GameRecord,
  NO_ATTEMPT,
  ON_THE_DAY,
} from './record.js';

export const VERSION = 1;

/** No game counts or scores beyond this, or is played after that, which is in the year 9892. */
export const HIGHEST_COUNT = 1e9;
export const LATEST_TIME = 2.5e14;
const LONGEST_LIST = 100;
const CHALLENGE_CODE = /^[a-z\d]{1,4000}$/i;

function writeAttempt(attempt: Attempt): Record<string, unknown> {
  const { revision, played, actions, over, elapsed, counters, hints, hinted } = attempt;
  return {
    r: revision,
    p: played,
    a: actions,
    o: over ? 1 : undefined,
    t: elapsed || undefined,
    c: counters.length > 0 ? counters : undefined,
    h: hints || undefined,
    i: hinted || undefined,
  };
}

/** How a finish was played, as it is stored: its actions and any hints, or nothing where they are not known. */
function wayOf({ actions, hints }: Pick<FirstFinish, 'actions' | 'hints'> = {}): (string | number)[] {
  if (!actions) return [];
  return hints ? [actions, hints] : [actions];
}

/** The way of the attempt that made a finish, if that is still kept. The finish then need not store its own. */
function impliedWay(finish: Finish, attempts: Attempt[]): (string | number)[] {
  return wayOf(attempts.find(({ over, played }) => over && played === finish.at));
}

function writeWay({ first, attempts }: GameRecord): unknown {
  return first && `${wayOf(first)}` !== `${impliedWay(first, attempts)}` ? wayOf(first) : undefined;
}

/** Storage is the site's, so the fields have one letter, and one that is false, zero or empty is left out. */
export function writeRecord(record: GameRecord): string {
  const [first, best] = [record.first, record.best].map((finish) => finish && [finish.at, ...finish.score]);
  const [{ r, p, ...leading } = writeAttempt(NO_ATTEMPT), ...others] = record.attempts.map(writeAttempt);
  return JSON.stringify({
    v: VERSION,
    r,
    b: record.begun ?? undefined,
    z: record.offset ?? undefined,
    p,
    d: record.daily ? 1 : undefined,
    u: record.followsDays ? 1 : undefined,
    ...leading,
    f: first ?? undefined,
    w: writeWay(record),
    x: `${best}` === `${first}` ? undefined : best,
    k: others.length > 0 ? others : undefined,
    y: Object.keys(record.scheduled).length > 0 ? record.scheduled : undefined,
    g: record.challenge ? [record.challenge.at, record.challenge.code] : undefined,
    e: record.closes ?? undefined,
  });
}

function isWhole(value: unknown, most: number): value is number {
  return Number.isInteger(value) && (value as number) >= 0 && (value as number) <= most;
}

function isOffset(value: unknown): value is number {
  return Number.isInteger(value) && Math.abs(value as number) <= 24;
}

function isList(value: unknown): value is unknown[] {
  return Array.isArray(value) && value.length < LONGEST_LIST;
}

function isCounts(value: unknown): value is number[] {
  return isList(value) && [...value].every((count) => isWhole(count, HIGHEST_COUNT));
}

/** Undefined stands for a damaged finish, and null for none. */
function readFinish(value: unknown, game: GameName): Finish | null | undefined {
  if (value === undefined) return null;
  const [at, ...score] = isList(value) ? value : [];
  return isWhole(at, LATEST_TIME) && isCounts(score) && GAMES[game].isScore(score) ? { at, score } : undefined;
}

function isActions(value: unknown, game: GameName): value is string {
  return typeof value === 'string' && GAMES[game].actions.test(value);
}

/** A finish with the way that it was played, or undefined if that is damaged. */
function withWay(finish: Finish, way: unknown, game: GameName): FirstFinish | undefined {
  if (!isList(way)) return undefined;
  const [actions = '', hints = 0] = way;
  if (!isActions(actions, game) || !isWhole(hints, HIGHEST_COUNT)) return undefined;
  return actions ? { ...finish, actions, hints } : finish;
}

function readChallenge(value: unknown): Challenge | null | undefined {
  if (value === undefined) return null;
  const [at, code] = isList(value) ? value : [];
  return isWhole(at, LATEST_TIME) && typeof code === 'string' && CHALLENGE_CODE.test(code) ? { code, at } : undefined;
}

function readAttempt(value: unknown, game: GameName): Attempt | null {
  const { r, p, a, o = 0, t = 0, c = [], h = 0, i = 0 } = isObject(value) ? value : ({} as Record<string, unknown>);
  const sound =
    isWhole(r, HIGHEST_COUNT) &&
    isWhole(p, LATEST_TIME) &&
    isActions(a, game) &&
    isWhole(o, 1) &&
    isWhole(t, HIGHEST_COUNT * 1000) &&
    isCounts(c) &&
    isWhole(h, HIGHEST_COUNT) &&
    isWhole(i, 2);
  return sound ? { revision: r, played: p, actions: a, over: !!o, elapsed: t, counters: c, hints: h, hinted: i } : null;
}

function isLastDay(value: unknown): value is string {
  return value === 'never' || (typeof value === 'string' && isDay(value));
}

function isSchedule(value: unknown): value is GameRecord['scheduled'] {
  return isObject(value) && Object.entries(value).every(([day, when]) => isDay(day) && isWhole(when, ON_THE_DAY));
}

/** Whether a parsed value is a later release's, which this one must neither read nor replace. */
export function isNewer(value: unknown): boolean {
  return isObject(value) && typeof value.v === 'number' && value.v > VERSION;
}

/** The record that a parsed value holds, or null if it is damaged or in a newer format. */
export function readRecord(value: unknown, game: GameName): GameRecord | null {
  if (!isObject(value) || value.v !== VERSION) return null;
  const { b = null, z = null, d = 0, u = 0, f, w, x = f, k = [], y = {}, g, e = null } = value;
  const attempts = [value, ...(isList(k) ? k : [null])].map((attempt) => readAttempt(attempt, game));
  if (!attempts.every((attempt) => attempt !== null)) return null;
  const [finish, best] = [f, x].map((stored) => readFinish(stored, game));
  const first = finish && withWay(finish, w ?? impliedWay(finish, attempts), game);
  const challenge = readChallenge(g);
  const sound =
    (b === null || isWhole(b, LATEST_TIME)) &&
    (z === null || isOffset(z)) &&
    isWhole(d, 1) &&
    isWhole(u, 1) &&
    isSchedule(y) &&
    (e === null || isLastDay(e)) &&
    challenge !== undefined &&
    first !== undefined &&
    best !== undefined &&
    !first === !best;
  return sound
    ? { begun: b, offset: z, daily: !!d, followsDays: !!u, scheduled: y, first, best, challenge, closes: e, attempts }
    : null;
}

/** Undefined where the text is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
