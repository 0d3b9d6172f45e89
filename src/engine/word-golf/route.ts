import { seededRandom } from '../random.js';
import type { Search } from '../search.js';
import { rarityOf } from './dictionary.js';
import type { Position } from './rules.js';
import { type Spot, spotOf } from './shots.js';
import type { Chart, Play } from './solver.js';

// Of the shortest routes, the one with the least toll is shown.
const RARITY_TOLL = [0, 30, 120, 400];
const INFLECTION_TOLL = 12;
const PENALTY_TOLL = 1000;
/** Chance decides among words that are about as good, or every hole would be shown the same few. */
const CHANCE_TOLL = 40;

const INFLECTED = /(?:[^SU]S|ED|ING)$/;

/** Where every route must repeat a word, proving so could take very long. */
const MOST_DETOURS = 2000;

interface Choice extends Play {
  /** Of this word and the best route after it. */
  toll: number;
}

/** The shortest route that reads best, or null if the chart has none. It is the same each time it is asked for. */
export function* pickRoute(chart: Chart, position: Position): Search<string[] | null> {
  const start = spotOf(position);
  if (chart.strokesFrom(start) === Infinity) return null;
  const { green, cup } = position.layout;
  const random = seededRandom([position.letters, green.letter, green.from, cup.letter, cup.slot].join());
  const ranked = new Map<Spot, Choice[]>();

  function* rank(spot: Spot): Search<void> {
    const choices: Choice[] = [];
    for (const { word, shot, to } of chart.strokesFrom(spot) ? chart.bestPlays(spot) : []) {
      if (!ranked.has(to)) yield* rank(to);
      const toll =
        RARITY_TOLL[rarityOf(word)] +
        (INFLECTED.test(word) ? INFLECTION_TOLL : 0) +
        (shot.strokes - 1) * PENALTY_TOLL +
        random(CHANCE_TOLL) +
        (ranked.get(to)?.[0]?.toll ?? 0);
      if (choices.push({ word, shot, to, toll }) % 500 === 0) yield;
    }
    ranked.set(
      spot,
      choices.sort((a, b) => a.toll - b.toll),
    );
    yield;
  }

  let detours = 0;
  function follow(spot: Spot, words: string[], mayRepeat: boolean): string[] | null {
    const choices = ranked.get(spot);
    if (!choices?.length) return words;
    for (const { word, to } of choices) {
      if (words.includes(word)) continue;
      const route = follow(to, [...words, word], mayRepeat);
      if (route || ++detours > MOST_DETOURS) return route;
    }
    return mayRepeat ? follow(choices[0].to, [...words, choices[0].word], true) : null;
  }

  yield* rank(start);
  return follow(start, [], false) ?? follow(start, [], true);
}
