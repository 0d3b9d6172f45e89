// The line that follows each action, with what a screen reader hears around it.
import { type PlayedHole, type Round, currentHole, isFinished, strokesOn } from '../../../engine/word-golf/round.js';
import { type Position, ballLetter } from '../../../engine/word-golf/rules.js';
import { targetsFrom } from '../../../engine/word-golf/targets.js';
import type { Texts } from '../../../locales/texts.js';
import type { Message } from '../../shell/message.js';
import { type Situation, describeLanding, guidance } from './guidance.js';
import { longScore } from '../../scorecard/score-names.js';
import type { Landmark } from '../course/signs.js';
import { nameOfScore } from '../result/name-of-score.js';
import { targetsInWords } from './targets.js';

export interface Hint {
  /** Null where no everyday word can finish the hole. */
  word: string | null;
  /** The word is told, and not only its length and first letters. */
  whole: boolean;
}

interface Stroke {
  word: string;
  before: Position;
  after: Position;
  situations: Situation[];
}

/** For a hole that comes on screen. It is named if the player has walked to it within a `round`. */
export function teeMessage(round: Round | null, position: Position, situations: Situation[], texts: Texts): Message {
  const { say } = texts;
  const text = guidance(situations, position, say);
  if (!round) return { text };
  const spoken = say('newHole', { number: round.holes.length, par: currentHole(round).hole.par });
  return { spoken, text };
}

export function strokeMessage({ word, before, after, situations }: Stroke, texts: Texts): Message {
  const { say } = texts;
  return {
    spoken: say('landed', { word, count: after.strokes, letter: ballLetter(after) }),
    text: `${describeLanding(before, after, say)} ${guidance(situations, after, say)}`.trim(),
    after: targetsInWords(after, texts),
  };
}

export function mulliganMessage({ words, positions }: PlayedHole, kept: number, texts: Texts): Message {
  const count = words.length - kept;
  const blanks = { count, word: words[kept], letter: ballLetter(positions[kept]) };
  return {
    text: texts.say(count > 1 ? 'tookBackWords' : 'tookBackWord', blanks),
    after: targetsInWords(positions[kept], texts),
  };
}

const RULES = {
  bunker: 'guideBunker',
  water: 'guideWater',
  dogleg: 'guideDogleg',
  break: 'guideBreak',
  green: 'guideBand',
} as const;

/** For a sign that is asked about: what reaches it from here, and its rule. */
export function signMessage(landmark: Landmark, position: Position, texts: Texts): Message {
  const counting = targetsInWords(position, texts, landmark);
  // With a way to hole out too, the counting has said it all.
  const holesOut = landmark === 'green' && targetsFrom(position).some(({ kind }) => kind === 'cup');
  const rule = holesOut ? '' : guidance([RULES[landmark]], position, texts.say);
  return { text: `${counting} ${rule}`.trim(), aside: true };
}

export function hintMessage({ word, whole }: Hint, texts: Texts): Message {
  const { say } = texts;
  if (!word) return { text: say('hintNone') };
  return { text: say(whole ? 'hintWord' : 'hintStart', { word, count: word.length, letters: word.slice(0, 2) }) };
}

export function closingMessage(round: Round, texts: Texts): Message {
  const { say } = texts;
  const played = currentHole(round);
  const hole = `${say('holeScore', { number: round.holes.length, score: nameOfScore(played, texts) })}.`;
  if (!isFinished(round)) {
    return { spoken: `${hole} ${say('strokesOnPar', { count: strokesOn(played), par: played.hole.par })}.` };
  }
  const score = round.holes.reduce((sum, each) => sum + strokesOn(each) - each.hole.par, 0);
  return { text: hole, after: say('roundOver', { score: longScore(score, texts) }) };
}
