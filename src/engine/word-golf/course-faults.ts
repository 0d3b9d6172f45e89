import { type Wording, explainFault, shown, tooLarge } from '../faults.js';
import type { Fault } from '../reading.js';
import type { Bound } from './course-fields.js';
import { MOST_SLOTS } from './hole.js';
import type { Refusal } from './rules.js';

const BOUNDS: Record<Bound, string> = {
  'hole-length': `, since a hole has at most ${MOST_SLOTS} slots`,
  'before-cup': ', between the tee and the cup',
  'on-green': ', on the green',
  'on-fairway': ', between the tee and the green',
};

/** The course, a hole, or a field of either. */
function subject({ hole, place }: Fault): string {
  if (hole === undefined) return place === 'holes' ? 'The field holes' : `The ${place || 'course'}`;
  return (hole ? `Hole ${hole}` : 'The hole') + (place ? `: ${place}` : '');
}

function found(fault: Fault): string {
  if (fault.given !== undefined) return shown(fault);
  if (fault.items !== undefined) return `a list of ${fault.items}`;
  return fault.type ? `of the type ${fault.type}` : `${fault.literal ?? 'missing'}`;
}

function wants(fault: Fault, wanted: string): string {
  return `${subject(fault)} is ${found(fault)}. Use ${wanted}.`;
}

function range({ least, most, bound }: Fault): string {
  if (Number(least) > Number(most)) return 'a green further from the tee';
  return `a whole number from ${least} to ${most}${bound ? BOUNDS[bound as Bound] : ''}`;
}

function crowded(fault: Fault, how: string): string {
  return `${subject(fault)} and ${fault.other} ${how}. Leave at least one plain slot between hazards.`;
}

function ofAlphabet({ alphabet }: Fault): string {
  return ['from A to Z', ...String(alphabet).replace(/[A-Z]/g, '')].join(' or ');
}

function slots(count: unknown): string {
  return `${count} ${count === 1 ? 'slot' : 'slots'}`;
}

/** Why the rules refuse a word, as the rest of a sentence that starts with that word. */
export function explainRefusal(refusal: Refusal): string {
  switch (refusal.code) {
    case 'finished':
      return 'comes after the ball is in the cup';
    case 'not-a-word':
      return 'is not in the dictionary';
    case 'wrong-start':
      return `must start with ${refusal.letter}`;
    case 'hole-letter':
      return `reaches the cup, so it must end in ${refusal.letter}`;
    case 'too-short':
      return `must have at least ${refusal.least} letters`;
    case 'wind':
      return `does not obey the wind (${refusal.wind})`;
    case 'dogleg':
      return 'banned' in refusal
        ? `puts ${refusal.banned} in the dogleg, which bans it`
        : `passes the dogleg without its ${refusal.required}`;
    case 'landing-letter':
      return refusal.holingOut
        ? `must put ${refusal.letter} in the green's range on its way to the cup`
        : `lands on the green, so it must end in ${refusal.letter}`;
    case 'overshoot':
      return `goes ${slots(refusal.by)} past the ${refusal.past === 'cup' ? 'cup' : "green's range"}`;
    case 'break':
      return `crosses the break, so its letter ${refusal.place} must be ${refusal.letter}`;
  }
}

function badRoute(fault: Fault, reason: string): string {
  return `${subject(fault)} does not hole out, since ${fault.given} ${reason}. Change the route or the hole.`;
}

const WORDING: Wording = {
  'no-pack': ({ given }) =>
    `The file words/${given}.js is missing. Load it beside the game's script, or import 'golf-games/words/${given}'.`,
  'course-too-large': (fault) => `${subject(fault)} ${tooLarge(fault)}`,
  'course-unreadable': (fault) => `${subject(fault)} cannot be read. Use plain JSON.`,
  'course-not-json': (fault) =>
    `${subject(fault)} is not valid JSON (${fault.detail}). ` +
    (fault.hole === 0 ? 'Use an object.' : 'Write it as {"wind": "calm", "holes": [{…}]}.'),
  'not-a-wind': (fault) => wants(fault, `one of ${fault.choices?.join(', ')}`),
  'not-holes': (fault) => wants(fault, `a list of 1 to ${fault.most} holes`),
  'not-fields': (fault) => wants(fault, `an object with the fields ${fault.choices?.join(', ')}`),
  'not-in-range': (fault) => wants(fault, range(fault)),
  'not-letters': (fault) =>
    wants(fault, `${fault.most === 1 ? 'one letter' : `1 to ${fault.most} letters`} ${ofAlphabet(fault)}`),
  'not-words': (fault) => wants(fault, 'a list of words'),
  'bad-word': (fault) =>
    `${subject(fault)} has a word that is ${found(fault)}. Use 2 to ${fault.most} letters ${ofAlphabet(fault)}, and nothing between them.`,
  'unknown-field': (fault) =>
    `${subject(fault)} has the unknown field ${shown(fault)}. Use ${fault.choices?.join(', ')}.`,
  'field-twice': (fault) => `${subject(fault)} has the field ${fault.given} twice. Give it once.`,
  'hazards-touch': (fault) => crowded(fault, 'touch'),
  'hazards-overlap': (fault) => crowded(fault, 'overlap'),
  'dogleg-demand': (fault) => `${subject(fault)} needs either banned or required, and not both.`,
  'route-refused': (fault) => badRoute(fault, explainRefusal(fault.refusal as Refusal)),
  'route-short': (fault) => badRoute(fault, `leaves the ball ${slots(fault.short)} short of the cup`),
  'no-par': (fault) =>
    `${subject(fault)} cannot be worked out, since no everyday words of at most eight letters finish the hole ` +
    'clear of bunker and water. Change the hole, or give its par or a route.',
};

/** Any fault that Word Golf can meet, in English. */
export function explainCourseFault(fault: Fault, more?: Wording): string {
  return explainFault(fault, { ...WORDING, ...more });
}
