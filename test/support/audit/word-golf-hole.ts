// What can be said of one hole. The solver only points the way: each route is played through the rules.
import { situation, tryWord, wordsAt } from '../word-golf-referee.js';
import { runToEnd } from '../../../src/engine/search.js';
import { within } from '../../../src/engine/word-golf/hole.js';
import { type Position, ballSlot } from '../../../src/engine/word-golf/rules.js';
import { spotOf } from '../../../src/engine/word-golf/shots.js';
import { type Terms, Solver } from '../../../src/engine/word-golf/solver.js';

const FEWEST_LANDING_WORDS = 5;
const AT_PAR: Terms = { list: 'everyday', forPar: true };

const sorted = new WeakMap<readonly string[], string[]>();

/** A route is found sooner with the long words in front. */
function longestFirst(words: readonly string[]): string[] {
  const found = sorted.get(words) ?? words.toSorted((a, b) => b.length - a.length);
  sorted.set(words, found);
  return found;
}

/** Each word after which the hole can still be finished with `total` strokes on the card, and where it leads. */
function* onward(
  position: Position,
  total: number,
  terms: Terms,
  guide: Solver,
): Generator<[string, Position, Solver]> {
  for (const word of longestFirst(wordsAt(position, terms.list))) {
    const fits = ballSlot(position) + word.length - 1 <= position.layout.cup.slot;
    const next = fits && tryWord(position, word, terms.forPar ?? false);
    if (!next || next.strokes > total) continue;
    const nextGuide = next.lie === 'bunker' ? new Solver(next, terms) : guide;
    if (runToEnd(nextGuide.canFinish(total - next.strokes, spotOf(next)))) yield [word, next, nextGuide];
  }
}

function finishes(position: Position, total: number, terms: Terms, guide = new Solver(position, terms)): boolean {
  if (position.lie === 'holed') return true;
  if (!runToEnd(guide.canFinish(total - position.strokes, spotOf(position)))) return false;
  const [first] = onward(position, total, terms, guide);
  return first !== undefined && finishes(first[1], total, terms, first[2]);
}

function hasLandingWords(tee: Position, par: number): boolean {
  const guide = new Solver(tee, AT_PAR);
  const words = new Set<string>();
  const seen = new Set<string>();
  const gather = (position: Position): boolean => {
    for (const [word, next] of onward(position, par, AT_PAR, guide)) {
      if (next.lie === 'green' && finishes(next, par, AT_PAR, guide)) words.add(word);
      if (words.size >= FEWEST_LANDING_WORDS) return true;
      if (next.lie !== 'fairway' || seen.has(situation(next))) continue;
      seen.add(situation(next));
      if (gather(next)) return true;
    }
    return false;
  };
  return gather(tee);
}

function canPutt(tee: Position, slot: number): boolean {
  const letters = tee.layout.green.letter.padStart(slot + 1, '-');
  return finishes({ ...tee, letters, lie: 'green' }, Infinity, { list: 'everyday' });
}

/** The lines of "Courses" that a hole breaks. */
export function faultsOf(tee: Position, par: number): string[] {
  const { green, cup, break: mark } = tee.layout;
  const range = Array.from({ length: green.to - green.from + 1 }, (_, index) => green.from + index);
  const lines: [string, boolean][] = [
    ['par is not the fewest strokes', finishes(tee, par, AT_PAR) && !finishes(tee, par - 1, AT_PAR)],
    ['fewer than five words land on the green along par routes', hasLandingWords(tee, par)],
    ['a slot of the range cannot be holed from', range.every((slot) => canPutt(tee, slot))],
    ['the hole letter has no tap-in', canPutt(tee, cup.slot - 1)],
    [
      'the break is not in the range after its first slot',
      !mark || (within(green, mark.slot) && mark.slot > green.from),
    ],
  ];
  return lines.filter(([, holds]) => !holds).map(([fault]) => fault);
}

export function canBeatPar(tee: Position, par: number): boolean {
  return finishes(tee, par - 1, { list: 'accepted' });
}
