// Writes the accepted words in the form that rare-code.ts describes.
import {
  AS_GUIDE,
  type Ask,
  BANDS,
  CERTAIN,
  chancesBySum,
  DROP_LETTER,
  EVENS,
  FIRST_CHOICE_IN_BAND,
  HEAVIEST,
  LEAST_STATE,
  sixBitsOf,
  placeOf,
  STEM_ENDS,
  WHICH_ENDINGS,
  WHICH_LETTER,
  type RareWords,
  wordsOfPiece,
} from '../../../src/engine/word-golf/dictionary/rare-code.js';
import { askForWords } from '../../../src/engine/word-golf/dictionary/rare-questions.js';
import { sharedLength } from '../../../src/engine/word-golf/dictionary/front-coding.js';
import { families, tableOfEndings } from './families.js';
import { type Choices, learnWeights, sumAt } from './learn-weights.js';

const SETS_OF_ENDINGS = BANDS[WHICH_ENDINGS].reduce((count, bits) => count + (1 << bits), 0);
const MOST_WORDS_IN_PIECE = 3000;
const CHANCES = chancesBySum();

/** Letters that behave alike lie together, and so share their first choices. Any others follow. */
const LIKE_LETTERS = 'AEIOLRNMSTCDUYHWPBFVGKJQXZ';

const CHARACTERS: string[] = [];
for (let character = 62; character <= 126; character++) {
  CHARACTERS[sixBitsOf(character)] = String.fromCharCode(character);
}

/** Numbers under 64 as text, one character each. */
const sixBitText = (numbers: number[]): string => numbers.map((number) => CHARACTERS[number]).join('');

/** Gives the true answers about one piece, to the questions in the order in which they are asked. */
function answerer(
  words: string[],
  table: string[],
  letters: string,
  course: string[],
): (question: number, length: number) => number {
  const sets = new Set(table);
  const all = families(words, (set) => sets.has(set));
  let index = 0;
  let next = 0;
  return (question, length) => {
    if (index === all.length) return 1; // Dropping every letter ends the piece.
    const { stem, endings } = all[index];
    if (question === DROP_LETTER) return Number(length > sharedLength(stem, all[index - 1].stem));
    if (question === STEM_ENDS) return Number(length === stem.length);
    if (question === AS_GUIDE) return Number(stem[length] === course[next][length]);
    if (question === WHICH_LETTER) return letters.indexOf(stem[length]);
    for (const ending of endings.split(',')) if (stem + ending === course[next]) next++;
    index++;
    return table.indexOf(endings);
  };
}

/** Breaks an answer into its choices, and adds them. */
function addAnswer({ places, answers }: Choices, question: number, clues: number[], answer: number): void {
  const a = placeOf(question, 0, clues[0]);
  const b = placeOf(question, 1, clues[1]);
  const c = placeOf(question, 2, clues[2]);
  const d = placeOf(question, 3, clues[3]);
  const add = (choice: number, yes: number): number => {
    places.push(a + choice, b + choice, c + choice, d + choice);
    answers.push(yes);
    return yes;
  };
  const bands = BANDS[question];
  let band = 0;
  let start = 0;
  while (band < bands.length - 1 && add(band, Number(answer >= start + (1 << bands[band]))))
    start += 1 << bands[band++];
  for (let bits = 1, left = bands[band]; left > 0; left--) {
    bits = bits * 2 + add(FIRST_CHOICE_IN_BAND + start + bits, ((answer - start) >> (left - 1)) & 1);
  }
}

/** rANS reads back last what it wrote first, so the choices go in from the end. */
function encode({ places, answers }: Choices, from: number, to: number, weights: Int8Array): string {
  const digits: number[] = [];
  let state = LEAST_STATE;
  const shedUntilUnder = (limit: number): void => {
    for (; state >= limit; state >>= 6) digits.push(state & 63);
  };
  for (let choice = to - 1; choice >= from; choice--) {
    const chance = CHANCES[EVENS + sumAt(weights, places, choice)];
    const share = answers[choice] ? chance : CERTAIN - chance;
    shedUntilUnder(((LEAST_STATE * 64) / CERTAIN) * share);
    state = Math.floor(state / share) * CERTAIN + (state % share) + (answers[choice] ? 0 : chance);
  }
  shedUntilUnder(1);
  return sixBitText(digits.reverse());
}

function writeWeights(all: Int8Array): Pick<RareWords, 'gaps' | 'weights'> {
  const gaps: number[] = [];
  const weights: number[] = [];
  for (let place = 0, last = 0, end = all.findLastIndex(Boolean); place <= end; place++) {
    // A zero is written only to bridge a gap that six bits cannot span.
    if (all[place] === 0 && place - last < 63) continue;
    gaps.push(place - last);
    weights.push(all[place] + HEAVIEST);
    last = place;
  }
  return { gaps: sixBitText(gaps), weights: sixBitText(weights) };
}

/** Cuts one initial's words into even pieces, and gives the fewest letters that tell each from the one before. */
function startsOf(words: string[]): string[] {
  const count = Math.ceil(words.length / MOST_WORDS_IN_PIECE);
  return Array.from({ length: count }, (_, piece) => {
    const first = Math.floor((piece * words.length) / count);
    return words[first].slice(0, sharedLength(words[first], words[first - 1] ?? '') + 1);
  });
}

/** Both are sorted lists by initial, and the accepted words include the course words. */
export function packRare(accepted: string[][], course: string[][], alphabet: string): RareWords {
  const table = tableOfEndings(accepted, SETS_OF_ENDINGS);
  const endingSets = table.map((endings) => endings.split(','));
  const letters = [...new Set(LIKE_LETTERS + alphabet)].filter((letter) => alphabet.includes(letter)).join('');
  const choices: Choices = { places: [], answers: [] };
  const starts = accepted.flatMap(startsOf);
  const spans = starts.map((start, index) => {
    const initial = accepted.findIndex((words) => words[0]?.[0] === start[0]);
    const [words, guides] = [accepted, course].map((lists) => wordsOfPiece(lists[initial], starts, index));
    const answerTo = answerer(words, table, letters, guides);
    const ask: Ask = (question, length, ...clues) => {
      const answer = answerTo(question, length);
      addAnswer(choices, question, clues, answer);
      return answer;
    };
    const from = choices.answers.length;
    askForWords(ask, start[0], { letters, endingSets }, guides);
    return { start, from, to: choices.answers.length };
  });
  const weights = learnWeights(choices);
  return {
    letters,
    endings: table.join(' '),
    ...writeWeights(weights),
    pieces: Object.fromEntries(spans.map(({ start, from, to }) => [start, encode(choices, from, to, weights)])),
  };
}
