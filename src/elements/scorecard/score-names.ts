import type { Texts } from '../../locales/texts.js';

/** A score against par as a figure: −2, E or +1. */
export function shortScore(score: number, texts: Texts): string {
  return score ? (score < 0 ? '−' : '+') + texts.number(Math.abs(score)) : texts.say('levelShort');
}

/** A round's score against par in words. */
export function longScore(score: number, texts: Texts): string {
  return texts.say(score < 0 ? 'underPar' : score ? 'overPar' : 'levelPar', { number: Math.abs(score) });
}

/** The help that a player has taken, each kind in a few words. A round with none is a clean sheet. */
export function aidsTaken(taken: { mulligans: number; hints: number; conceded?: number }, texts: Texts): string[] {
  const { mulligans, hints, conceded = 0 } = taken;
  const counts = [
    ['mulliganCount', mulligans],
    ['hintCount', hints],
    ['concededCount', conceded],
  ] as const;
  return counts.filter(([, count]) => count > 0).map(([key, count]) => texts.say(key, { count }));
}
