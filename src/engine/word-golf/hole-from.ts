import type { Search } from '../search.js';
import type { Lexicon } from './dictionary/lexicon.js';
import { type Hole, type Layout, type Span, MOST_SLOTS } from './hole.js';
import { type WordLanguage, isSpeltIn } from './language.js';
import { type Refusal, SHORTEST_DRIVE, SHORTEST_PUTT, teeOff } from './rules.js';
import { Solver } from './solver.js';
import { type Wind, obeysWind } from './wind.js';

type Reason =
  | Extract<Refusal, { code: 'too-short' | 'wind' }>
  | { code: 'wrong-start'; letter: string }
  | { code: 'not-letters' | 'too-few' }
  | { code: 'too-long'; by: number };

/** Why no hole can be laid along a chain, and the first word at fault. */
export type ChainRefusal = Reason & { index: number; word: string };

const RANGE_WIDTH = 3;

/** A hole without hazards whose route is these words, in capitals. The last of them is the putt. */
export function* holeFrom(words: readonly string[], wind: Wind, lexicon: Lexicon): Search<Hole | ChainRefusal> {
  const refusal = refusalOf(words, wind, lexicon.language);
  if (refusal) return refusal;

  const drives = words.slice(0, -1);
  const [approach, putt] = words.slice(-2);
  const landing = carryOf(drives);
  const narrow: Layout = {
    tee: words[0][0],
    cup: { slot: carryOf(words), letter: putt[putt.length - 1] },
    green: { from: landing, to: landing, letter: approach[approach.length - 1] },
    route: [...words],
  };
  const range = yield* widenedRange(narrow, landing - carryOf([approach]), lexicon);
  const layout = { ...narrow, green: { ...narrow.green, ...range } };
  const par = yield* new Solver(teeOff(layout, wind, lexicon), { list: 'course', forPar: true }).fewestStrokes();
  return { par: par === Infinity ? words.length : par, ...layout };
}

function carryOf(words: readonly string[]): number {
  return words.reduce((slots, word) => slots + word.length - 1, 0);
}

function refusalOf(words: readonly string[], wind: Wind, language: WordLanguage): ChainRefusal | null {
  if (words.length < 2) return { code: 'too-few', index: 0, word: words[0] ?? '' };
  for (let index = 0; index < words.length; index++) {
    const word = words[index];
    const reason = reasonAgainst(words, index, wind, language);
    if (reason) return { ...reason, index, word };
  }
  return null;
}

function reasonAgainst(words: readonly string[], index: number, wind: Wind, language: WordLanguage): Reason | null {
  const word = words[index];
  const isPutt = index === words.length - 1;
  const least = isPutt ? SHORTEST_PUTT : SHORTEST_DRIVE;
  const letter = words[index - 1]?.at(-1);
  if (!isSpeltIn(language, word)) return { code: 'not-letters' };
  if (word.length < least) return { code: 'too-short', least };
  // A putt of two letters is a tap-in, which may start with any letter.
  if (letter && word[0] !== letter && word.length > SHORTEST_PUTT) return { code: 'wrong-start', letter };
  if (carryOf(words.slice(0, index + 1)) >= MOST_SLOTS)
    return { code: 'too-long', by: carryOf(words) + 1 - MOST_SLOTS };
  return isPutt || obeysWind(word, wind, language) ? null : { code: 'wind', wind };
}

/**
 * Grows a range of one slot, so that readers who do not find the route have room to land. It stays beyond the slot of
 * the `approach`, and takes in no slot from which everyday words cannot putt out.
 */
function* widenedRange(layout: Layout, approach: number, lexicon: Lexicon): Search<Span> {
  const { green, cup } = layout;
  let { from, to } = green;
  for (const offset of [-1, 1, -2, 2]) {
    const slot = green.from + offset;
    const adjoins = slot === from - 1 || slot === to + 1;
    if (to - from + 1 === RANGE_WIDTH || !adjoins || slot <= approach || slot >= cup.slot) continue;
    const wider = { from: Math.min(from, slot), to: Math.max(to, slot) };
    const tee = teeOff({ ...layout, green: { ...green, ...wider } }, 'calm', lexicon);
    const landed = { ...tee, lie: 'green' as const, letters: green.letter.repeat(slot + 1) };
    if (yield* new Solver(landed, { list: 'everyday' }).canFinish(Infinity)) ({ from, to } = wider);
  }
  return { from, to };
}
