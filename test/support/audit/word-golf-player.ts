// The random player, who shows whether hazards matter.
import type { Random } from '../../../src/engine/random.js';
import { type Position, ballLetter, ballSlot, flight, splashed } from '../../../src/engine/word-golf/rules.js';
import { obeysWind } from '../../../src/engine/word-golf/wind.js';

export type Hazard = 'bunker' | 'water' | 'dogleg';

/** Long words outnumber short ones, so it matters whether every word is equally likely or every length. */
export const DRAWS = ['word', 'length'] as const;
export type Draw = (typeof DRAWS)[number];

const LENGTHS = [4, 5, 6, 7, 8];
const PATIENCE = 40;

const pools = new Map<string, string[][]>();

function poolsFor(position: Position, draw: Draw): string[][] {
  const { wind, lexicon } = position;
  const letter = ballLetter(position);
  const key = [lexicon.language.code, letter, wind, draw].join();
  let found = pools.get(key);
  if (!found) {
    const words = lexicon.wordsFrom(letter, 'everyday').filter((word) => obeysWind(word, wind, lexicon.language));
    const byLength = LENGTHS.map((length) => words.filter((word) => word.length === length));
    found = (draw === 'length' ? byLength : [byLength.flat()]).filter((pool) => pool.length > 0);
    pools.set(key, found);
  }
  return found;
}

/** Plays random everyday words that suit the wind, drawing again after a refusal, and gives the hazards that caught it. */
export function playAtRandom(tee: Position, draw: Draw, random: Random): Set<Hazard> {
  const caught = new Set<Hazard>();
  let position = tee;
  for (let tries = 0; tries < PATIENCE && ballSlot(position) < position.layout.green.from; tries++) {
    const choices = poolsFor(position, draw);
    if (!choices.length) break;
    const pool = choices[random(choices.length)];
    const next = flight(position, pool[random(pool.length)]);
    if ('code' in next) {
      if (next.code === 'dogleg') caught.add('dogleg');
      continue;
    }
    if (next.lie === 'bunker') caught.add('bunker');
    if (splashed(position, next)) caught.add('water');
    position = next;
  }
  return caught;
}
