// Reads the packed pieces of accepted words, whose form rare-code.ts describes.
import {
  type Ask,
  type RareWords,
  BANDS,
  CERTAIN,
  CHANCE_BITS,
  EVENS,
  FIRST_CHOICE_IN_BAND,
  HEAVIEST,
  LEAST_STATE,
  WEIGHT_COUNT,
  chancesBySum,
  placeOf,
  sixBitsOf,
} from './rare-code.js';
import { type Spelling, askForWords } from './rare-questions.js';

/** What all the pieces of a language share. */
interface Tables extends Spelling {
  weights: Int8Array;
  chances: Int16Array;
}

/** The function gives the sorted words of the piece that has this start, given the course words among them. */
export function pieceReader(rare: RareWords): (start: string, course: readonly string[]) => string[] {
  let tables: Tables | undefined;
  return (start, course) => {
    tables ??= tablesOf(rare);
    return askForWords(answersIn(rare.pieces[start], tables), start[0], tables, course);
  };
}

function tablesOf(rare: RareWords): Tables {
  const weights = new Int8Array(WEIGHT_COUNT);
  for (let index = 0, place = 0; index < rare.gaps.length; index++) {
    place += sixBitsOf(rare.gaps.charCodeAt(index));
    weights[place] = sixBitsOf(rare.weights.charCodeAt(index)) - HEAVIEST;
  }
  const endingSets = rare.endings.split(' ').map((endings) => endings.split(','));
  return { letters: rare.letters, endingSets, weights, chances: chancesBySum() };
}

function answersIn(text: string, { weights, chances }: Tables): Ask {
  let at = 0;
  let state = 0;

  /** Reads 1 for yes or 0 for no, given the places of the choice's four weights. */
  function choose(a: number, b: number, c: number, d: number): number {
    while (state < LEAST_STATE) state = (state << 6) | sixBitsOf(text.charCodeAt(at++));
    const chance = chances[EVENS + weights[a] + weights[b] + weights[c] + weights[d]];
    const draw = state & (CERTAIN - 1);
    const ofYes = chance * (state >> CHANCE_BITS);
    state = draw < chance ? ofYes + draw : state - ofYes - chance;
    return draw < chance ? 1 : 0;
  }

  return (question, _length, first, second, third, fourth) => {
    const a = placeOf(question, 0, first);
    const b = placeOf(question, 1, second);
    const c = placeOf(question, 2, third);
    const d = placeOf(question, 3, fourth);
    const bands = BANDS[question];
    let band = 0;
    let start = 0;
    while (band < bands.length - 1 && choose(a + band, b + band, c + band, d + band)) start += 1 << bands[band++];

    // The bits so far, after a leading 1.
    let bits = 1;
    const size = 1 << bands[band];
    while (bits < size) {
      const choice = FIRST_CHOICE_IN_BAND + start + bits;
      bits = bits * 2 + choose(a + choice, b + choice, c + choice, d + choice);
    }
    return start + bits - size;
  };
}
