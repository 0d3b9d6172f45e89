// The rules of rules.ts in the packed form that the solver needs, split in two: what follows from a word's length and
// last letter (`shotsFrom`), and what follows from the letters inside it (`restingSpot`).
import { type Dogleg, type Layout, withBunkerOpen, within } from './hole.js';
import { type Lie, type Position, SHORTEST_DRIVE, SHORTEST_PUTT, ballSlot } from './rules.js';

/** A slot, plus `OPENED` if the bunker has opened since the position that is being solved. */
export type Place = number;

/** More than any slot: a hole has at most 40, and a bunker adds at most 6. */
const OPENED = 64;

/**
 * All of a position that matters to the rest of the hole, as one number: the ball's place, its letter, and whether
 * the dogleg is primed. Only a ball inside the zone can be primed: by the required letter standing in the zone
 * already, or by the first of three banned letters standing just behind the ball.
 */
export type Spot = number;

export const SPOTS = (2 * OPENED) << 6;
export const PRIMED = 1;
export const REFUSED = -1;

export const spotAt = (place: Place, letter: number): Spot => (place << 6) | (letter << 1);
export const placeInSpot = (spot: Spot): Place => spot >> 6;
export const letterOf = (spot: Spot): number => (spot >> 1) & 31;

/** What the words of one length do from one place. */
export interface Shot {
  layout: Layout;
  slot: number;
  length: number;
  putt: boolean;
  /** The letter that the word must end in, or null if any will do. */
  last: number | null;
  /** Where the ball comes to rest. */
  rest: Place;
  lie: Lie | 'water';
  /** The slots that are then left to the cup. */
  toGo: number;
  /** Whether the dogleg can be primed there. */
  primable: boolean;
}

export function spotOf(position: Position): Spot {
  const { letters, layout, lexicon } = position;
  const slot = ballSlot(position);
  const primed = layout.dogleg && canBePrimed(layout, slot) ? readDogleg(layout.dogleg, 0, 0, letters) : 0;
  return spotAt(slot, lexicon.language.alphabet.indexOf(letters[slot])) | primed;
}

function canBePrimed({ dogleg }: Layout, slot: number): boolean {
  return !!dogleg && slot >= dogleg.from && slot < dogleg.to && ('required' in dogleg || dogleg.banned.length === 3);
}

/** Every shot that moves the ball on from a place, longest first. */
export function shotsFrom(start: Layout, place: Place, alphabet: string): Shot[] {
  const layout = place < OPENED ? start : withBunkerOpen(start);
  const { cup, green, bunker, water } = layout;
  const slot = place % OPENED;
  const putt = slot >= green.from;
  const shots: Shot[] = [];
  for (let end = cup.slot; end >= slot + (putt ? SHORTEST_PUTT : SHORTEST_DRIVE) - 1; end--) {
    const shot: Shot = {
      layout,
      slot,
      length: end - slot + 1,
      putt,
      last: null,
      rest: place + end - slot,
      lie: end < green.from ? 'fairway' : 'green',
      toGo: cup.slot - end,
      primable: canBePrimed(layout, end),
    };
    if (end === cup.slot) {
      shot.lie = 'holed';
      shot.last = alphabet.indexOf(cup.letter);
    } else if (!putt && end >= green.from) {
      if (end > green.to) continue;
      shot.last = alphabet.indexOf(green.letter);
    } else if (end === bunker?.slot) {
      shot.lie = 'bunker';
      shot.rest += OPENED;
      shot.toGo += bunker.extra;
    } else if (water && within(water, end)) {
      const drop = water.from - 1;
      // A splash from the water's edge leaves the ball as it was.
      if (drop === slot) continue;
      shot.lie = 'water';
      shot.rest -= end - drop;
      shot.toGo = cup.slot - drop;
    }
    shots.push(shot);
  }
  return shots;
}

/** Where a word leaves the ball, or `REFUSED`. The word must suit the shot's length and last letter, and the wind. */
export function restingSpot(from: Spot, shot: Shot, word: string, alphabet: string): Spot {
  const { layout, slot, rest } = shot;
  const { cup, green, dogleg, break: mark } = layout;
  const end = slot + word.length - 1;
  const spot = spotAt(rest, alphabet.indexOf(word[(rest % OPENED) - slot]));
  if (shot.putt) {
    return mark && slot < mark.slot && end >= mark.slot && word[mark.slot - slot] !== mark.letter ? REFUSED : spot;
  }
  if (end === cup.slot && !word.slice(green.from - slot, green.to - slot + 1).includes(green.letter)) return REFUSED;
  if (!dogleg || slot >= dogleg.to || end < dogleg.from) return spot;
  const primed = readDogleg(dogleg, slot, from & PRIMED, word);
  return primed === REFUSED ? REFUSED : spot | primed;
}

/** Whether the dogleg is primed once these letters stand from `slot` on, or `REFUSED`. */
function readDogleg(dogleg: Dogleg, slot: number, primed: number, letters: string): number {
  const inZone = letters.slice(Math.max(0, dogleg.from - slot), dogleg.to - slot + 1);
  const zoneFilled = slot + letters.length > dogleg.to;
  if ('required' in dogleg) {
    const met = primed || inZone.includes(dogleg.required);
    if (zoneFilled) return met ? 0 : REFUSED;
    return met ? PRIMED : 0;
  }
  const { banned } = dogleg;
  const read = primed ? banned[0] + inZone : inZone;
  if (read.includes(banned)) return REFUSED;
  return !zoneFilled && banned.length === 3 && read.at(-2) === banned[0] ? PRIMED : 0;
}
