// A finished round, as an event's detail and as shared lines.
import type { Texts } from '../../../locales/texts.js';
import type { Result } from '../../../play/events.js';
import { type WordGolf, scoresOf } from '../../../play/word-golf/game.js';
import { toPar, totalOf } from '../../../scorecard/hole-scores.js';
import { aidsTaken, shortScore } from '../../scorecard/score-names.js';
import type { Finished, Telling } from '../../shell/result/result.js';
import { type WordGolfResult, holeResults } from '../events.js';
import { pictureOf } from './shared-squares.js';

export type Details = Omit<WordGolfResult, keyof Result> & { game: 'word-golf' };

/** The help that a round took, or that it is a clean sheet. */
export function aidsOf({ position, attempt }: Pick<Finished<WordGolf>, 'position' | 'attempt'>, texts: Texts): string {
  const { mulligans } = totalOf(scoresOf(position, attempt));
  const conceded = position.holes.filter((played) => played.conceded).length;
  return aidsTaken({ mulligans, hints: attempt.hints, conceded }, texts).join(' · ') || texts.say('cleanSheet');
}

export const wordGolfTelling: Telling<WordGolf, Details> = {
  detailsOf({ puzzle, position, attempt, target }) {
    const holes = holeResults(position, attempt);
    return { game: 'word-golf', course: puzzle, holes, ...totalOf(holes), courseRecord: target, hints: attempt.hints };
  },

  storyOf(finished, texts) {
    const { say } = texts;
    const { position, attempt, practice, target: record } = finished;
    const total = totalOf(scoresOf(position, attempt));
    const score = [
      `${say('strokeCount', { count: total.strokes })} (${shortScore(toPar(total), texts)})`,
      record !== null && say('courseRecord', { record }),
    ];
    const manner = [aidsOf(finished, texts), practice && say('practiceRound')];
    const [first, last] = [score, manner].map((parts) => parts.filter(Boolean).join(' · '));
    return [first, ...pictureOf(position, texts), last];
  },

  helpInWords: ({ hints, takeBacks }, texts) => aidsTaken({ hints, mulligans: takeBacks }, texts),

  isUnbeatable: ({ position, attempt }) => scoresOf(position, attempt).every(({ strokes }) => strokes === 1),
};
