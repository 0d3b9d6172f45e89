// Spells out a piece of the accepted words by asking questions. The unpacker answers them from the packed text. The packer
// answers them from the words and notes the clues, so the two cannot disagree about what is asked.
//
// A piece is stems, each with a numbered set of endings: BAK with "E,ES,ING" is three words. Each stem is a change to the
// one before. The course words are among them, so that families stay whole. They are known already, so the next one
// serves as a guide.
import { sharedLength } from './front-coding.js';
import { type Ask, AS_GUIDE, DROP_LETTER, STEM_ENDS, WHICH_ENDINGS, WHICH_LETTER } from './rare-code.js';

/** What the answers about letters and about endings stand for. */
export interface Spelling {
  letters: string;
  endingSets: string[][];
}

/** 1 for A to 26 for Z, and 0 outside the word. It is only a clue, so other letters may share those numbers. */
const symbolAt = (word: string, index: number): number =>
  index < word.length ? ((word.charCodeAt(index) - 65) % 31) + 1 : 0;

// Clues hold letters five bits each, the last lowest. These masks keep the last so many.
const ONE = 0x1f;
const TWO = 0x3ff;
const THREE = 0x7fff;
const FOUR = 0xfffff;

/** Sets a clue about the guide apart from one about the stem that would take its place. */
const GUIDED = 1 << 24;

/** The next three letters of the guide, and the next of the course word after it if that has come the same way. */
function guideClue(guide: string, after: string, length: number): number {
  const ahead = (symbolAt(guide, length) << 10) | (symbolAt(guide, length + 1) << 5) | symbolAt(guide, length + 2);
  return GUIDED | (ahead << 5) | (sharedLength(guide, after) < length ? ONE : symbolAt(after, length));
}

/** Sorted words with one initial: at least one, and among them all of `course`. */
export function askForWords(
  ask: Ask,
  initial: string,
  { letters, endingSets }: Spelling,
  course: readonly string[],
): string[] {
  const words: string[] = [];
  /** By length, the last four letters of the stem so far. */
  const tails = [0, symbolAt(initial, 0)];
  let stem = initial;
  let length = 1;
  let endings = 0;
  let next = 0;
  let guide = course.length > 0 ? course[0] : '';
  /** How many letters the stem shares with the guide. */
  let shared = sharedLength(stem, guide);
  /** The letters that the stem before had from here on, the first lowest. */
  let dropped = 0;

  function addLetter(added: number): void {
    const tail = tails[length];
    const hinted = shared === length ? symbolAt(guide, length) : 0;
    const passed = ((dropped & ONE) << 5) | hinted;
    const place = hinted && Math.min(length, 9) * 4 + Math.min(added, 3);
    let letter;
    if (hinted && ask(AS_GUIDE, length, passed, place, ((tail & ONE) << 5) | hinted, ((tail & TWO) << 5) | hinted)) {
      letter = guide[shared++];
    } else {
      const last = (tail & ONE) * 2 + (dropped ? 1 : 0);
      letter = letters[ask(WHICH_LETTER, length, passed ? GUIDED | passed : tail, last, tail & TWO, tail & THREE)];
    }
    stem += letter;
    tails[++length] = ((tail << 5) | symbolAt(letter, 0)) & FOUR;
    dropped = 0;
  }

  /** Adds the stem's words, unless it has more letters to come. */
  function endStem(added: number): boolean {
    const tail = tails[length];
    const guided = shared === length ? guideClue(guide, course[next + 1] ?? '', length) : 0;
    const place = guided ? GUIDED | (guide.length - length) : Math.min(length, 12) * 8 + Math.min(added, 5);
    if (!ask(STEM_ENDS, length, place, (tail & TWO) | (guided & GUIDED), guided || tail, tail & THREE)) return false;

    const echo = (endings << 5) | (tail & ONE);
    endings = ask(WHICH_ENDINGS, length, guided || Math.min(length, 12), tail & TWO, echo, tail & THREE);
    const set = endingSets[endings];
    for (let i = 0; i < set.length; i++) {
      const word = stem + set[i];
      words.push(word);
      if (word === guide) guide = ++next < course.length ? course[next] : '';
    }
    if (guided) shared = sharedLength(stem, guide);
    return true;
  }

  /** The next stem cannot come after the guide, so the letters shared with it stay without asking. */
  function dropLetters(): void {
    for (let count = 0; length > shared; count++) {
      const tail = ((tails[length] << 5) | (dropped & ONE)) & THREE;
      const place = (Math.min(length, 12) * 8 + Math.min(length - shared, 7)) * 4 + Math.min(count, 3);
      // A set of endings holds every word that has its stem, so no other stem starts with the whole of that one.
      const isSpent = count === 0 && endings > 0;
      const lost = (endings << 15) | dropped;
      if (!isSpent && !ask(DROP_LETTER, length, place, tail & TWO, lost, tail * 2 + (count > 1 ? 1 : 0))) break;
      dropped = ((dropped << 5) | (tails[length--] & ONE)) & THREE;
    }
    stem = stem.slice(0, length);
  }

  if (endStem(0)) dropLetters();
  while (length > 0) {
    let added = 0;
    do addLetter(added++);
    while (!endStem(added));
    dropLetters();
  }
  return words;
}
