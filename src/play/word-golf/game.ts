import { explainCourseFault } from '../../engine/word-golf/course-faults.js';
import { courseRecord } from '../../engine/word-golf/course-record.js';
import { designCourse } from '../../engine/word-golf/designer.js';
import type { Lexicon } from '../../engine/word-golf/dictionary/lexicon.js';
import type { Course } from '../../engine/word-golf/hole.js';
import { withPars } from '../../engine/word-golf/par.js';
import { courseIdentity, readCourse } from '../../engine/word-golf/read-course.js';
import {
  CONCEDE,
  NEXT_HOLE,
  type PlayedHole,
  type Round,
  afterMulligan,
  currentHole,
  isClosed,
  isFinished,
  playRound,
  positionOn,
  strokesOn,
} from '../../engine/word-golf/round.js';
import { canLookUp, stroke } from '../../engine/word-golf/rules.js';
import { type HoleScore, scoresIn, totalOf } from '../../scorecard/hole-scores.js';
import type { Attempt } from '../../scorecard/record.js';
import { sum } from '../../scorecard/totals.js';
import type { Game, Progress } from '../game.js';
import { ownPuzzle } from '../own-puzzle.js';

export type Action =
  | { kind: 'word'; word: string }
  /** Keeps only the first `kept` words of the hole in play. */
  | { kind: 'mulligan'; kept: number }
  /** A hint tells how the next word starts, or the `whole` of it. */
  | { kind: 'hint'; whole: boolean }
  | { kind: 'concede' }
  | { kind: 'next-hole' };

export interface WordGolf {
  puzzle: Course;
  position: Round;
  action: Action;
  lexicon: Lexicon;
}

/** The values of an attempt's `hinted`. */
export const [HINTED_START, HINTED_WORD] = [1, 2];

/** The holes that have been reached. An attempt's counters are its mulligans, by hole. */
export function scoresOf(round: Round, { counters }: Attempt): HoleScore[] {
  return round.holes.map((played, i) => ({
    par: played.hole.par,
    strokes: strokesOn(played),
    mulligans: counters[i] ?? 0,
  }));
}

function apply(action: Action, round: Round, progress: Progress): Progress | null {
  const played = currentHole(round);
  if (isFinished(round) || isClosed(played) !== (action.kind === 'next-hole')) return null;
  const withActions = (actions: string[]): Progress => ({ ...progress, actions: actions.join(' '), hinted: 0 });
  switch (action.kind) {
    case 'word':
      return 'code' in stroke(positionOn(played), action.word) ? null : withActions([...round.actions, action.word]);
    case 'concede':
      return withActions([...round.actions, CONCEDE]);
    case 'next-hole':
      return withActions([...round.actions, NEXT_HOLE]);
    case 'mulligan': {
      if (action.kept < 0 || action.kept >= played.words.length) return null;
      const taken = round.holes.map((hole, i) => (progress.counters[i] ?? 0) + (hole === played ? 1 : 0));
      const counters = [...taken, ...progress.counters.slice(taken.length)];
      return { ...withActions(afterMulligan(round, action.kept)), counters };
    }
    case 'hint': {
      // A hint is counted only if it tells the player something new.
      const hinted = action.whole ? HINTED_WORD : HINTED_START;
      return hinted > progress.hinted ? { ...progress, hints: progress.hints + 1, hinted } : null;
    }
  }
}

/** Word Golf in one language's words. */
export const wordGolfIn = (lexicon: Lexicon): Game<WordGolf> => ({
  name: 'word-golf',
  lexicon,
  timed: false,

  generate: ({ seed, weekday }) => designCourse(seed, weekday, lexicon),
  readOwn(given) {
    const { value, problem } = readCourse(given, lexicon);
    return problem ? { problem } : { value: ownPuzzle(value, courseIdentity(value), () => withPars(value, lexicon)) };
  },
  explain: explainCourseFault,

  apply,
  replay: (course, actions) => playRound(course, actions ? actions.split(' ') : [], lexicon),
  replayUntrusted(course, text) {
    const actions = text.split(' ');
    const round = playRound(course, actions, lexicon);
    const checkable = (played: PlayedHole): boolean =>
      played.words.every((word) => canLookUp(positionOn(played), word));
    if (round && !round.holes.every(checkable)) return undefined;
    return round && playRound(course, actions, lexicon, { trusted: false });
  },
  opening: ({ actions }, count) => actions.slice(0, count).join(' '),

  score(round, attempt) {
    if (!isFinished(round)) return null;
    const holes = scoresOf(round, attempt);
    return [totalOf(holes).strokes, ...holes.flatMap(({ par, strokes, mulligans }) => [par, strokes, mulligans])];
  },
  effortIn: ({ score, hints = 0 }) => ({ counters: scoresIn(score).map(({ mulligans }) => mulligans), hints }),
  helpIn: ({ hints, counters }) => ({ hints, takeBacks: sum(counters) }),
  findTarget: (course) => courseRecord(course, lexicon),
});
