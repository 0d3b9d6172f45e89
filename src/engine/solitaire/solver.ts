// Exact answers about a position. sweep.ts holds the method, and why its pruning is safe.

import type { Search } from '../search.js';
import { type Move, type Table, after, cardsLeft, fittingColumns, isOver } from './rules.js';
import { Sweep } from './sweep.js';

/** Each pass starts from the best score of those before it. The last is exhaustive. */
const WIDTHS = [20, 200, Infinity];

function* bestPlays(sweep: Sweep): Search<Move[] | null> {
  for (const width of WIDTHS) if (yield* sweep.pass(width)) break;
  return sweep.plays;
}

/** Makes each play as soon as it fits, and after the last turns the stock until the game is over. */
function withTurns(start: Table, plays: readonly Move[]): Move[] {
  const moves: Move[] = [];
  let played = 0;
  for (let table = start; !isOver(table); table = after(table, moves[moves.length - 1])) {
    moves.push(fittingColumns(table).includes(plays[played]) ? plays[played++] : 'stock');
  }
  return moves;
}

/** The fewest cards that can be left, and moves that end the game so. */
export function* solve(table: Table): Search<{ cardsLeft: number; moves: Move[] }> {
  const plays = (yield* bestPlays(new Sweep(table, cardsLeft(table), 0, false))) ?? [];
  return { cardsLeft: cardsLeft(table) - plays.length, moves: withTurns(table, plays) };
}

/** Whether the game can end with `score` cards or fewer. */
export function* isInReach(table: Table, score: number): Search<boolean> {
  return (yield* bestPlays(new Sweep(table, score + 1, score, false))) !== null;
}

/** Moves that win and never turn the stock while a card fits, or null if there are none. */
export function* eagerWin(table: Table): Search<Move[] | null> {
  const plays = yield* bestPlays(new Sweep(table, 1, 0, true));
  return plays && withTurns(table, plays);
}
