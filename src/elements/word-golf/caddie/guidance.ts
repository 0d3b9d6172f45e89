// What the game tells the player: why a word is refused, what a word did, and what to do next.
import { type WordLanguage, isSpeltIn } from '../../../engine/word-golf/language.js';
import {
  type Position,
  type Refusal,
  SHORTEST_PUTT,
  ballLetter,
  isTapIn,
  splashed,
} from '../../../engine/word-golf/rules.js';
import { type Target, targetsFrom } from '../../../engine/word-golf/targets.js';
import { repeatedLetter } from '../../../engine/word-golf/wind.js';
import type { TextKey } from '../../../locales/english.js';
import type { Blanks, Say, Texts } from '../../../locales/texts.js';

export type Situation = Extract<TextKey, `guide${string}`>;

const TRAP_LINES: Partial<Record<Target['kind'], Situation>> = {
  bunker: 'guideBunker',
  water: 'guideWater',
};

/** A green that a word of this many letters reaches is in the next stroke's range. */
const NEAR = 9;
/** A longer text would crowd out the rest of its message. */
const LONGEST_QUOTED = 20;

/** A text that names the language of the words, where that is not the reader's own. */
export function sayOfWords(
  key: 'fieldWord' | 'promptWord' | 'refuseUnknown',
  blanks: Blanks,
  { code }: WordLanguage,
  texts: Texts,
): string {
  return texts.speaks(code)
    ? texts.say(key, blanks)
    : texts.say(`${key}Foreign`, { ...blanks, language: texts.language(code) });
}

export function explainRefusal(refusal: Refusal, word: string, language: WordLanguage, texts: Texts): string {
  const { say } = texts;
  const last = word.slice(-1);
  switch (refusal.code) {
    case 'finished':
      return say('refuseFinished');
    case 'not-a-word':
      if (!isSpeltIn(language, word)) return say('refuseNotLetters');
      if (word.length > LONGEST_QUOTED) return say('refuseUnknownLong');
      return sayOfWords('refuseUnknown', { word }, language, texts);
    case 'wrong-start':
      return say('refuseStart', { letter: refusal.letter });
    case 'too-short':
      return say(refusal.least === SHORTEST_PUTT ? 'refuseShortPutt' : 'refuseShortDrive');
    case 'wind':
      if (refusal.wind === 'crosswind') return say('refuseCrosswind', { letter: repeatedLetter(word) ?? '' });
      if (refusal.wind === 'tailwind') return say('refuseTailwind', { count: word.length });
      return say(refusal.wind === 'headwind' ? 'refuseHeadwind' : 'refuseSwirling');
    case 'dogleg':
      return 'banned' in refusal
        ? say('refuseBanned', { letters: refusal.banned })
        : say('refuseRequired', { letter: refusal.required });
    case 'landing-letter':
      return say(refusal.holingOut ? 'refuseHoleOut' : 'refuseLanding', { last, letter: refusal.letter });
    case 'overshoot':
      return say(refusal.past === 'cup' ? 'refusePastCup' : 'refusePastGreen', { count: refusal.by });
    case 'hole-letter':
      return say('refuseHoleLetter', { last, letter: refusal.letter });
    case 'break':
      return say('refuseBreak', { letter: refusal.letter, place: refusal.place });
  }
}

/** What a stroke found, if that is worth a word. */
export function describeLanding(before: Position, after: Position, say: Say): string {
  if (splashed(before, after)) return say('landedInWater', { letter: ballLetter(after) });
  const count = after.layout.cup.slot - before.layout.cup.slot;
  if (after.lie === 'bunker') return say(count ? 'landedInBunker' : 'landedLucky', { count });
  return after.lie === 'green' && before.lie !== 'green' ? say('landedOnGreen') : '';
}

/** What there is to explain about this position, on two topics: the ground, with the most pressing first, and the wind. */
export function situationsAt(position: Position): Situation[][] {
  const { lie, wind, strokes } = position;
  const targets = targetsFrom(position);
  const has = (kind: Target['kind']): boolean => targets.some((target) => target.kind === kind);
  const nearGreen = targets.some((target) => target.kind === 'green' && target.lengths[0] <= NEAR);
  const onGreen = [has('break') && 'guideBreak', isTapIn(position) ? 'guideTapIn' : 'guideGreen'] as const;
  const onFairway = [
    strokes === 0 && 'guideTee',
    // A dogleg can refuse a word, where sand and water only cost.
    has('dogleg') && 'guideDogleg',
    ...targets.map(({ kind }) => TRAP_LINES[kind]),
    ...(has('green-barred')
      ? ([has('cup') && 'guideHoleOut'] as const)
      : ([
          nearGreen && has('break-ahead') && 'guideBreakAhead',
          nearGreen ? 'guideApproach' : strokes > 0 && 'guideFairway',
        ] as const)),
  ] as const;
  const ground = (lie === 'green' ? onGreen : onFairway).flatMap((situation) => situation || []);
  return [ground, lie === 'green' || wind === 'calm' ? [] : ['guideWind']];
}

export function guidance(situations: Situation[], position: Position, say: Say): string {
  const { green, cup, break: mark } = position.layout;
  const letters: Partial<Record<Situation, string>> = {
    guideBand: green.letter,
    guideApproach: green.letter,
    guideBreakAhead: green.letter,
    guideGreen: cup.letter,
    guideTapIn: cup.letter,
    guideBreak: mark?.letter,
  };
  return situations
    .map((situation) => say(situation, { letter: letters[situation] ?? ballLetter(position) }))
    .join(' ');
}
