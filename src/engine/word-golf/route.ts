import { seededRandom } from '../random.js';
import type { Search } from '../search.js';
import type { WordList } from './dictionary/lexicon.js';
import type { Position } from './rules.js';
import type { Spot } from './shots.js';
import { LONGEST_PAR_WORD, Solver } from './solver.js';

// Of the shortest routes, the one with the least toll is shown.
const RARITY_TOLL = [0, 4, 150, 600];
const INFLECTION_TOLL = 4;
const PENALTY_TOLL = 300;
/** Chance decides among words that are about as good, or every hole would be shown the same few. */
const CHANCE_TOLL = 100;

/** For advice: the toll of a word past the length of par's, by the square of its further letters. */
const LENGTH_TOLL = 12;

/** Where every route must repeat a word, proving so could take very long. */
const MOST_DETOURS = 2000;

type Toll = (word: string) => number;

interface Choice {
  word: string;
  to: Spot;
  /** Of this word and the best route after it. */
  toll: number;
}

/** For each spot on a shortest route, the words that go on from it, with the least toll first. */
type Ranking = Map<Spot, Choice[]>;

/** Further words that finish the hole in the fewest strokes, or null if none can. */
export function solve(position: Position, list: WordList): Search<string[] | null> {
  return pickRoute(new Solver(position, { list }));
}

/** The shortest route that a player is likeliest to think of, or null if there is none. */
export function easiestRoute(solver: Solver): Search<string[] | null> {
  return pickRoute(solver, (word) => LENGTH_TOLL * Math.max(0, word.length - LONGEST_PAR_WORD) ** 2);
}

/** The shortest route that reads best, or null if there is none. It is the same each time it is asked for. */
export function* pickRoute(solver: Solver, furtherToll: Toll = () => 0): Search<string[] | null> {
  const fewest = yield* solver.fewestStrokes();
  if (fewest === Infinity) return null;
  const { letters, layout, lexicon } = solver.position;
  const { green, cup } = layout;
  const random = seededRandom([letters, green.letter, green.from, cup.letter, cup.slot].join());
  const ranking: Ranking = new Map();
  const inflected = new RegExp(lexicon.language.inflections);
  const tollOf: Toll = (word) =>
    RARITY_TOLL[lexicon.rarityOf(word)] +
    (inflected.test(word) ? INFLECTION_TOLL : 0) +
    random(CHANCE_TOLL) +
    furtherToll(word);
  yield* rank(solver, solver.ball, fewest, ranking, tollOf);

  let detours = 0;
  const follow = (spot: Spot, words: string[], mayRepeat: boolean): string[] | null => {
    const choices = ranking.get(spot);
    if (!choices?.length) return words;
    for (const { word, to } of choices) {
      if (words.includes(word)) continue;
      const route = follow(to, [...words, word], mayRepeat);
      if (route || ++detours > MOST_DETOURS) return route;
    }
    return mayRepeat ? follow(choices[0].to, [...words, choices[0].word], true) : null;
  };
  return follow(solver.ball, [], false) ?? follow(solver.ball, [], true);
}

function* rank(solver: Solver, spot: Spot, strokes: number, ranking: Ranking, tollOf: Toll): Search<void> {
  const choices: Choice[] = [];
  for (const play of solver.plays(spot, strokes)) {
    if (!play) {
      yield;
      continue;
    }
    const { word, shot, to, left } = play;
    if (!ranking.has(to)) yield* rank(solver, to, left, ranking, tollOf);
    const toll = tollOf(word) + (shot.lie === 'water' ? PENALTY_TOLL : 0);
    choices.push({ word, to, toll: toll + (ranking.get(to)?.[0]?.toll ?? 0) });
  }
  choices.sort((a, b) => a.toll - b.toll);
  ranking.set(spot, choices);
}
