// Learns the weights of the accepted words' code by logistic regression, and keeps only those that save more than they
// take to ship. It uses no function that engines may round differently, so the packed file is the same on any machine.
import {
  CERTAIN,
  chancesBySum,
  EVENS,
  HEAVIEST,
  WEIGHT_COUNT,
} from '../../../src/engine/word-golf/dictionary/rare-code.js';

/** Choices of yes or no, in order. */
export interface Choices {
  /** The places of four weights for each choice. */
  places: number[];
  /** 1 for yes and 0 for no. */
  answers: number[];
}

const ROUNDS = 5;
const LEARNING_RATE = 0.9;

/** What a weight must be worth to stay. It was found by trial, and stands for about seven bits. */
const LEAST_WORTH = 50;

/** Choices are learnt in short runs from all over the alphabet, or the weights would suit Z best. The stride is prime. */
const RUN = 64;
const STRIDE = 104_729;

const CHANCES = chancesBySum();

export const sumAt = (weights: ArrayLike<number>, places: number[], choice: number): number =>
  weights[places[4 * choice]] +
  weights[places[4 * choice + 1]] +
  weights[places[4 * choice + 2]] +
  weights[places[4 * choice + 3]];

/** The chance of a yes, from 0 to 1, for a sum that need not be whole. */
function chanceOf(sum: number): number {
  const below = Math.min(Math.floor(sum + EVENS), 2 * EVENS - 1);
  return (CHANCES[below] + (CHANCES[below + 1] - CHANCES[below]) * (sum + EVENS - below)) / CERTAIN;
}

export function learnWeights({ places, answers }: Choices): Int8Array {
  const weights = new Float64Array(WEIGHT_COUNT);
  // A weight moves less the more errors it has met (AdaGrad), and not at all once this is infinite.
  const squaredErrors = new Float64Array(WEIGHT_COUNT).fill(0.5);

  function learnFrom(choice: number): void {
    const error = answers[choice] - chanceOf(sumAt(weights, places, choice));
    for (let index = 4 * choice; index < 4 * choice + 4; index++) {
      const place = places[index];
      squaredErrors[place] += error * error;
      const moved = weights[place] + (LEARNING_RATE * error) / Math.sqrt(squaredErrors[place]);
      weights[place] = Math.max(-HEAVIEST, Math.min(moved, HEAVIEST));
    }
  }

  /** What it would cost to lose a weight grows with its square, and with the doubt in the choices that use it. */
  function prune(leastWorth: number): void {
    const doubts = new Float64Array(WEIGHT_COUNT);
    for (let choice = 0; choice < answers.length; choice++) {
      const chance = chanceOf(sumAt(weights, places, choice));
      for (let index = 4 * choice; index < 4 * choice + 4; index++) doubts[places[index]] += chance * (1 - chance);
    }
    for (let place = 0; place < WEIGHT_COUNT; place++) {
      if (doubts[place] * weights[place] * weights[place] >= leastWorth) continue;
      weights[place] = 0;
      squaredErrors[place] = Infinity;
    }
  }

  const runs = Math.ceil(answers.length / RUN);
  for (let round = 1; round <= ROUNDS; round++) {
    for (let run = 0; run < runs; run++) {
      const start = ((run * STRIDE) % runs) * RUN;
      for (let choice = start; choice < Math.min(start + RUN, answers.length); choice++) learnFrom(choice);
    }
    // Pruning by degrees lets the weights that stay take over the work of those that go.
    if (round < ROUNDS) prune((LEAST_WORTH * round) / (ROUNDS - 1));
  }
  return new Int8Array(weights.map(Math.round));
}
