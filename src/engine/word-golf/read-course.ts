import { readJson } from '../read-json.js';
import { type Reading, OWN_PUZZLE_LIMIT, readChoice } from '../reading.js';
import { type Bound, type Fields, fields, letters, reading, refuse, stop, whole, words } from './course-fields.js';
import type { Lexicon } from './dictionary/lexicon.js';
import {
  type CourseInput,
  type Dogleg,
  type Layout,
  type Mark,
  type Span,
  MOST_EXTRA_SLOTS,
  MOST_SLOTS,
} from './hole.js';
import type { WordLanguage } from './language.js';
import { flight, teeOff } from './rules.js';
import { WINDS, type Wind } from './wind.js';

/** The faults of any JSON, which a course words in its own way. */
const OF_A_COURSE: Record<string, string> = {
  'too-large': 'course-too-large',
  'not-json': 'course-not-json',
  unreadable: 'course-unreadable',
};

export const MOST_HOLES = 18;
const HIGHEST_PAR = 99;

const HOLE_FIELDS = ['par', 'tee', 'cup', 'green', 'break', 'bunker', 'water', 'dogleg', 'route', 'extraWords'];

type HoleInput = CourseInput['holes'][number];

/**
 * Reads a site's own course, from JSON or an object. Equal courses come out with their keys in the same order.
 * A fault in a hole has that hole's number as `hole`, and the path of the field as its `place`.
 */
export function readCourse(given: unknown, lexicon: Lexicon): Reading<CourseInput> {
  const outline = reading(() => outlineOf(json(given)));
  if (outline.problem) return outline;
  const { wind } = outline.value;
  const holes: HoleInput[] = [];
  for (const input of outline.value.holes) {
    const { value, problem } = reading(() => hole(input, lexicon, wind), { hole: holes.length + 1 });
    if (problem) return { problem };
    holes.push(value);
  }
  return { value: { wind, holes } };
}

/** Reads a hole by itself, which a fault numbers 0. Its route is tried if the wind is given. */
export function readHole(given: unknown, lexicon: Lexicon, wind?: Wind): Reading<HoleInput> {
  return reading(() => hole(json(given), lexicon, wind), { hole: 0 });
}

/** What a course's stored key is made from. Its words are no part of it, so adding one costs no reader a game. */
export function courseIdentity({ wind, holes }: CourseInput): unknown {
  return { wind, holes: holes.map(withoutWords) };
}

export function withoutWords<Themed extends Layout>(themed: Themed): Themed {
  const plain = { ...themed };
  delete plain.route;
  delete plain.extraWords;
  return plain;
}

/** The strokes that a hole's own route takes. It throws to `reading` unless the route holes out. */
function strokesOf(route: string[], layout: Layout, wind: Wind, lexicon: Lexicon): number {
  let position = teeOff(layout, wind, lexicon);
  for (const word of route) {
    const next = flight(position, word);
    if ('code' in next) refuse('route-refused', 'route', word, { refusal: next });
    position = next;
  }
  const short = position.layout.cup.slot + 1 - position.letters.length;
  if (short > 0) refuse('route-short', 'route', route.at(-1), { short });
  return position.strokes;
}

/** The strokes of the route that a hole brings, or null if it has none that holes out. */
export function routeStrokes(layout: Layout, wind: Wind, lexicon: Lexicon): number | null {
  return reading(() => strokesOf(layout.route ?? [], layout, wind, lexicon)).value ?? null;
}

function json(given: unknown): unknown {
  const { value, problem } = readJson(given, OWN_PUZZLE_LIMIT);
  return problem ? stop({ ...problem, code: OF_A_COURSE[problem.code] }) : value;
}

