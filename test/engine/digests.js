import { WEEKDAYS, addDays, weekdayOf } from '../../src/engine/calendar.ts';
import { digest } from '../../src/engine/random.ts';
import { runToEnd } from '../../src/engine/search.ts';
import { THOROUGH } from '../support/thorough.js';

const TEXT_SEEDS = ['', '0', 'cup final', 'été', '日本', 'x'.repeat(1000), '1961-04-12', '2026-01-24'];

/** The dailies are pinned from 2026 to 2035. A quick run takes the first two years. */
const END = THOROUGH ? '2036' : '2028';

/** The pinned digests that this run checks. */
export function due(pinned) {
  return Object.fromEntries(Object.entries(pinned).filter(([name]) => WEEKDAYS.includes(name) || name < END));
}

/** One digest for each year of dailies, and one for each weekday of the text seeds. */
export function digestsOf(generate) {
  const puzzles = {};
  const add = (name, seed, weekday) => (puzzles[name] ??= []).push(runToEnd(generate(seed, weekday)));
  for (let day = '2026-01-01'; day < END; day = addDays(day, 1)) add(day.slice(0, 4), day, weekdayOf(day));
  for (const weekday of WEEKDAYS) for (const seed of TEXT_SEEDS) add(weekday, seed, weekday);
  return Object.fromEntries(Object.entries(puzzles).map(([name, list]) => [name, digest(JSON.stringify(list))]));
}
