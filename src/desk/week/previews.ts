// A puzzle with its answers, as the week and the print-out show it.
import type { Reading } from '../../engine/reading.js';
import type { Search } from '../../engine/search.js';
import type { Card, Deal } from '../../engine/solitaire/cards.js';
import { dealFor } from '../../engine/solitaire/dealer.js';
import { proCardsLeft } from '../../engine/solitaire/pro.js';
import { after, layOut } from '../../engine/solitaire/rules.js';
import { solve } from '../../engine/solitaire/solver.js';
import { routesFor } from '../../engine/word-golf/advice.js';
import { explainCourseFault } from '../../engine/word-golf/course-faults.js';
import { courseRecord } from '../../engine/word-golf/course-record.js';
import { designCourse } from '../../engine/word-golf/designer.js';
import type { Lexicon } from '../../engine/word-golf/dictionary/lexicon.js';
import type { Course, Hole, Layout } from '../../engine/word-golf/hole.js';
import { withPars } from '../../engine/word-golf/par.js';
import { ballSlot, stroke, teeOff } from '../../engine/word-golf/rules.js';
import type { Wind } from '../../engine/word-golf/wind.js';
import { type Picture, type Route, squaresOf } from '../pictures/hole.js';
import type { Puzzle } from '../schedule/entries.js';
import { wordsOf } from '../words/packs.js';

export interface RoundPreview {
  words: string;
  wind: Wind;
  par: number;
  record: number | null;
  holes: { hole: Hole; routes: Route[] }[];
}

export interface DealPreview {
  deal: Deal;
  proCardsLeft: number;
  fewestCardsLeft: number;
  /** The cards as the best game plays or turns them. */
  order: Card[];
}

function* routesOf(hole: Hole, wind: Wind, lexicon: Lexicon): Search<Route[]> {
  const routes = yield* routesFor(hole, wind, lexicon);
  return (['themed', 'par', 'shortest'] as const).flatMap((kind) => {
    const words = routes[kind];
    return words ? [{ kind, words }] : [];
  });
}

/** Gives a fault in words where a pasted course has no par. */
export function* previewRound(puzzle: Puzzle): Search<RoundPreview | string> {
  const lexicon = wordsOf(puzzle.words);
  const reading: Reading<Course> = puzzle.course
    ? yield* withPars(puzzle.course, lexicon)
    : { value: yield* designCourse(puzzle.seed, puzzle.weekday, lexicon) };
  if (reading.problem) return explainCourseFault(reading.problem);
  const { wind, holes } = reading.value;
  const par = holes.reduce((sum, hole) => sum + hole.par, 0);
  const preview: RoundPreview = {
    words: puzzle.words,
    wind,
    par,
    record: yield* courseRecord(reading.value, lexicon),
    holes: [],
  };
  for (const hole of holes) preview.holes.push({ hole, routes: yield* routesOf(hole, wind, lexicon) });
  return preview;
}

export function* previewDeal(puzzle: Puzzle): Search<DealPreview> {
  const deal = puzzle.deal ?? (yield* dealFor(puzzle.seed, puzzle.weekday, puzzle.shuffle));
  const best = yield* solve(layOut(deal));
  const order = best.moves.reduce(after, layOut(deal)).waste.slice(1);
  return { deal, proCardsLeft: yield* proCardsLeft(deal), fewestCardsLeft: best.cardsLeft, order };
}

/** A hole with a route's letters in it, and with the bunker open if the route lands there. */
export function pictureAlong({ words, wind }: RoundPreview, layout: Layout, route: string[] = []): Picture {
  let position = teeOff(layout, wind, wordsOf(words));
  const rests: number[] = [];
  for (const word of route) {
    const next = stroke(position, word);
    if ('code' in next) break;
    position = next;
    rests.push(ballSlot(position));
  }
  return { layout: position.layout, squares: squaresOf(position.layout, { letters: position.letters, rests }) };
}
