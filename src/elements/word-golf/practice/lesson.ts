// The practice hole's next step. The word is found first, and the sentence says what the rules do with it.
import { runToEnd } from '../../../engine/search.js';
import { type PlayedHole, positionOn } from '../../../engine/word-golf/round.js';
import { easiestRoute } from '../../../engine/word-golf/route.js';
import { type Position, ballLetter, flight, isTapIn } from '../../../engine/word-golf/rules.js';
import { Solver } from '../../../engine/word-golf/solver.js';
import type { TextKey } from '../../../locales/english.js';
import type { Texts } from '../../../locales/texts.js';
import { nameOfScore } from '../result/name-of-score.js';

/** A word that would do next, if there is one. The hole is so short that the search needs no slices. */
export function suggestionFor(played: PlayedHole): string | undefined {
  const position = positionOn(played);
  const { route } = position.lexicon.language.practice;
  if (played.words.every((word, i) => word === route[i])) return route[played.words.length];
  const find = (forPar: boolean): string[] | null =>
    runToEnd(easiestRoute(new Solver(position, { list: 'everyday', forPar })));
  return (find(true) ?? find(false))?.[0];
}

function sentenceFor(position: Position, word: string): TextKey {
  const { lie } = flight(position, word) as Position;
  if (position.lie === 'green')
    return isTapIn(position) ? 'practiceTapIn' : lie === 'holed' ? 'practiceGreen' : 'practiceLag';
  if (position.strokes === 0) return 'practiceTee';
  return lie === 'holed' ? 'practiceHoleOut' : lie === 'green' ? 'practiceFairway' : 'practiceAdvance';
}

export function lessonAt(played: PlayedHole, word: string | undefined, texts: Texts): string {
  const { say } = texts;
  const position = positionOn(played);
  const { lie, strokes, layout } = position;
  if (lie === 'holed')
    return say('practiceScore', { count: strokes, par: played.hole.par, score: nameOfScore(played, texts) });
  if (!word) return say('practiceStuck');
  const blanks = { word, letter: ballLetter(position), landing: layout.green.letter, cup: layout.cup.letter };
  return say(sentenceFor(position, word), blanks);
}
