// The rules of rules.ts in the packed form that the solver needs, split in two: what follows from a word's length and
// last letter (`shotsFrom`), and what follows from the letters inside it (`restingSpot`).
import { type Dogleg, type Layout, within } from './hole.js';
import { type Position, SHORTEST_DRIVE, SHORTEST_PUTT, ballSlot } from './rules.js';
import { letterAt } from './word-groups.js';

/** A slot, plus `OPENED` if the bunker has opened since the position that is being solved. */
export type Place = number;

/** More than any slot: a hole has at most 40, and a bunker adds at most 6. */
export const OPENED = 64;

/**
 * All of a position that matters to the rest of the hole, as one number: the ball's place, its letter, and whether
 * the dogleg is primed. Only a ball inside the zone can be primed: by the required letter standing in the zone
 * already, or by the first of three banned letters standing just behind the ball.
 */
export type Spot = number;

export const PRIMED = 1;
export const REFUSED = -1;

export const spotAt = (place: Place, letter: number): Spot => (place << 6) | (letter << 1);
export const placeOf = (spot: Spot): Place => spot >> 6;
export const letterOf = (spot: Spot): number => (spot >> 1) & 31;

/** What the words of one length do from one place. */
export interface Shot {
  layout: Layout;
  slot: number;
  length: number;
  /** Where the ball comes to rest. */
  rest: Place;
  /** Two if the word ends in the water. */
  strokes: number;
  /** The letter that the word must end in, or null if any will do. */
  last: number | null;
  putt: boolean;
}

export function spotOf(position: Position): Spot {
  const { letters, layout } = position;
  const slot = ballSlot(position);
  const primed = layout.dogleg ? readDogleg(layout.dogleg, 0, 0, letters) : 0;
  return spotAt(slot, letterAt(letters, slot)) | primed;
}

export function canBePrimed({ dogleg }: Layout, slot: number): boolean {
  return within(dogleg, slot) && !(dogleg && 'banned' in dogleg && dogleg.banned.length < 3);
}

/** The shots from a place with words of up to `longest` letters, longest first. */
export function shotsFrom(layout: Layout, place: Place, longest: number): Shot[] {
  const { cup, green, bunker, water } = layout;
  const slot = place % OPENED;
  const putt = slot >= green.from;
  const shots: Shot[] = [];
  for (
    let length = Math.min(longest, cup.slot - slot + 1);
    length >= (putt ? SHORTEST_PUTT : SHORTEST_DRIVE);
    length--
  ) {
    const end = slot + length - 1;
    const shot: Shot = { layout, slot, length, rest: place + length - 1, strokes: 1, last: null, putt };
    if (end === cup.slot) {
      shot.last = letterAt(cup.letter, 0);
    } else if (!putt && end >= green.from) {
      if (end > green.to) continue;
      shot.last = letterAt(green.letter, 0);
    } else if (end === bunker?.slot) {
      shot.rest += OPENED;
    } else if (water && within(water, end)) {
      shot.rest -= end - water.from + 1;
      shot.strokes = 2;
    }
    shots.push(shot);
  }
  return shots;
}

/** Where a word leaves the ball, or `REFUSED`. The word must suit the shot's length and last letter, and the wind. */
export function restingSpot(from: Spot, shot: Shot, word: string): Spot {
  const { layout, slot, rest } = shot;
  const { cup, green, dogleg, break: mark } = layout;
  const end = slot + word.length - 1;
  const spot = spotAt(rest, letterAt(word, (rest % OPENED) - slot));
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
