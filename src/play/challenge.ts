// A challenge's code is a checksum and then one letter or digit for each character of its content. Each is shifted by a
// number drawn from the puzzle's key and the checksum. That keeps a glance from spoiling the puzzle, and is no secret:
// what makes the score true is that the friend's page replays the actions.
import { digest, seededRandom } from '../engine/random.js';
import type { Help } from './game.js';

/** A game that one reader sends to another. */
export interface Challenge {
  actions: string;
  /** The sender's word, since help cannot be replayed. Null in a link that holds the actions alone. */
  help: Help | null;
  /** Tells the sender's finish from any other with the same actions. Null likewise. */
  mark: number | null;
}

/** A link that has been sent holds places in this, so it may only grow at its end. */
const CHARACTERS = '0123456sABCDEFGHIJKLMNOPQRSTUVWXYZ !>789#%';

/** No marks, since messengers leave a closing one out of a link, and take others for emphasis. */
const DIGITS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';

const CHECKSUM_LENGTH = 8;
const CONTENT = /^([^#]+)(?:#(\d{1,10})#(\d{1,10})#(\d{1,10}))?$/;

/** Room for 18 long holes, played badly. */
export const CHALLENGE_LIMIT = 4000;

function checksumOf(puzzleKey: string, content: string): string {
  return digest(`${content}\n${puzzleKey}`).slice(-CHECKSUM_LENGTH);
}

/** The value of `&beat=` for a game. */
export function writeChallenge(puzzleKey: string, { actions, help, mark }: Challenge): string {
  const content = help ? [actions, help.hints, help.takeBacks, mark].join('#') : actions;
  const checksum = checksumOf(puzzleKey, content);
  const shift = seededRandom(checksum + puzzleKey);
  let code = checksum;
  // A letter such as Ñ is written as its number, between two %.
  for (const character of content.replace(/[^ -~]/g, (letter) => `%${letter.charCodeAt(0)}%`)) {
    code += DIGITS[(CHARACTERS.indexOf(character) + shift(DIGITS.length)) % DIGITS.length];
  }
  return code;
}

/** The caller must replay its actions. Null if it is cut short, altered or for another puzzle. */
export function readChallenge(puzzleKey: string, code: string): Challenge | null {
  if (code.length > CHALLENGE_LIMIT) return null;
  // The sentence around a link may have lent it a full stop or a bracket.
  const [, bare] = /^([a-z\d]+)[^a-z\d]*$/i.exec(code) ?? [];
  if (!bare) return null;
  const checksum = bare.slice(0, CHECKSUM_LENGTH);
  const shift = seededRandom(checksum + puzzleKey);
  let content = '';
  for (const digit of bare.slice(CHECKSUM_LENGTH)) {
    const character = CHARACTERS[(DIGITS.indexOf(digit) + DIGITS.length - shift(DIGITS.length)) % DIGITS.length];
    if (!character) return null;
    content += character;
  }
  content = content.replace(/%(\d+)%/g, (_, number) => String.fromCharCode(Number(number)));
  const [, actions, hints, takeBacks, mark] = CONTENT.exec(content) ?? [];
  if (!actions || checksum !== checksumOf(puzzleKey, content)) return null;
  if (!mark) return { actions, help: null, mark: null };
  return { actions, help: { hints: Number(hints), takeBacks: Number(takeBacks) }, mark: Number(mark) };
}
