// The rules for a pencil, with a line only for what the day's puzzle has.
import type { Hole } from '../../engine/word-golf/hole.js';
import type { Wind } from '../../engine/word-golf/wind.js';
import type { Voice } from '../languages/voice.js';

/** A heading and its text. */
export type Rule = string[];

const HAZARDS = ['bunker', 'water', 'dogleg', 'break'] as const;

export function roundRules({ desk, game }: Voice, words: string, wind: Wind, holes: Hole[]): Rule[] {
  const has = (feature: keyof Hole): boolean => holes.some((hole) => hole[feature]);
  const [windName, demand] = desk.winds[wind];
  const language = new Intl.DisplayNames(game.locale, { type: 'language' }).of(words) ?? words;
  const names = has('route') || has('extraWords') ? desk.namesCount : desk.namesDoNotCount;
  const goesWithoutSaying = game.locale.split('-')[0] === words;
  return [
    desk.rules.round,
    desk.rules.green,
    [windName, desk.windRule(demand)],
    ...HAZARDS.filter(has).map((hazard) => desk.rules[hazard]),
    [desk.words, goesWithoutSaying ? names : `${desk.wordsAreIn(language)} ${names}`],
  ];
}
