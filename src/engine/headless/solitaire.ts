import { runToEnd } from '../search.js';
import { type Card, type Deal, SHUFFLES, type Shuffle } from '../solitaire/cards.js';
import { dealFor } from '../solitaire/dealer.js';
import { advise, proCardsLeft } from '../solitaire/pro.js';
import { readDeal } from '../solitaire/read-deal.js';
import { review } from '../solitaire/review.js';
import { COLUMN_MOVES, type Move, type Table, cardsLeft, isOver, replay, topOf } from '../solitaire/rules.js';
import { solve } from '../solitaire/solver.js';
import { type PuzzleOptions, demand, demandChoice, demandList, demandPuzzle } from './arguments.js';
import { RuleError } from './rule-error.js';

function tableAfter(deal: Deal, moves: Move[]): Table {
  const isMove = (move: Move): boolean => move === 'stock' || COLUMN_MOVES.includes(move);
  const table = replay(demand('deal', readDeal(deal)), demandList('moves', moves, isMove, "0 to 6 or 'stock'"));
  if ('code' in table) throw new RuleError(table.code, table.index, `The move ${moves[table.index]}`);
  return table;
}

export const solitaire = {
  deal(options: PuzzleOptions & { shuffle?: Shuffle }): Deal {
    const { seed, weekday } = demandPuzzle(options);
    return runToEnd(dealFor(seed, weekday, demandChoice('shuffle', options.shuffle, SHUFFLES, 'winnable')));
  },

  replay(deal: Deal, moves: Move[]): { cardsLeft: number; stockLeft: number; waste: Card; over: boolean } {
    const table = tableAfter(deal, moves);
    return {
      cardsLeft: cardsLeft(table),
      stockLeft: table.stock.length,
      waste: topOf(table.waste),
      over: isOver(table),
    };
  },

  /** The fewest cards that can be left after `played`, and the further moves that end the game so. */
  solve(deal: Deal, played: Move[] = []): { cardsLeft: number; moves: Move[] } {
    return runToEnd(solve(tableAfter(deal, played)));
  },

  /** The pro's next move, whatever the order of the cards that are still in the stock. Null once the game is over. */
  advise(deal: Deal, played: Move[] = []): Move | null {
    return runToEnd(advise(tableAfter(deal, played)));
  },

  /**
   * A moment is a move that made the best score worse: `index` is its place in `moves`, and `better` a run from there that
   * keeps that score. The first is the move that lost the deal's best score.
   */
  review(
    deal: Deal,
    moves: Move[],
  ): { proCardsLeft: number; skill: number; moments: { index: number; better: Move[] }[] } {
    const checked = demand('deal', readDeal(deal));
    tableAfter(checked, moves);
    const { skill, moments } = runToEnd(review(checked, moves));
    return {
      proCardsLeft: runToEnd(proCardsLeft(checked)),
      skill,
      moments: moments.map(({ index, better }) => ({ index, better })),
    };
  },
};
