// What a site puts on: which puzzle each address leads to, and which addresses a reader may go to.
import { DAY_MS, type Day, HOUR_MS, addDays, defaultWeekday, isDay } from '../engine/calendar.js';
import { readSeed } from '../engine/seed.js';
import { dealNumberOf, follows } from '../engine/sequence.js';
import { type TimeZone, readersZone } from '../engine/time-zone.js';
import { type GameName, type PuzzleName, type SeededName, keyOf, namedIn } from '../scorecard/puzzle-name.js';
import type { OwnPuzzle } from './own-puzzle.js';
import type { Replacement } from './schedule.js';
import type { Settings } from './settings.js';

/** A site's own puzzle, as far as a record names it. */
export interface Digested {
  digest: string;
}

/** All that it takes to name a site's puzzles, which a scorecard does without making them. */
export interface Listing<Own extends Digested = Digested> {
  game: GameName;
  settings: Settings;
  own: Own | null;
  schedule: ReadonlyMap<Day, Replacement<Own>>;
}

export type Programme<Puzzle = unknown> = Listing<OwnPuzzle<Puzzle>>;

/**
 * What a link, the calendar or New game asks for. A date leads to whatever the schedule puts on that day, unless the
 * address is `unscheduled`, as that of a stored game is.
 */
export type Address = SeededName & { unscheduled?: boolean };

/** The puzzle that an address leads to. */
interface Listed<Own> {
  /** Null for the element's own `deal` or `course`. */
  address: Address | null;
  name: PuzzleName;
  own: Own | null;
  /** The date whose puzzle it is, by its seed or by the schedule. */
  day: Day | null;
  subtitle: string | null;
}

export type Selection<Puzzle = unknown> = Listed<OwnPuzzle<Puzzle>>;

/** Why a reader may not go to an address. A `foreign` one is not this element's business at all. */
export type Bar = 'foreign' | 'locked' | 'not-out' | 'not-offered';

export function zoneOf({ settings }: Listing): TimeZone {
  return settings.zone ?? readersZone;
}

/** Whether the element shows each day's puzzle in turn. */
export function followsDays({ settings, own }: Listing): boolean {
  return !settings.seed && !own;
}

/** The address of a seed under the other attributes. */
export function addressOf({ game, settings }: Listing, seed: string): Address {
  const { words, weekday, random } = settings;
  return { ...namedIn(game, words), seed, weekday: weekday ?? defaultWeekday(seed), random };
}

/** Whether a puzzle is `start`, or a New game deal that follows it. */
export function inSequence(name: PuzzleName, start: SeededName): name is SeededName {
  if (name.words !== start.words) return false;
  return name.weekday === start.weekday && name.random === start.random && follows(name.seed, start.seed);
}

export function select<Own extends Digested>(programme: Listing<Own>, address: Address | null): Listed<Own> {
  const { game, settings, schedule } = programme;
  const day = address && isDay(address.seed) ? address.seed : null;
  const replacement = day && !address?.unscheduled ? schedule.get(day) : undefined;
  const own = address ? (replacement?.own ?? null) : programme.own;
  const subtitle = replacement?.subtitle ?? settings.subtitle;
  const named = namedIn(game, settings.words);
  if (own || !address) {
    return { address, name: { ...named, seed: null, weekday: null, digest: own?.digest ?? '' }, own, day, subtitle };
  }
  const { seed, weekday, random } = replacement?.seed ? addressOf(programme, replacement.seed) : address;
  return { address, name: { ...named, seed, weekday: replacement?.weekday ?? weekday, random }, own, day, subtitle };
}

/** The puzzle that the attributes alone lead to: the site's own, the seed's or today's. */
export function homeOf(programme: Programme, today: Day): Selection {
  return select(programme, programme.own ? null : addressOf(programme, programme.settings.seed ?? today));
}

export function isSamePuzzle(a: Selection, b: Selection): boolean {
  return keyOf(a.name) === keyOf(b.name) && a.own?.source === b.own?.source && a.day === b.day;
}

/** The day's number, where the site has a first day. */
export function editionOf({ settings: { since } }: Listing, day: Day | null): number | null {
  return since && day && day >= since ? (Date.parse(day) - Date.parse(since)) / DAY_MS + 1 : null;
}

/** A game that has been `begun` is never locked. */
export function barTo(programme: Listing, address: Address, now: number, begun: boolean): Bar | null {
  const { seed, since, archive, zone, assists } = programme.settings;
  const { stem: day, number } = dealNumberOf(address.seed);
  if (address.words !== programme.settings.words) return 'foreign';
  // A contest has no New game, and so none of its deals.
  if (programme.own || (!assists && number > 1 && address.seed !== seed)) return 'foreign';
  // A scorecard may hold a game under a text that reads as this element's date, such as `9 avril 2027`.
  if (begun && day !== seed && readSeed(day).value === seed) return null;
  if (seed) return inSequence(address, addressOf(programme, seed)) ? null : 'foreign';
  if (begun || (since === null && archive === null)) return null;

  if (!isDay(day)) return 'not-offered';
  // A friend's today may be any date that it is somewhere on Earth.
  const [earliest, latest] = [-12, 14].map((hours) => zone?.(now) ?? utcDay(now + hours * HOUR_MS));
  if (day >= earliest) return day > latest ? 'not-out' : null;
  if (since && day < since) return 'not-offered';
  return archive !== null && day < addDays(zoneOf(programme)(now), -archive) ? 'locked' : null;
}

function utcDay(time: number): Day {
  return new Date(time).toISOString().slice(0, 10);
}
