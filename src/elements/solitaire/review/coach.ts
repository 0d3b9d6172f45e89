// What the coach says of a game and of its moments.
import type { Card } from '../../../engine/solitaire/cards.js';
import type { Moment, Review } from '../../../engine/solitaire/review.js';
import { type Move, type Table, after, fittingColumns } from '../../../engine/solitaire/rules.js';
import type { TextKey } from '../../../locales/english.js';
import type { Texts } from '../../../locales/texts.js';
import { runsIn } from '../../../play/solitaire/game.js';
import { indexOf, nameOf } from '../table/wording.js';

/** A game with hints has no skill, since the hints can see the stock. */
export type Judgement = Omit<Review, 'skill'> & { skill: number | null };

const STOCKS = { kind: 'stockKind', fair: 'stockFair', unkind: 'stockUnkind' } as const;

function gradeOf(skill: number, flawless: boolean): TextKey {
  if (skill >= 75) return skill >= 95 ? 'skillPro' : 'skillHigh';
  if (flawless) return 'skillLucky';
  return skill >= 50 ? 'skillMiddle' : 'skillLow';
}

/** Moves are numbered from 1, here and in the result. */
export const numberOf = ({ index }: Moment): number => index + 1;

function whatWent(moment: Moment, isFirst: boolean, { say }: Texts): string {
  const first = moment.best === 0 ? 'winWent' : 'bestWent';
  return say(isFirst ? first : 'moreWent', { move: numberOf(moment) });
}

export function sumUp({ skill, stock, moments: [first] }: Judgement, texts: Texts): string {
  const { say } = texts;
  const sentences = [first ? whatWent(first, true, texts) : say('flawless')];
  if (skill !== null) sentences.push(say(gradeOf(skill, !first), { skill }));
  // A stock that has cost the game is not called kind or fair for the rest of its cards.
  if (!first || first.knowable || stock === 'unkind') sentences.push(say(STOCKS[stock]));
  return sentences.join(' ');
}

/** The cards that a run plays from the columns. */
export function cardsOf(run: Move[], table: Table): Card[] {
  const plays = run.filter((move) => move !== 'stock');
  return plays.reduce(after, table).waste.slice(table.waste.length);
}

function runInWords(run: Move[], table: Table, texts: Texts): string {
  const cards = cardsOf(run, table);
  if (cards.length === 0) return texts.say('turnAtOnce');
  const ranks = cards.length > 1 ? cards.map((card) => indexOf(card, texts)).join('–') : nameOf(cards[0], texts);
  return run.includes('stock') ? texts.say('thenTurn', { run: ranks }) : ranks;
}

/** How many of the stock's cards would give a play, were they turned after a run. */
function openers(table: Table, run: Move[]): number {
  const end = run.reduce(after, table);
  return end.stock.filter((card) => fittingColumns({ ...end, waste: [card] }).length > 0).length;
}

/** What a reader could have seen in favour of the better run, if it is anything plain. */
function reasonFor({ index, better }: Moment, table: Table, moves: Move[], { say }: Texts): string {
  const played = moves.slice(index, index + runsIn(moves.slice(index))[0]);
  const run = better.filter((move) => move !== 'stock');
  if (played.length === 0) return say('momentTurned');
  if (run.length > played.length) return say('runLonger', { count: run.length, yours: played.length });
  const [count, yours] = [openers(table, run), openers(table, played)];
  if (count > yours && count > 1) return say('runOpener', { count, yours });
  return run.length < played.length ? say('runShorter') : '';
}

/** What a move lost, whether that could have been known, and what to play in its place. `table` is the one before it. */
export function explain(moment: Moment, { moments }: Judgement, table: Table, moves: Move[], texts: Texts): string {
  const { say } = texts;
  const run = runInWords(moment.better, table, texts);
  const lesson = moment.knowable
    ? [say('couldKnow'), say('betterRun', { run }), reasonFor(moment, table, moves, texts)]
    : [say('badLuck'), say('hindsightRun', { run })];
  return [whatWent(moment, moment === moments[0], texts), ...lesson].join(' ').trim();
}
