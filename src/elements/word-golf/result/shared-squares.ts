// The round as it is shared: squares that give no word away.
import { type PlayedHole, type Round, strokesOn } from '../../../engine/word-golf/round.js';
import { splashed } from '../../../engine/word-golf/rules.js';
import type { Texts } from '../../../locales/texts.js';
import { nameOfScore } from './name-of-score.js';

const MOST_LINES = 9;
const MOST_WORDS = 12;

/** A square for each stroke: green for grass, yellow for sand, and blue for water, with red for its penalty. */
function squaresOf({ positions, conceded }: PlayedHole): string {
  const squares = positions.slice(1, MOST_WORDS + 1).map((after, index) => {
    if (splashed(positions[index], after)) return '🟦🟥';
    return after.lie === 'bunker' ? '🟨' : '🟩';
  });
  return squares.join('') + (positions.length > MOST_WORDS + 1 ? '…' : '') + (conceded ? '🏳️' : '⛳');
}

/** A line for each hole. A long round gets one square a hole, for under par, par or over. */
export function pictureOf({ holes }: Round, texts: Texts): string[] {
  if (holes.length <= MOST_LINES) return holes.map((played) => `${squaresOf(played)} ${nameOfScore(played, texts)}`);
  return [holes.map((played) => ['🟩', '⬜', '🟧'][Math.sign(strokesOn(played) - played.hole.par) + 1]).join('')];
}
