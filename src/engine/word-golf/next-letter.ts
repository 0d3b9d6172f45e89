// What the rules, but never the dictionary, say of each letter that could be typed next.
import { within } from './hole.js';
import { type Position, ballSlot, doglegRefusal, flight } from './rules.js';
import { wordFor } from './typed-word.js';
import { allowsLength, obeysWind } from './wind.js';

export interface Outlook {
  /** No word that goes on with this letter can be played. */
  barredBy?: 'wind' | 'dogleg';
  neededBy?: 'green' | 'cup' | 'break' | 'dogleg';
  /** It is needed in the very slot that it would fill. */
  due?: boolean;
}

function barOn(position: Position, word: string): Outlook['barredBy'] {
  const { lie, wind, layout, letters, lexicon } = position;
  if (lie === 'green') return undefined;
  // A length that the wind refuses is mended by typing on.
  if (allowsLength(word.length, wind) && !obeysWind(word, wind, lexicon.language)) return 'wind';
  return doglegRefusal(layout, letters + word.slice(1)) ? 'dogleg' : undefined;
}

function needFor(position: Position, word: string, letter: string): Outlook {
  const { green, cup, dogleg, break: mark } = position.layout;
  const putting = position.lie === 'green';
  const slot = ballSlot(position) + word.length - 1;
  const landing = flight(position, word);
  const lie = 'code' in landing ? undefined : landing.lie;
  if (lie === 'holed') return { neededBy: 'cup', due: true };
  if (putting) {
    if (word.length > 1 && slot === mark?.slot && letter === mark.letter) return { neededBy: 'break', due: true };
    return letter === cup.letter ? { neededBy: 'cup' } : {};
  }
  if (lie === 'green') return { neededBy: 'green', due: true };
  if (dogleg && 'required' in dogleg && letter === dogleg.required && word.length > 1 && within(dogleg, slot)) {
    const lacking = !(position.letters + word.slice(1, -1)).includes(letter, dogleg.from);
    if (lacking) return { neededBy: 'dogleg', due: true };
  }
  if (slot > green.to) return letter === cup.letter ? { neededBy: 'cup' } : {};
  return letter === green.letter ? { neededBy: 'green' } : {};
}

/** How a letter stands if it is typed after this text. */
export function outlookOf(position: Position, text: string, letter: string): Outlook {
  const word = wordFor(position, text + letter);
  return { barredBy: barOn(position, word), ...needFor(position, word, letter) };
}
