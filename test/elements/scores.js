// Stores scores, and puts the scorecard and the tile on the test page.
import { fixtureSync } from '@open-wc/testing';
import { addDays, weekdayOf } from '../../src/engine/calendar.ts';
import { keyOf } from '../../src/scorecard/puzzle-name.ts';
import { all, until, wordsIn } from './page.js';

/** Stores a daily that was played at noon. It is unfinished without a `score`: cards left, or strokes on a par 3. */
export function storeDaily(game, day, score) {
  const time = Date.parse(`${day}T12:00`);
  const solitaire = game === 'golf-solitaire';
  const finish = score !== undefined && { o: 1, f: solitaire ? [time, score, 90, 0, 0] : [time, score, 3, score, 0] };
  const key = keyOf({ game, seed: day, weekday: weekdayOf(day), random: false });
  localStorage.setItem(
    key,
    JSON.stringify({ v: 1, r: 1, b: time, p: time, d: 1, a: solitaire ? 's' : 'TEA', ...finish }),
  );
  return key;
}

/** Stores one finished daily for each score, the last on `last`. */
export function storeRun(game, last, scores) {
  scores.forEach((score, i) => storeDaily(game, addDays(last, i + 1 - scores.length), score));
}

/** Says that a key has changed, as the browser does when another tab has written it. */
export function hearFromOtherTab(key) {
  dispatchEvent(new StorageEvent('storage', { key, newValue: localStorage.getItem(key), storageArea: localStorage }));
}

export async function show(markup) {
  const element = fixtureSync(markup);
  await until(() => element.hasUpdated && !element.isUpdatePending);
  return element;
}

export const figuresIn = (element) =>
  Object.fromEntries(all(element, '[part="totals"] dl div').map(({ children }) => [...children].map(wordsIn)));

export const dayNamed = (element, date) =>
  all(element, '[part~="day"]').find(({ ariaLabel }) => ariaLabel.startsWith(`${date},`));
