import type { Texts } from '../../locales/texts.js';
import type { GameRecord } from '../../scorecard/record.js';
import { sum } from '../../scorecard/totals.js';
import { type HoleScore, scoresIn, toPar, totalOf } from '../../scorecard/hole-scores.js';
import { renderGolfCard } from './golf-card.js';
import { aidsTaken, longScore, shortScore } from './score-names.js';
import type { Summary } from './summary.js';

/** As the stored format writes them. */
const [CONCEDE, NEXT_HOLE] = ['!', '>'];

/** A round counts as it was first finished. */
const holesOf = ({ first }: GameRecord): HoleScore[] => scoresIn(first?.score ?? []);

const timesIn = (actions: string, action: string): number => actions.split(action).length - 1;

/** What spoils a clean sheet. Where an older record did not keep how its first finish was played, the one that stands tells. */
function blemishesOf(record: GameRecord): Record<'mulligans' | 'hints' | 'conceded', number> {
  const { attempts, first } = record;
  const round = first?.actions ? first : attempts.find(({ over }) => over);
  return {
    mulligans: totalOf(holesOf(record)).mulligans,
    hints: round?.hints ?? 0,
    conceded: timesIn(round?.actions ?? '', CONCEDE),
  };
}

const isClean = (record: GameRecord): boolean => sum(Object.values(blemishesOf(record))) === 0;

export function wordGolfSummary(texts: Texts): Summary {
  const { say } = texts;
  const scoreOf = (record: GameRecord): number => toPar(totalOf(holesOf(record)));
  const figure = (score: number): string => shortScore(score, texts);
  const inWords = (score: number): string => longScore(score, texts);
  const range = (from: number, to: number): string => say('chartRange', { from: figure(from), to: figure(to) });
  return {
    scoreOf,
    figure,
    inWords,
    square: (score) => (score < 0 ? '🟦' : score > 0 ? '🟨' : '🟩'),
    outcome: inWords,
    describe(record) {
      if (!record.first)
        return { status: say('listOnHole', { number: timesIn(record.attempts[0].actions, NEXT_HOLE) + 1 }) };
      const notes = isClean(record) ? [texts.say('cleanSheet')] : aidsTaken(blemishesOf(record), texts);
      return {
        status: [inWords(scoreOf(record)), ...notes].join(' · '),
        details: renderGolfCard(holesOf(record), texts),
      };
    },
    counts: (finished) => [[say('totalCleanSheets'), finished.filter(({ record }) => isClean(record)).length]],
    averages: (scores) => [
      [say('totalMeanToPar'), figure(Math.round((10 * sum(scores)) / scores.length) / 10)],
      [say('totalBestRound'), figure(scores.reduce((a, b) => Math.min(a, b)))],
    ],
    chartTitle: say('roundsChart'),
    bands: [
      [say('chartOrLess', { score: figure(-3) }), -3],
      [range(-2, -1), -1],
      [inWords(0), 0],
      [range(1, 2), 2],
      [range(3, 5), 5],
      [say('chartOrMore', { score: figure(6) }), Infinity],
    ],
  };
}
