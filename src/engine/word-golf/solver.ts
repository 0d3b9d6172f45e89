// The method. What is left of a hole depends only on the ball's spot (see shots.ts), and a hole has a few thousand
// spots. One question is asked, depth first and with the longest words first: can the hole be finished from this spot
// within so many strokes? Each spot remembers the most strokes that failed and the fewest that sufficed. Every shot
// moves the ball on, so the search also ends when the strokes are unlimited. The fewest strokes are found by asking
// for one, then two, and so on.
//
// The pruning, and why it is safe. A spot that failed with some strokes fails with fewer. A shot is skipped if the cup
// is then further off than the strokes left could carry the longest words allowed. Words of one length that start and
// end alike reach one spot (or its primed twin, in a dogleg) unless they are refused or splash, so once that has failed
// the rest of their group is not read.
import type { Search } from '../search.js';
import type { WordList } from './dictionary/lexicon.js';
import { type GroupsByLength, type WordGroup, withWords } from './dictionary/word-groups.js';
import { themedWords } from './hole.js';
import type { Position } from './rules.js';
import {
  type Shot,
  type Spot,
  PRIMED,
  REFUSED,
  SPOTS,
  letterOf,
  placeInSpot,
  restingSpot,
  shotsFrom,
  spotAt,
  spotOf,
} from './shots.js';
import { obeysWind } from './wind.js';

export const LONGEST_PAR_WORD = 8;

/** What a route may use. */
export interface Terms {
  list: WordList;
  /** The hole's own words too. By default they count as accepted words, and as no others. */
  themed?: boolean;
  /** The limits of par: words of at most eight letters, no penalty and no bunker. */
  forPar?: boolean;
}

/** A word after which the hole can be finished from the spot `to` within `left` strokes. */
export interface Play {
  word: string;
  shot: Shot;
  to: Spot;
  left: number;
}

const WORDS_BETWEEN_PAUSES = 300;

/** Answers questions about one position, and keeps what it learns from each for the next. */
export class Solver {
  readonly ball: Spot;
  private alphabet: string;
  private failed = new Float32Array(SPOTS).fill(-1);
  private sufficed = new Map<Spot, number>();
  private shots: Shot[][] = [];
  private wordsRead = 0;
  private themedWords: string[];
  private groups: GroupsByLength[] = [];

  constructor(
    readonly position: Position,
    private terms: Terms,
  ) {
    this.alphabet = position.lexicon.language.alphabet;
    this.ball = spotOf(position);
    this.themedWords = (terms.themed ?? terms.list === 'accepted') ? themedWords(position.layout) : [];
  }

  /** Infinity if no words can finish the hole. */
  *fewestStrokes(): Search<number> {
    if (!(yield* this.canFinish(Infinity))) return Infinity;
    let strokes = 0;
    while (!(yield* this.canFinish(strokes))) strokes++;
    return strokes;
  }

  *canFinish(strokes: number, spot = this.ball): Search<boolean> {
    // Only the cup has no shots.
    if (!this.shotsAt(spot).length) return true;
    if (strokes <= this.failed[spot]) return false;
    if (strokes >= (this.sufficed.get(spot) ?? NaN)) return true;
    for (const play of this.plays(spot, strokes)) {
      if (play) {
        this.sufficed.set(spot, strokes);
        return true;
      }
      yield;
    }
    this.failed[spot] = strokes;
    return false;
  }

  /** Gives each word that begins a route within `strokes`, and in between gives nothing where the caller may pause. */
  // eslint-disable-next-line @typescript-eslint/no-invalid-void-type -- the void is the pause that a Search yields
  *plays(spot: Spot, strokes: number): Generator<Play | void, void, void> {
    const { forPar } = this.terms;
    const { language } = this.position.lexicon;
    const byLength = this.groups[letterOf(spot)] ?? (yield* this.groupsFrom(letterOf(spot)));

    for (const shot of this.shotsAt(spot)) {
      const left = strokes - (shot.lie === 'water' ? 2 : 1);
      if (forPar && (shot.length > LONGEST_PAR_WORD || shot.lie === 'water' || shot.lie === 'bunker')) continue;
      if (left < (forPar ? shot.toGo / (LONGEST_PAR_WORD - 1) : Math.sign(shot.toGo))) continue;
      const tapIn = shot.length === 2 && shot.lie === 'holed';

      for (const { last, words } of tapIn ? yield* this.twoLetterGroups() : (byLength[shot.length] ?? [])) {
        if (shot.last !== null && shot.last !== last) continue;
        for (let i = 0; i < words.length && !this.groupFails(shot, last, left); i++) {
          if (++this.wordsRead % WORDS_BETWEEN_PAUSES === 0) yield;
          const word = words[i];
          const to = restingSpot(spot, shot, word, this.alphabet);
          if (to === REFUSED || left <= this.failed[to]) continue;
          if (!shot.putt && !obeysWind(word, this.position.wind, language)) continue;
          if (yield* this.canFinish(left, to)) yield { word, shot, to, left };
        }
      }
    }
  }

  private *groupsFrom(first: number): Search<GroupsByLength> {
    const { lexicon } = this.position;
    const letter = this.alphabet[first];
    const listed = yield* lexicon.groupsFrom(letter, this.terms.list);
    const themed = this.themedWords.filter((word) => word[0] === letter);
    return (this.groups[first] ??= themed.length ? withWords(listed, themed, this.alphabet) : listed);
  }

  private *twoLetterGroups(): Search<WordGroup[]> {
    const groups: WordGroup[] = [];
    for (let first = 0; first < this.alphabet.length; first++)
      groups.push(...((yield* this.groupsFrom(first))[2] ?? []));
    return groups;
  }

  private groupFails({ lie, rest, primable }: Shot, last: number, left: number): boolean {
    const spot = spotAt(rest, last);
    return lie !== 'water' && left <= this.failed[spot] && (!primable || left <= this.failed[spot | PRIMED]);
  }

  private shotsAt(spot: Spot): Shot[] {
    return (this.shots[placeInSpot(spot)] ??= shotsFrom(this.position.layout, placeInSpot(spot), this.alphabet));
  }
}
