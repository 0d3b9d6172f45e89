import type { Entry, GameRecord } from '../../scorecard/record.js';

/** What one game makes of its records. Lower scores are better. */
export interface Summary {
  /** The score that a finished game counts for. */
  scoreOf(record: GameRecord): number;
  /** A score in a box of the week's card, in words, and as a coloured square for sharing. */
  figure(score: number): string;
  inWords(score: number): string;
  square(score: number): string;
  /** One game's score in words. */
  outcome(score: number): string;
  /** How a game stands, and whatever else its row in the list shows. */
  describe(record: GameRecord): { status: string; details?: unknown };
  /** How many of the finished games earned each of the game's distinctions. */
  counts(finished: Entry[]): [label: string, count: number][];
  /** What is made of several scores, such as their mean. */
  averages(scores: number[]): [label: string, figure: string][];
  chartTitle: string;
  /** Each takes the scores up to its limit that no earlier one took. */
  bands: [label: string, limit: number][];
  /** Anything that is to follow the chart. */
  honours?(finished: Entry[], nameOf: (entry: Entry) => string): unknown;
}
