import type { Day, Weekday } from '../engine/calendar.js';
import { readDate } from '../engine/read-date.js';
import {
  type Fault,
  type Reading,
  oneLine,
  readChoice,
  readSwitch,
  readText,
  refusal,
  unwrap,
} from '../engine/reading.js';
import { isAbsent } from '../engine/values.js';
import { readSeed, readWeekday } from '../engine/seed.js';
import { readTimeZone } from '../engine/read-time-zone.js';
import type { TimeZone } from '../engine/time-zone.js';

/** By attribute name. A framework may have set a property to anything. */
export type Attributes = Record<string, unknown>;

export interface Problem {
  /** The attribute at fault. */
  source: string;
  fault: Fault;
}

export interface Settings {
  seed: string | null;
  weekday: Weekday | null;
  random: boolean;
  /** The language of Word Golf's words. Undefined for English. */
  words?: string;
  /** Null for the reader's. */
  zone: TimeZone | null;
  theme: 'light' | 'dark' | 'auto';
  storage: boolean;
  shareUrl: string | null;
  subtitle: string | null;
  since: Day | null;
  /** How many days before today are open. Null for all of them. */
  archive: number | null;
  assists: boolean;
  /** A contest's last day. Null for the puzzle's own. */
  closes: Day | 'never' | null;
  problems: Problem[];
}

export const SUBTITLE_LIMIT = 80;

/** Further back than any archive, and still a year of four digits. */
const MOST_DAYS = 100_000;

const LANGUAGE_TAG = /^([a-z]{2,3})(?:[-_][a-z\d]{1,8})*$/i;

/** The code for a language that is not known. */
const UNDETERMINED = 'und';

export function readAddress(text: string): Reading<string> {
  const address = unwrap(text);
  try {
    if (/^https?:\/\//iu.test(address)) return { value: new URL(address).href };
  } catch {
    // Not an address after all.
  }
  return refusal('not-an-address', text);
}

function readSubtitle(text: string): Reading<string> {
  // Only a pair around the whole is an editor's. Those of The “Open” and of Readers’ are part of the name.
  const value = oneLine(text)
    .replace(/^[“”„«»″]([^“”„«»″]*)[“”«»″]$|^[‘‚′]([^‘‚]*)[‘’′]$/u, '$1$2')
    .trim()
    .normalize();
  const size = [...value].length;
  return size > SUBTITLE_LIMIT ? refusal('too-long', text, { size, limit: SUBTITLE_LIMIT }) : { value };
}

/** A pack goes by its language alone, so `es-MX` is `es`. */
function readLanguageCode(text: string): Reading<string> {
  const code = LANGUAGE_TAG.exec(unwrap(text))?.[1];
  return code ? { value: code.toLowerCase() } : refusal('not-a-language', text);
}

function readDayCount(text: string): Reading<number> {
  const count = unwrap(text);
  return /^\d+$/.test(count) ? { value: Math.min(Number(count), MOST_DAYS) } : refusal('not-a-count', text);
}

/** Reads every attribute but those that hold JSON or a puzzle. A bad one gives its default and a problem. */
export function readSettings(attributes: Attributes): Settings {
  const problems: Problem[] = [];
  const read = <Value>(
    source: string,
    reader: (text: string) => { value?: Value; problem?: Fault },
    limit?: number,
  ): Value | null => {
    if (isAbsent(attributes[source])) return null;
    const text = readText(attributes[source], limit);
    const { value, problem } = text.problem ? text : reader(text.value);
    if (problem) problems.push({ source, fault: problem });
    return value ?? null;
  };
  const choice = <Choice extends string>(source: string, ...choices: Choice[]): Choice | null =>
    read(source, (text) => readChoice(text, choices));

  const since = read('since', readDate);
  const archive = read('archive', readDayCount);
  // A slip in either must not give away what the site keeps for its subscribers.
  const closed = problems.length > 0;
  // A slip must not have English played in another language's place.
  const words = isAbsent(attributes.words) ? 'en' : (read('words', readLanguageCode) ?? UNDETERMINED);
  const settings: Settings = {
    ...(words !== 'en' && { words }),
    seed: read('seed', readSeed) || null,
    weekday: read('weekday', readWeekday),
    random: choice('shuffle', 'winnable', 'random') === 'random',
    zone: read('timezone', readTimeZone),
    theme: choice('theme', 'light', 'dark', 'auto') ?? 'auto',
    // A site that waits for consent must not get storage by a slip, so here an empty value is not an absent one.
    storage: (attributes.storage ?? null) === null || read('storage', readSwitch) === true,
    shareUrl: read('share-url', readAddress),
    subtitle: read('subtitle', readSubtitle, SUBTITLE_LIMIT) || null,
    since,
    archive: closed ? 0 : archive,
    assists: read('assists', readSwitch) ?? true,
    // A slip must not give away a contest's answers.
    closes: isAbsent(attributes.closes) ? null : (read('closes', readDate) ?? 'never'),
    problems,
  };
  const hasLastDay = !!settings.closes && settings.closes !== 'never';
  if (hasLastDay && settings.assists) problems.push({ source: 'closes', fault: { code: 'no-contest' } });
  return settings;
}