function outlineOf(input: unknown): { wind: Wind; holes: unknown[] } {
  const { wind: named, holes } = fields(input, '', ['wind', 'holes']);
  const wind = typeof named === 'string' ? readChoice(named, WINDS).value : undefined;
  if (!wind) refuse('not-a-wind', 'wind', named, { choices: WINDS });
  if (!Array.isArray(holes) || holes.length < 1 || holes.length > MOST_HOLES) {
    refuse('not-holes', 'holes', holes, { most: MOST_HOLES });
  }
  return { wind, holes };
}

function hole(input: unknown, lexicon: Lexicon, wind?: Wind): HoleInput {
  const { language } = lexicon;
  const given = fields(input, '', HOLE_FIELDS);
  const tee = letters(given.tee, 'tee', language);
  const cup = mark(given.cup, 'cup', language, 2, MOST_SLOTS - 1, 'hole-length');
  const range = fields(given.green, 'green', ['from', 'to', 'letter']);
  const green = {
    ...span(range, 'green', cup.slot - 1, 'before-cup'),
    letter: letters(range.letter, 'green.letter', language),
  };
  const layout: Layout = { tee, cup, green };
  if ('break' in given) layout.break = mark(given.break, 'break', language, green.from, cup.slot - 1, 'on-green');
  addHazards(layout, given, language);

  for (const field of ['route', 'extraWords'] as const) {
    const list = words(given[field] ?? [], field, language);
    if (list.length > 0) layout[field] = list;
  }
  if (layout.route && wind) strokesOf(layout.route, layout, wind, lexicon);
  return 'par' in given ? { par: whole(given.par, 'par', 1, HIGHEST_PAR), ...layout } : layout;
}

function addHazards(layout: Layout, given: Fields, language: WordLanguage): void {
  const lastSlot = layout.green.from - 1;
  const hazards: (Span & { field: string })[] = [];
  if ('bunker' in given) {
    const bunker = fields(given.bunker, 'bunker', ['slot', 'extra']);
    const slot = whole(bunker.slot, 'bunker.slot', 1, lastSlot, 'on-fairway');
    layout.bunker = { slot, extra: whole(bunker.extra, 'bunker.extra', 0, MOST_EXTRA_SLOTS) };
    hazards.push({ field: 'bunker', from: slot, to: slot });
  }
  if ('water' in given) {
    layout.water = span(fields(given.water, 'water', ['from', 'to']), 'water', lastSlot, 'on-fairway');
    hazards.push({ field: 'water', ...layout.water });
  }
  if ('dogleg' in given) {
    const dogleg = fields(given.dogleg, 'dogleg', ['from', 'to', 'banned', 'required']);
    layout.dogleg = withDemand(span(dogleg, 'dogleg', lastSlot, 'on-fairway'), dogleg, language);
    hazards.push({ field: 'dogleg', ...layout.dogleg });
  }

  hazards.sort((a, b) => a.from - b.from);
  for (let index = 1; index < hazards.length; index++) {
    const [near, far] = [hazards[index - 1], hazards[index]];
    if (far.from > near.to + 1) continue;
    stop({ code: far.from > near.to ? 'hazards-touch' : 'hazards-overlap', place: near.field, other: far.field });
  }
}

function withDemand(zone: Span, given: Fields, language: WordLanguage): Dogleg {
  if ('banned' in given === 'required' in given) stop({ code: 'dogleg-demand', place: 'dogleg' });
  return 'banned' in given
    ? { ...zone, banned: letters(given.banned, 'dogleg.banned', language, 3) }
    : { ...zone, required: letters(given.required, 'dogleg.required', language) };
}

function mark(input: unknown, place: string, language: WordLanguage, least: number, most: number, bound: Bound): Mark {
  const given = fields(input, place, ['slot', 'letter']);
  return {
    slot: whole(given.slot, `${place}.slot`, least, most, bound),
    letter: letters(given.letter, `${place}.letter`, language),
  };
}

function span(given: Fields, place: string, lastSlot: number, bound: Bound): Span {
  const from = whole(given.from, `${place}.from`, 1, lastSlot, bound);
  return { from, to: whole(given.to, `${place}.to`, from, lastSlot, bound) };
}
