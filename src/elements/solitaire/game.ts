import type { Deal, Shuffle } from '../../engine/solitaire/cards.js';
import { dealFor } from '../../engine/solitaire/dealer.js';
import { readDeal } from '../../engine/solitaire/read-deal.js';
import { type Move, type Table, cardsLeft, isOver, replay } from '../../engine/solitaire/rules.js';
import type { SeededName } from '../../scorecard/puzzle-name.js';
import type { GameRecord } from '../../scorecard/record.js';
import type { Game } from '../shell/game.js';

/** A move is stored as one character: its column from 0, or `s` for the stock. */
export function notation(move: Move): string {
  return `${move}`[0];
}

export function movesIn(actions: string): Move[] {
  return [...actions].map((action) => (action === 's' ? 'stock' : (Number(action) as Move)));
}

export function shuffleOf({ random }: SeededName): Shuffle {
  return random ? 'random' : 'winnable';
}

/** What a game took, besides its moves. */
export function effortOf({
  elapsed,
  counters: [hints = 0, undos = 0],
}: GameRecord): Record<'seconds' | 'hints' | 'undos', number> {
  return { seconds: Math.floor(elapsed / 1000), hints, undos };
}

export const solitaireGame: Game<Deal, Table> = {
  name: 'golf-solitaire',
  timed: true,
  ownAttribute: 'deal',
  readOwn: readDeal,
  completeOwn: (value) => ({ value }),
  generate: (name) => dealFor(name.seed, name.weekday, shuffleOf(name)),
  replay(deal, actions) {
    const table = replay(deal, movesIn(actions));
    return 'code' in table ? null : table;
  },
  score(table, record) {
    const { seconds, hints, undos } = effortOf(record);
    return isOver(table) ? [cardsLeft(table), seconds, hints, undos] : null;
  },
};
