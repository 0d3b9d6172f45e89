// Chooses the texts for cards, moves and refusals.
import { type Card, rankOf } from '../../../engine/solitaire/cards.js';
import { type Move, type Table, cardsLeft, isOver, topOf } from '../../../engine/solitaire/rules.js';
import type { TextKey } from '../../../locales/english.js';
import type { Texts } from '../../../locales/texts.js';

const NAMED_RANKS: Partial<Record<string, 'ace' | 'jack' | 'queen' | 'king'>> = {
  A: 'ace',
  J: 'jack',
  Q: 'queen',
  K: 'king',
};
const SUITS: Record<string, TextKey> = { C: 'clubs', D: 'diamonds', H: 'hearts', S: 'spades' };
const ON_RANK = ['Ace', 2, 3, 4, 5, 6, 7, 8, 9, 10, 'Jack', 'Queen', 'King'] as const;

/** What stands in a card's corner. */
export function indexOf(card: Card, texts: Texts): string {
  const named = NAMED_RANKS[card[0]];
  return named ? texts.say(`${named}Letter`) : `${rankOf(card) + 1}`;
}

export function nameOf(card: Card, texts: Texts): string {
  const { say } = texts;
  const named = NAMED_RANKS[card[0]];
  return say('card', { rank: named ? say(named) : rankOf(card) + 1, suit: say(SUITS[card[1]]) });
}

/** Why the rules refuse a move in a game that goes on. */
export function whyNot(move: Move, { columns, waste }: Table, texts: Texts): string {
  const { say } = texts;
  if (move === 'stock') return say('stockIsEmpty');
  return say(columns[move].length > 0 ? `on${ON_RANK[rankOf(topOf(waste))]}` : 'columnIsEmpty');
}

/** What the eye gets from the table after a move. */
export function describe(move: Move, table: Table, texts: Texts): string {
  const { say } = texts;
  const [card, count] = [nameOf(topOf(table.waste), texts), cardsLeft(table)];
  if (isOver(table)) return say(count ? 'lost' : 'won', { count });
  if (move === 'stock') return say('turned', { card, count: table.stock.length });
  const uncovered = table.columns[move].at(-1);
  const played = uncovered ? say('played', { card, uncovered: nameOf(uncovered, texts) }) : say('playedLast', { card });
  return `${played} ${say('remaining', { count })}`;
}
