// Deals and positions for the solitaire tests, and a search that knows nothing but the rules.
import { readFileSync } from 'node:fs';
import { seededRandom, shuffled } from '../../../src/engine/random.ts';
import { DECK, dealOut } from '../../../src/engine/solitaire/cards.ts';
import {
  COLUMN_MOVES,
  after,
  cardsLeft,
  fittingColumns,
  isOver,
  layOut,
  refusalOf,
  topOf,
} from '../../../src/engine/solitaire/rules.ts';

export const SOLVED_DEALS = readFileSync('test/fixtures/solitaire-deals.tsv', 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.split('\t'))
  .map(([cards, fewest]) => ({ cards, deal: dealOut(cards.split(' ')), fewest: Number(fewest) }));

const legalMoves = (table) => [...COLUMN_MOVES, 'stock'].filter((move) => !refusalOf(table, move));

/** A shuffle and a game of it, played at random but mostly by cards, until only `stockLeft` are to be turned. */
export function randomGame(seed, stockLeft = -1) {
  const random = seededRandom(`game ${seed}`);
  const deal = dealOut(shuffled(DECK, random));
  const moves = [];
  let table = layOut(deal);
  while (!isOver(table) && table.stock.length > stockLeft) {
    const choices = random(5) > 0 && fittingColumns(table).length > 0 ? fittingColumns(table) : legalMoves(table);
    moves.push(choices[random(choices.length)]);
    table = after(table, moves.at(-1));
  }
  return { deal, moves, table };
}

/** The moves, to the game's end, of a player who is a function of the table. */
export function gameBy(player, deal) {
  const moves = [];
  for (let table = layOut(deal); !isOver(table); table = after(table, moves.at(-1))) moves.push(player(table));
  return moves;
}

/** The fewest cards that can be left. An `eager` player never turns the stock while a card fits. */
export function plainSearch(table, eager = false, known = new Map()) {
  if (isOver(table)) return cardsLeft(table);
  const key = `${table.columns.map((column) => column.length)} ${table.stock.length} ${topOf(table.waste)[0]}`;
  if (!known.has(key)) {
    const moves = eager && fittingColumns(table).length > 0 ? fittingColumns(table) : legalMoves(table);
    known.set(key, Math.min(...moves.map((move) => plainSearch(after(table, move), eager, known))));
  }
  return known.get(key);
}
