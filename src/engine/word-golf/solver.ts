// The method. What is left of a hole depends only on the ball's spot (see shots.ts), and a hole has a few thousand
// spots. Every stroke moves the ball towards the cup, but for a splash from the water's edge, which changes nothing
// and so is never worth playing. One sweep from the cup back to the ball therefore charts the fewest strokes from every
// spot. Landing in the bunker changes the hole, so the hole with the bunker open is swept first.
//
// The pruning. Words of one length come to rest in one place, and those that also end alike do so on one letter,
// unless they splash. The best that the chart holds for that place, or that letter, is a bound on all of them. Their
// inner letters can get them refused or choose among those spots, and cannot beat the bound. So words are read only
// while their bound is below the best found, and mostly the first word of a group settles it.
import type { Search } from '../search.js';
import type { WordList } from './dictionary.js';
import { withBunkerOpen } from './hole.js';
import { pickRoute } from './route.js';
import { type Position, ballSlot } from './rules.js';
import {
  type Shot,
  type Spot,
  OPENED,
  PRIMED,
  REFUSED,
  canBePrimed,
  letterOf,
  placeOf,
  restingSpot,
  shotsFrom,
  spotAt,
} from './shots.js';
import type { Wind } from './wind.js';
import { type WordGroup, type WordGroups, ALPHABET, groupWords, playable } from './word-groups.js';

export const LONGEST_PAR_WORD = 8;

/** What a route may use. */
export interface Terms {
  list: WordList;
  /** The limits of par: words of at most eight letters, no penalty and no bunker. */
  forPar?: boolean;
  familiarOnly?: boolean;
}

/** A word that begins a shortest route, and where it leaves the ball. */
export interface Play {
  word: string;
  shot: Shot;
  to: Spot;
}

const NO_ROUTE = 255;
const WORDS_BETWEEN_PAUSES = 4000;

/** The fewest strokes to the cup from every spot at or beyond a position's slot. */
export class Chart {
  private strokes = new Uint8Array(spotAt(2 * OPENED, 0)).fill(NO_ROUTE);
  private bestAtPlace = new Uint8Array(2 * OPENED).fill(NO_ROUTE);
  private shots: Shot[][] = [];
  private tapIns: WordGroup[];
  private wordsMet = 0;

  private constructor(
    private groups: WordGroups,
    private wind: Wind,
    private terms: Terms,
  ) {
    this.tapIns = groups.flatMap((byLength) => byLength[2] ?? []);
  }

  static *of(position: Position, terms: Terms): Search<Chart> {
    const { layout, wind } = position;
    const chart = new Chart(yield* groupWords(terms.list), wind, terms);
    const ball = ballSlot(position);
    // Under the limits of par the opened hole stays uncharted, which rules out every shot into the bunker.
    if (layout.bunker && layout.bunker.slot > ball && !terms.forPar) {
      yield* chart.sweep(withBunkerOpen(layout), OPENED, layout.bunker.slot);
    }
    yield* chart.sweep(layout, 0, ball);
    return chart;
  }

  /** Infinity if no words can finish the hole. */
  strokesFrom(spot: Spot): number {
    return this.strokes[spot] === NO_ROUTE ? Infinity : this.strokes[spot];
  }

  /** Every first word of a shortest route from a spot that has one. */
  bestPlays(spot: Spot): Play[] {
    const plays: Play[] = [];
    this.scan(spot, this.strokes[spot] + 1, plays);
    return plays;
  }

  private *sweep(layout: Position['layout'], offset: number, firstSlot: number): Search<void> {
    const { forPar } = this.terms;
    const cup = offset + layout.cup.slot;
    this.strokes.fill(0, spotAt(cup, 0), spotAt(cup + 1, 0));
    this.bestAtPlace[cup] = 0;

    for (let place = cup - 1; place >= offset + firstSlot; place--) {
      const shots = shotsFrom(layout, place, forPar ? LONGEST_PAR_WORD : Infinity);
      this.shots[place] = forPar ? shots.filter((shot) => shot.strokes === 1) : shots;
      const step = canBePrimed(layout, place - offset) ? 1 : 2;
      let best = NO_ROUTE;
      for (let spot = spotAt(place, 0); spot < spotAt(place, ALPHABET.length); spot += step) {
        this.strokes[spot] = this.scan(spot, NO_ROUTE, null);
        best = Math.min(best, this.strokes[spot]);
        if (this.wordsMet > WORDS_BETWEEN_PAUSES) {
          this.wordsMet = 0;
          yield;
        }
      }
      this.bestAtPlace[place] = best;
    }
  }

  /**
   * Looks for words that finish from a spot in fewer strokes than `limit`. With a list to fill it gathers them all.
   * Without one it lowers the limit at each find, and so returns the fewest strokes.
   */
  private scan(spot: Spot, limit: number, plays: Play[] | null): number {
    const { strokes } = this;
    const byLength = this.groups[letterOf(spot)];
    for (const shot of this.shots[placeOf(spot)]) {
      const placeBound = shot.strokes + this.bestAtPlace[shot.rest];
      if (placeBound >= limit) continue;
      const groups = shot.length === 2 && shot.last !== null ? this.tapIns : byLength[shot.length];
      if (!groups) continue;

      for (const group of groups) {
        if (shot.last !== null && shot.last !== group.last) continue;
        const landed = spotAt(shot.rest, group.last);
        const bound = shot.strokes > 1 ? placeBound : 1 + Math.min(strokes[landed], strokes[landed | PRIMED]);
        if (bound >= limit) continue;

        this.wordsMet += group.words.length;
        for (const word of playable(group, shot.putt ? 'calm' : this.wind, this.terms.familiarOnly)) {
          const to = restingSpot(spot, shot, word);
          if (to === REFUSED || shot.strokes + strokes[to] >= limit) continue;
          if (plays) plays.push({ word, shot, to });
          else limit = shot.strokes + strokes[to];
          if (bound >= limit) break;
        }
      }
    }
    return limit;
  }
}

/** Further words that finish the hole in the fewest strokes, or null if none can. */
export function* solve(position: Position, list: WordList): Search<string[] | null> {
  return yield* pickRoute(yield* Chart.of(position, { list }), position);
}
