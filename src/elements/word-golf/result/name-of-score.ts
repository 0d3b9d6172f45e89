import { type PlayedHole, strokesOn } from '../../../engine/word-golf/round.js';
import type { Texts } from '../../../locales/texts.js';
import { shortScore } from '../../scorecard/score-names.js';

/** From three under par to two over. */
const NAMES = ['albatross', 'eagle', 'birdie', 'par', 'bogey', 'doubleBogey'] as const;

/** What a golfer calls a hole's score. */
export function nameOfScore(played: PlayedHole, texts: Texts): string {
  const score = strokesOn(played) - played.hole.par;
  const name = played.conceded ? 'conceded' : NAMES[score + NAMES.indexOf('par')];
  return name ? texts.say(name) : shortScore(score, texts);
}
