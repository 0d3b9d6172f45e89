import { type Position, ballLetter, isAccepted, isTapIn } from './rules.js';

/** The word that a typed text spells: the ball's letter goes in front unless it is there, or the putt is a tap-in. */
export function wordFor(position: Position, text: string): string {
  const letter = ballLetter(position);
  return text === '' || isTapIn(position) || text.startsWith(letter) ? text : letter + text;
}

/** The word that a player means by a finished text. From C, APPLE is a word with the wrong start, and is not CAPPLE. */
export function wordMeant(position: Position, text: string): string {
  const word = wordFor(position, text);
  return !isAccepted(position, word) && isAccepted(position, text) ? text : word;
}
