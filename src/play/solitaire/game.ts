import type { Deal } from '../../engine/solitaire/cards.js';
import { explainDealFault } from '../../engine/solitaire/deal-faults.js';
import { dealFor } from '../../engine/solitaire/dealer.js';
import { proCardsLeft } from '../../engine/solitaire/pro.js';
import { readDeal } from '../../engine/solitaire/read-deal.js';
import { type Move, type Table, cardsLeft, isOver, refusalOf, replay } from '../../engine/solitaire/rules.js';
import type { Attempt } from '../../scorecard/record.js';
import type { Game, Progress } from '../game.js';
import { atOnce, ownPuzzle } from '../own-puzzle.js';

/** A table, with the moves that led to it. */
export interface Position extends Table {
  moves: Move[];
}

export type Action =
  | { kind: 'move'; move: Move }
  /** Goes back to the position after `kept` moves, which is one undo however far that is. */
  | { kind: 'undo'; kept: number }
  | { kind: 'hint' };

export interface Solitaire {
  puzzle: Deal;
  position: Position;
  action: Action;
}

/** A move is stored as one character: its column from 0, or `s` for the stock. */
export function notation(moves: Move[]): string {
  return moves.map((move) => (move === 'stock' ? 's' : move)).join('');
}

/** How many cards were played on the first waste card, and on each that was turned. */
export function runsIn(moves: Move[]): number[] {
  return notation(moves)
    .split('s')
    .map((run) => run.length);
}

/** What a game took, besides its moves. */
export function effortOf({ elapsed, counters }: Attempt): Record<'seconds' | 'hints' | 'undos', number> {
  const [hints = 0, undos = 0] = counters;
  return { seconds: Math.floor(elapsed / 1000), hints, undos };
}

function apply(action: Action, position: Position, progress: Progress): Progress | null {
  const { moves } = position;
  const [hints = 0, undos = 0] = progress.counters;
  switch (action.kind) {
    case 'move':
      if (refusalOf(position, action.move)) return null;
      return { ...progress, actions: notation([...moves, action.move]), hinted: 0 };
    case 'undo':
      if (action.kept < 0 || action.kept >= moves.length) return null;
      return { ...progress, actions: notation(moves.slice(0, action.kept)), counters: [hints, undos + 1], hinted: 0 };
    case 'hint':
      // The same hint again is no second hint.
      if (isOver(position) || progress.hinted) return null;
      return { ...progress, counters: [hints + 1, undos], hinted: 1 };
  }
}

function replayActions(deal: Deal, actions: string): Position | null {
  // A challenge's actions come from a link, and may be Word Golf's.
  if (/[^0-6s]/.test(actions)) return null;
  const moves = [...actions].map((action) => (action === 's' ? 'stock' : (Number(action) as Move)));
  const table = replay(deal, moves);
  return 'code' in table ? null : { ...table, moves };
}

export const solitaireGame: Game<Solitaire> = {
  name: 'golf-solitaire',
  lexicon: undefined,
  timed: true,

  generate: ({ seed, weekday, random }) => dealFor(seed, weekday, random ? 'random' : 'winnable'),
  readOwn(given) {
    const { value, problem } = readDeal(given);
    return problem ? { problem } : { value: ownPuzzle(value, value, () => atOnce({ value })) };
  },
  explain: explainDealFault,

  apply,
  replay: replayActions,
  replayUntrusted: replayActions,
  opening: ({ moves }, count) => notation(moves.slice(0, count)),

  score(table, attempt) {
    const { seconds, hints, undos } = effortOf(attempt);
    return isOver(table) ? [cardsLeft(table), seconds, hints, undos] : null;
  },
  effortIn({ score }) {
    const [, seconds, hints, undos] = score;
    return { elapsed: seconds * 1000, counters: [hints, undos] };
  },
  helpIn(attempt) {
    const { hints, undos } = effortOf(attempt);
    return { hints, takeBacks: undos };
  },
  findTarget: proCardsLeft,
};
