import { seededRandom } from '../random.js';
import type { Search } from '../search.js';
import { rarityOf } from './dictionary.js';
import type { Spot } from './shots.js';
import type { Solver } from './solver.js';

// Of the shortest routes, the one with the least toll is shown.
const RARITY_TOLL = [0, 30, 120, 400];
const INFLECTION_TOLL = 12;
const PENALTY_TOLL = 1000;
/** Chance decides among words that are about as good, or every hole would be shown the same few. */
const CHANCE_TOLL = 40;

const INFLECTED = /(?:[^SU]S|ED|ING)$/;

/** Where every route must repeat a word, proving so could take very long. */
const MOST_DETOURS = 2000;

interface Choice {
  word: string;
  to: Spot;
  /** Of this word and the best route after it. */
  toll: number;
}

/** The shortest route that reads best, or null if there is none. It is the same each time it is asked for. */
export function* pickRoute(solver: Solver): Search<string[] | null> {
  const fewest = yield* solver.fewestStrokes();
  if (fewest === Infinity) return null;
  const { letters, layout } = solver.position;
  const { green, cup } = layout;
  const random = seededRandom([letters, green.letter, green.from, cup.letter, cup.slot].join());
  const ranked = new Map<Spot, Choice[]>();

  function* rank(spot: Spot, strokes: number): Search<void> {
    const choices: Choice[] = [];
    ranked.set(spot, choices);
    yield* solver.findPlay(spot, strokes, function* ({ word, shot, to, left }) {
      if (!ranked.has(to)) yield* rank(to, left);
      const toll =
        RARITY_TOLL[rarityOf(word)] +
        (INFLECTED.test(word) ? INFLECTION_TOLL : 0) +
        (shot.lie === 'water' ? PENALTY_TOLL : 0) +
        random(CHANCE_TOLL);
      choices.push({ word, to, toll: toll + (ranked.get(to)?.[0]?.toll ?? 0) });
      return false;
    });
    choices.sort((a, b) => a.toll - b.toll);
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

  yield* rank(solver.ball, fewest);
  return follow(solver.ball, [], false) ?? follow(solver.ball, [], true);
}
