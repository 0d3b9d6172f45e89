// The plain search: it tries every word from every position, nearest to the tee first, and asks the rules what happens.
// The benchmark times the designer against it, and the tests check the solver against it.
import type { WordList } from '../../src/engine/word-golf/dictionary/lexicon.js';
import { within } from '../../src/engine/word-golf/hole.js';
import { type Position, ballLetter, ballSlot, flight, isTapIn, splashed } from '../../src/engine/word-golf/rules.js';

/** The words that could be played from the ball. */
export function wordsAt(position: Position, list: WordList): readonly string[] {
  const { lexicon } = position;
  if (!isTapIn(position)) return lexicon.wordsFrom(ballLetter(position), list);
  return [...lexicon.language.alphabet].flatMap((letter) =>
    lexicon.wordsFrom(letter, list).filter((word) => word.length === 2),
  );
}

/** Where a word leads, or null if the rules refuse it or, with `forPar`, if it is outside the limits of par. */
export function tryWord(position: Position, word: string, forPar: boolean): Position | null {
  if (forPar && word.length > 8) return null;
  const next = flight(position, word);
  if ('code' in next) return null;
  return forPar && (next.lie === 'bunker' || splashed(position, next)) ? null : next;
}

/** The same for two positions only if the rest of the hole plays the same from both. */
export function situation(position: Position): string {
  const { cup, dogleg } = position.layout;
  const slot = ballSlot(position);
  const ball = `${cup.slot - slot}/${slot}${ballLetter(position)}`;
  if (!dogleg || !within(dogleg, slot)) return ball;
  const zone = position.letters.slice(dogleg.from);
  return ball + ('required' in dogleg ? zone.includes(dogleg.required) : zone.slice(1 - dogleg.banned.length || -1));
}

/** The fewest further strokes that finish the hole, or Infinity. */
export function plainSearch(start: Position, list: WordList, forPar = false): number {
  if (start.lie === 'holed') return 0;
  const fewest = new Map<string, number>();
  const byStrokes: Position[][] = [[start]];
  for (let strokes = 0; strokes < byStrokes.length; strokes++) {
    for (const position of byStrokes[strokes] ?? []) {
      for (const word of wordsAt(position, list)) {
        const next = tryWord(position, word, forPar);
        if (!next) continue;
        if (next.lie === 'holed') return strokes + 1;
        const key = situation(next);
        if (next.strokes >= (fewest.get(key) ?? Infinity)) continue;
        fewest.set(key, next.strokes);
        (byStrokes[next.strokes - start.strokes] ??= []).push(next);
      }
    }
  }
  return Infinity;
}
