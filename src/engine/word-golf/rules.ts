import type { Lexicon } from './dictionary/lexicon.js';
import { type Layout, themedWords, withBunkerOpen, within } from './hole.js';
import { type Wind, obeysWind } from './wind.js';

export type Lie = 'fairway' | 'bunker' | 'green' | 'holed';

/** A hole in play. */
export interface Position {
  /** The hole as it now lies, with any slots that the bunker has added. */
  layout: Layout;
  wind: Wind;
  lexicon: Lexicon;
  /** What stands in the slots, from the tee to the ball. */
  letters: string;
  lie: Lie;
  /** Penalties included. */
  strokes: number;
}

/** A broken rule, with the particulars that a message needs. */
export type Refusal =
  | { code: 'finished' | 'not-a-word' }
  | { code: 'wrong-start' | 'hole-letter'; letter: string }
  | { code: 'too-short'; least: number }
  | { code: 'wind'; wind: Wind }
  | { code: 'dogleg'; banned: string }
  | { code: 'dogleg'; required: string }
  | { code: 'landing-letter'; letter: string; holingOut: boolean }
  | { code: 'overshoot'; by: number; past: 'range' | 'cup' }
  | { code: 'break'; letter: string; place: number };

export type WordRefusal = Refusal['code'];

export const SHORTEST_DRIVE = 3;
export const SHORTEST_PUTT = 2;

export function teeOff(layout: Layout, wind: Wind, lexicon: Lexicon): Position {
  return { layout, wind, lexicon, letters: layout.tee, lie: 'fairway', strokes: 0 };
}

export function ballSlot({ letters }: Position): number {
  return letters.length - 1;
}

export function ballLetter({ letters }: Position): string {
  return letters[letters.length - 1];
}

export function isTapIn(position: Position): boolean {
  return position.lie === 'green' && ballSlot(position) === position.layout.cup.slot - 1;
}

/** Whether the word that led from one position to the next ended in the water, the only place that costs a penalty. */
export function splashed(before: Position, after: Position): boolean {
  return after.strokes > before.strokes + 1;
}

export function isAccepted({ layout, lexicon }: Position, word: string): boolean {
  return themedWords(layout).includes(word) || lexicon.has(word, 'accepted');
}

/** Whether `isAccepted` can answer for a word. While the rare words have yet to come, it knows only the others. */
export function canLookUp({ layout, lexicon }: Position, word: string): boolean {
  return lexicon.hasRareWords || lexicon.has(word, 'course') || themedWords(layout).includes(word);
}

/** Plays a word that `plainCapitals` has read. */
export function stroke(position: Position, word: string): Position | Refusal {
  if (position.lie !== 'holed' && !isAccepted(position, word)) return { code: 'not-a-word' };
  return flight(position, word);
}

/** What any string of capitals would do if it were a word: every rule but the dictionary. */
export function flight(position: Position, word: string): Position | Refusal {
  const { lie, layout, strokes } = position;
  if (lie === 'holed') return { code: 'finished' };

  const letter = ballLetter(position);
  if (word[0] !== letter && !isTapIn(position)) return { code: 'wrong-start', letter };
  const least = lie === 'green' ? SHORTEST_PUTT : SHORTEST_DRIVE;
  if (word.length < least) return { code: 'too-short', least };

  const letters = position.letters + word.slice(1);
  const pastCup = letters.length - 1 - layout.cup.slot;
  if (pastCup > 0) return { code: 'overshoot', by: pastCup, past: 'cup' };
  if (pastCup === 0 && !word.endsWith(layout.cup.letter)) return { code: 'hole-letter', letter: layout.cup.letter };

  const refusal = lie === 'green' ? puttRefusal(position, letters) : driveRefusal(position, word, letters);
  return refusal ?? comeToRest({ ...position, letters, strokes: strokes + 1 });
}

function puttRefusal(from: Position, letters: string): Refusal | null {
  const mark = from.layout.break;
  const start = ballSlot(from);
  if (!mark || start >= mark.slot || letters.length <= mark.slot || letters[mark.slot] === mark.letter) return null;
  return { code: 'break', letter: mark.letter, place: mark.slot - start + 1 };
}

/** What the dogleg has against these letters, from the tee on. No further letter can mend it. */
export function doglegRefusal({ dogleg }: Layout, letters: string): Refusal | null {
  if (!dogleg) return null;
  const zone = letters.slice(dogleg.from, dogleg.to + 1);
  if ('banned' in dogleg) return zone.includes(dogleg.banned) ? { code: 'dogleg', banned: dogleg.banned } : null;
  const missed = letters.length > dogleg.to && !zone.includes(dogleg.required);
  return missed ? { code: 'dogleg', required: dogleg.required } : null;
}

function driveRefusal({ layout, wind, lexicon }: Position, word: string, letters: string): Refusal | null {
  const { cup, green } = layout;
  const end = letters.length - 1;
  if (!obeysWind(word, wind, lexicon.language)) return { code: 'wind', wind };

  const caught = doglegRefusal(layout, letters);
  if (caught) return caught;

  if (end < green.from) return null;
  const holingOut = end === cup.slot;
  if (end > green.to && !holingOut) return { code: 'overshoot', by: end - green.to, past: 'range' };
  const candidates = holingOut ? letters.slice(green.from, green.to + 1) : letters[end];
  return candidates.includes(green.letter) ? null : { code: 'landing-letter', letter: green.letter, holingOut };
}

/** Gives a ball that has just come down its lie, and applies the hazard that it found. */
function comeToRest(landed: Position): Position {
  const { layout, letters, strokes } = landed;
  const slot = ballSlot(landed);
  if (slot === layout.cup.slot) return { ...landed, lie: 'holed' };
  if (slot >= layout.green.from) return { ...landed, lie: 'green' };
  if (slot === layout.bunker?.slot) return { ...landed, lie: 'bunker', layout: withBunkerOpen(layout) };
  if (layout.water && within(layout.water, slot)) {
    return { ...landed, lie: 'fairway', letters: letters.slice(0, layout.water.from), strokes: strokes + 1 };
  }
  return { ...landed, lie: 'fairway' };
}

/** The position after the words, or the first of them that is refused. */
export function replay(
  layout: Layout,
  wind: Wind,
  words: readonly string[],
  lexicon: Lexicon,
): Position | (Refusal & { index: number }) {
  let position = teeOff(layout, wind, lexicon);
  for (let index = 0; index < words.length; index++) {
    const word = words[index];
    const next = stroke(position, word);
    if ('code' in next) return { ...next, index };
    position = next;
  }
  return position;
}
