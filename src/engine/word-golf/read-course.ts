import { type Reading, OWN_PUZZLE_LIMIT, isObject, quote, readChoice, unwrap } from '../reading.js';
import { type CourseInput, type Dogleg, type Layout, type Mark, type Span, MOST_EXTRA_SLOTS } from './hole.js';
import { WINDS } from './wind.js';

const MOST_HOLES = 18;
const MOST_SLOTS = 40;
const HIGHEST_PAR = 99;

type HoleInput = Layout & { par?: number };
type Fields = Record<string, unknown>;

/** Carries the first fault out of the nested readers. */
class Fault extends Error {}

/** Reads a site's own course, from JSON or an object. Equal courses come out with their keys in the same order. */
export function readCourse(input: unknown): Reading<CourseInput> {
  return reading('The course', () => {
    const course = fields(typeof input === 'string' ? parse(input) : input, 'The course', ['wind', 'holes']);
    const wind = typeof course.wind === 'string' ? readChoice(course.wind, WINDS).value : undefined;
    if (!wind) refuse('The wind', course.wind, `one of ${WINDS.join(', ')}`);
    const { holes } = course;
    if (!Array.isArray(holes) || holes.length < 1 || holes.length > MOST_HOLES) {
      refuse('The field holes', holes, `a list of 1 to ${MOST_HOLES} holes`);
    }
    return { wind, holes: Array.from(holes, (each, index) => hole(each, `Hole ${index + 1}`)) };
  });
}

export function readHole(input: unknown): Reading<HoleInput> {
  return reading('The hole', () => hole(input, 'The hole'));
}

function reading<Value>(name: string, read: () => Value): Reading<Value> {
  try {
    return { value: read() };
  } catch (error) {
    // An object from a page's script can throw from a getter.
    return { problem: error instanceof Fault ? error.message : `${name} cannot be read. Use plain JSON.` };
  }
}

