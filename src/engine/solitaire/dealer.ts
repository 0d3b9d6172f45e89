// A graded deal starts as a shuffle. Pairs of cards are swapped, and a swap stays if a casual player does no worse
// for it, until that player's win rate lies in the weekday's band. Each of those wins is a game that never turned
// the stock while a card fitted, so it is the proof that the deal can be won, and no solver has a say in any deal.
//
// Every number here, and the order in which random numbers are drawn, is part of every published puzzle.

import type { Weekday } from '../calendar.js';
import { type Random, seededRandom, shuffled } from '../random.js';
import type { Search } from '../search.js';
import {
  type Card,
  type Deal,
  type Shuffle,
  COLUMN_CARDS,
  COLUMN_HEIGHT,
  DECK,
  KING,
  dealOut,
  rankOf,
} from './cards.js';
import { CasualPlayer } from './casual-player.js';

type Band = readonly [fewest: number, most: number];

const GRADING_GAMES = 1000;
/** Wins in the grading games. They lie inside the published bands, to allow for the error of a sample. */
const BANDS: Record<Weekday, Band> = {
  monday: [480, 620],
  tuesday: [320, 420],
  wednesday: [200, 270],
  thursday: [112, 158],
  friday: [57, 83],
  saturday: [25, 40],
  sunday: [4, 12],
};

/** The games by which a swap is judged. */
const TRIAL_GAMES = 16;
/** A lost game costs this on top of its cards, since a near miss is still no win. */
const LOSS_COST = 3;
/** Some shuffles have their kings and aces too badly placed to reach a band. */
const SWAPS_PER_SHUFFLE = 400;
const SWAPS_PER_SLICE = 32;
const LUCKS = 2 ** 29;

/** The cost of the trial games, or Infinity as soon as they fall well behind the cost to match. */
function trialCost(player: CasualPlayer, luck: number, toMatch: number): number {
  let cost = 0;
  for (let game = 1; game <= TRIAL_GAMES; game++) {
    const cardsLeft = player.play(luck + game);
    if (cardsLeft > 0) cost += cardsLeft + LOSS_COST;
    if (cost > toMatch || (cost - game - 5) * TRIAL_GAMES > toMatch * (game + 1)) return Infinity;
  }
  return cost;
}

/** Plays the grading games, but stops early once the wins are clearly outside the band. */
function grade(player: CasualPlayer, luck: number, [fewest, most]: Band): 'hard' | 'right' | 'easy' {
  let wins = 0;
  for (let game = 1; game <= GRADING_GAMES; game++) {
    if (player.play(luck + game) === 0) wins++;
    // In thousandths of a win. The variance of a count is at most its mean, so the limits are 1.4 or more deviations.
    const under = fewest * game - wins * GRADING_GAMES;
    const over = (wins - 1) * GRADING_GAMES - most * game;
    if (under > 0 && under * under > 2 * GRADING_GAMES * fewest * game) return 'hard';
    if (over > 0 && over * over > 2 * GRADING_GAMES * most * game) return 'easy';
  }
  return wins < fewest ? 'hard' : wins > most ? 'easy' : 'right';
}

/** How many cards in the columns lie directly on a card of the next rank. */
function countNeighbours(ranks: Uint8Array): number {
  let count = 0;
  for (let i = 1; i < COLUMN_CARDS; i++) if (i % COLUMN_HEIGHT > 0 && Math.abs(ranks[i] - ranks[i - 1]) === 1) count++;
  return count;
}

/** Swaps cards until the deal is in the band. Answers false if it does not get there. */
function* tune(cards: Card[], band: Band, random: Random): Search<boolean> {
  const ranks = Uint8Array.from(cards, rankOf);
  const player = new CasualPlayer(ranks);
  const swap = (i: number, j: number): void => {
    [cards[i], cards[j]] = [cards[j], cards[i]];
    [ranks[i], ranks[j]] = [ranks[j], ranks[i]];
  };
  // Left alone, the swaps would move kings and aces out of the way and stack the columns in runs, and a player
  // would see it. So kings and aces stay where the shuffle put them, and so does the number of neighbours.
  const movable = [...ranks.keys()].filter((i) => ranks[i] > 0 && ranks[i] < KING);
  const neighbours = countNeighbours(ranks);

  let luck = random(LUCKS);
  let toMatch = Infinity;
  for (let swaps = 1; swaps <= SWAPS_PER_SHUFFLE; swaps++) {
    if (swaps % SWAPS_PER_SLICE === 0) yield;
    const i = movable[random(movable.length)];
    const j = movable[random(movable.length)];
    if (ranks[i] === ranks[j]) continue;
    swap(i, j);
    if (countNeighbours(ranks) !== neighbours || trialCost(player, luck, toMatch) === Infinity) {
      swap(i, j);
      continue;
    }
    const verdict = grade(player, random(LUCKS), band);
    if (verdict === 'right') return true;
    // Fresh trial games keep the swaps from fitting one run of luck. From too easy a deal, any swap will do.
    luck = random(LUCKS);
    toMatch = verdict === 'easy' ? Infinity : trialCost(player, luck, Infinity);
    yield;
  }
  return false;
}

export function* dealFor(seed: string, weekday: Weekday, shuffle: Shuffle): Search<Deal> {
  const random = seededRandom(`solitaire ${shuffle === 'random' ? shuffle : weekday} ${seed}`);
  for (;;) {
    const cards = shuffled(DECK, random);
    if (shuffle === 'random' || (yield* tune(cards, BANDS[weekday], random))) return dealOut(cards);
  }
}
