import type { Lexicon } from './dictionary/lexicon.js';
import type { Course, Hole } from './hole.js';
import { isSpeltIn } from './language.js';
import { type Position, flight, stroke, teeOff } from './rules.js';

/** A round is a list of actions: words in capitals, and these two. */
export const CONCEDE = '!';
export const NEXT_HOLE = '>';

export const CONCEDED_OVER_PAR = 5;

export interface PlayedHole {
  hole: Hole;
  words: string[];
  /** The position on the tee, and then after each word. */
  positions: Position[];
  conceded: boolean;
}

export interface Round {
  course: Course;
  lexicon: Lexicon;
  actions: string[];
  /** The holes that have been reached. The last is the one on screen. */
  holes: PlayedHole[];
}

export function currentHole({ holes }: Round): PlayedHole {
  return holes[holes.length - 1];
}

export function positionOn({ positions }: PlayedHole): Position {
  return positions[positions.length - 1];
}

export function isClosed(played: PlayedHole): boolean {
  return played.conceded || positionOn(played).lie === 'holed';
}

export function strokesOn(played: PlayedHole): number {
  return played.conceded ? played.hole.par + CONCEDED_OVER_PAR : positionOn(played).strokes;
}

export function isFinished(round: Round): boolean {
  return round.holes.length === round.course.holes.length && isClosed(currentHole(round));
}

/** The actions that are left when a mulligan keeps only the first `kept` words of the hole in play. */
export function afterMulligan(round: Round, kept: number): string[] {
  return round.actions.slice(0, round.actions.length - currentHole(round).words.length + kept);
}

/**
 * The round after the actions, or null if the rules refuse any of them. A reader's own words were looked up when they
 * were played, and stand whatever the dictionary says by now. Words that are not `trusted` are looked up too.
 */
export function playRound(course: Course, actions: string[], lexicon: Lexicon, { trusted = true } = {}): Round | null {
  const play = trusted ? flight : stroke;
  const open = (hole: Hole): PlayedHole => ({
    hole,
    words: [],
    positions: [teeOff(hole, course.wind, lexicon)],
    conceded: false,
  });
  const round: Round = { course, lexicon, actions, holes: [open(course.holes[0])] };
  for (const action of actions) {
    const played = currentHole(round);
    if (isFinished(round) || isClosed(played) !== (action === NEXT_HOLE)) return null;
    if (action === NEXT_HOLE) {
      round.holes.push(open(course.holes[round.holes.length]));
    } else if (action === CONCEDE) {
      played.conceded = true;
    } else {
      const next = isSpeltIn(lexicon.language, action) && play(positionOn(played), action);
      if (!next || 'code' in next) return null;
      played.words.push(action);
      played.positions.push(next);
    }
  }
  return round;
}