function parse(text: string): unknown {
  if (text.length > OWN_PUZZLE_LIMIT) {
    throw new Fault(`The course has ${text.length} characters. Use at most ${OWN_PUZZLE_LIMIT}.`);
  }
  // No key or value of a course holds a quote or a space, so those that an editor has changed can all be put back.
  const json = unwrap(text)
    .replace(/['‘’‚“”„«»″′]/g, '"')
    .replace(/[^\S\n]|\u200b/g, ' ')
    .replace(/^"(.*)"$/s, '$1');
  try {
    return JSON.parse(json);
  } catch (error) {
    throw new Fault(
      `The course is not valid JSON (${(error as Error).message}). Write it as {"wind": "calm", "holes": [{…}]}.`,
    );
  }
}

function hole(input: unknown, name: string): HoleInput {
  const given = fields(input, name, ['par', 'tee', 'cup', 'green', 'break', 'bunker', 'water', 'dogleg']);
  const at = (field: string): string => `${name}: ${field}`;

  const tee = letters(given.tee, at('tee'));
  const cup = mark(given.cup, at('cup'), 2, MOST_SLOTS - 1, `, since a hole has at most ${MOST_SLOTS} slots`);
  const range = fields(given.green, at('green'), ['from', 'to', 'letter']);
  const green = {
    ...span(range, at('green'), cup.slot - 1, ', between the tee and the cup'),
    letter: letters(range.letter, at('green.letter')),
  };
  const read: HoleInput = { tee, cup, green };
  if ('break' in given) read.break = mark(given.break, at('break'), green.from, cup.slot - 1, ', on the green');

  const lastSlot = green.from - 1;
  const onFairway = ', between the tee and the green';
  const hazards: (Span & { field: string })[] = [];
  if ('bunker' in given) {
    const bunker = fields(given.bunker, at('bunker'), ['slot', 'extra']);
    const slot = whole(bunker.slot, at('bunker.slot'), 1, lastSlot, onFairway);
    read.bunker = { slot, extra: whole(bunker.extra, at('bunker.extra'), 0, MOST_EXTRA_SLOTS) };
    hazards.push({ field: 'bunker', from: slot, to: slot });
  }
  if ('water' in given) {
    read.water = span(fields(given.water, at('water'), ['from', 'to']), at('water'), lastSlot, onFairway);
    hazards.push({ field: 'water', ...read.water });
  }
  if ('dogleg' in given) {
    const dogleg = fields(given.dogleg, at('dogleg'), ['from', 'to', 'banned', 'required']);
    read.dogleg = withDemand(span(dogleg, at('dogleg'), lastSlot, onFairway), dogleg, at('dogleg'));
    hazards.push({ field: 'dogleg', ...read.dogleg });
  }

  hazards.sort((a, b) => a.from - b.from);
  for (const [index, far] of hazards.slice(1).entries()) {
    const near = hazards[index];
    if (far.from > near.to + 1) continue;
    const fault = far.from > near.to ? 'touch' : 'overlap';
    throw new Fault(`${at(near.field)} and ${far.field} ${fault}. Leave at least one plain slot between hazards.`);
  }
  return 'par' in given ? { par: whole(given.par, at('par'), 1, HIGHEST_PAR), ...read } : read;
}

function withDemand(zone: Span, given: Fields, name: string): Dogleg {
  if ('banned' in given === 'required' in given) {
    throw new Fault(`${name} needs either banned or required, and not both.`);
  }
  return 'banned' in given
    ? { ...zone, banned: letters(given.banned, `${name}.banned`, 3) }
    : { ...zone, required: letters(given.required, `${name}.required`) };
}

/** An object's fields under their names in lower case. One that is null counts as left out. */
function fields(input: unknown, name: string, known: string[]): Fields {
  if (!isObject(input)) refuse(name, input, `an object with the fields ${known.join(', ')}`);
  const found: Fields = {};
  for (const [key, value] of Object.entries(input)) {
    if (value === null || value === undefined) continue;
    const field = key.trim().toLowerCase();
    if (!known.includes(field))
      throw new Fault(`${name} has the unknown field ${quote(key)}. Use ${known.join(', ')}.`);
    if (field in found) throw new Fault(`${name} has the field ${field} twice. Give it once.`);
    found[field] = value;
  }
  return found;
}

function mark(input: unknown, name: string, least: number, most: number, reason: string): Mark {
  const given = fields(input, name, ['slot', 'letter']);
  return {
    slot: whole(given.slot, `${name}.slot`, least, most, reason),
    letter: letters(given.letter, `${name}.letter`),
  };
}

function span(given: Fields, name: string, lastSlot: number, reason: string): Span {
  const from = whole(given.from, `${name}.from`, 1, lastSlot, reason);
  return { from, to: whole(given.to, `${name}.to`, from, lastSlot, reason) };
}

function whole(input: unknown, name: string, least: number, most: number, reason = ''): number {
  // Forms and spreadsheets give their numbers as text.
  const value = typeof input === 'string' && /^\d+$/.test(input.trim()) ? Number(input) : input;
  // Adding zero turns −0 into 0.
  if (typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most) return value + 0;
  refuse(
    name,
    input,
    least > most ? 'a green further from the tee' : `a whole number from ${least} to ${most}${reason}`,
  );
}

function letters(input: unknown, name: string, most = 1): string {
  const text = typeof input === 'string' ? input.trim() : '';
  if (text.length <= most && /^[a-z]+$/i.test(text)) return text.toUpperCase();
  refuse(name, input, `${most > 1 ? `1 to ${most} letters` : 'one letter'} from A to Z`);
}

function refuse(name: string, input: unknown, wanted: string): never {
  throw new Fault(`${name} is ${describe(input)}. Use ${wanted}.`);
}

function describe(input: unknown): string {
  if (input === undefined || input === null) return 'missing';
  if (typeof input === 'string') return quote(input);
  if (Array.isArray(input)) return `a list of ${input.length}`;
  return typeof input === 'number' || typeof input === 'boolean' ? `${input}` : `of the type ${typeof input}`;
}
