import { addDays, weekdayOf } from '../../src/engine/calendar.js';
import { SEED } from '../../test/support/views.js';

/**
 * Both dailies, finished on every day of the ten years before `SEED`. They are written as docs/scorecards.md gives the
 * format. A scorecard does not replay the actions.
 */
export const TEN_YEARS = Array.from({ length: 3652 }, (_, i) => addDays(SEED, -1 - i)).flatMap((day, i) => {
  const at = Date.parse(day);
  const entry = (game: string, actions: string, score: number[]): [key: string, text: string] => [
    `golf-games:${game}:${weekdayOf(day).slice(0, 3)}:${day}`,
    JSON.stringify({ v: 1, r: 50, b: at, p: at, d: 1, a: actions, o: 1, f: [at, ...score] }),
  ];
  return [
    entry('solitaire', 's012'.repeat(12), [i % 7, 100 + (i % 300), 1, 2]),
    entry('word', 'STROKE '.repeat(13).trim(), [12 + (i % 5), 3, 3, 0, 4, 4 + (i % 5), i % 2, 5, 5, 0]),
  ];
});
