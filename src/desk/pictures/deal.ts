// The desk's picture of a deal, with every card face up.
import { type TemplateResult, html } from 'lit';
import { type Card, type Deal } from '../../engine/solitaire/cards.js';
import type { Voice } from '../languages/voice.js';

const NAMED_RANKS: Record<string, 'ace' | 'jack' | 'queen' | 'king'> = { A: 'ace', J: 'jack', Q: 'queen', K: 'king' };

/** Drawn, since phones turn the suit characters into emoji. */
const SUITS: Record<string, { name: 'clubs' | 'diamonds' | 'hearts' | 'spades'; shape: string }> = {
  C: { name: 'clubs', shape: 'M4.6 4.8a2.1 2.1 0 1 1 2.8 0 2.1 2.1 0 1 1-.9 3l1 3.2h-3l1-3.2a2.1 2.1 0 1 1-.9-3z' },
  D: { name: 'diamonds', shape: 'm6 1 4 5-4 5-4-5z' },
  H: { name: 'hearts', shape: 'M6 11 1.7 5.9A2.6 2.6 0 1 1 6 3a2.6 2.6 0 1 1 4.3 2.9z' },
  S: { name: 'spades', shape: 'm6 1 4 4.3A2.1 2.1 0 1 1 6.5 8l1 3h-3l1-3A2.1 2.1 0 1 1 2 5.3z' },
};

/** `turn` is the card's place in a solution. */
function renderCard({ game: { say } }: Voice, card: Card, turn?: number): TemplateResult {
  const [rank, suit] = card;
  const named = NAMED_RANKS[rank];
  const figure = rank === 'T' ? '10' : rank;
  const name = say('card', { rank: named ? say(named) : figure, suit: say(SUITS[suit].name) });
  return html`<span
    class="card ${'DH'.includes(suit) ? 'red' : ''}"
    role="img"
    aria-label=${turn ? `${turn}. ${name}` : name}
    translate="no"
    ><b>${named ? say(`${named}Letter`) : figure}</b><svg viewBox="0 0 12 12"><path d=${SUITS[suit].shape} /></svg
    ><i>${turn}</i></span
  >`;
}

/** `order` lists cards as a solution plays or turns them. */
export function renderDeal(voice: Voice, { columns, waste, stock }: Deal, order: Card[] = []): TemplateResult {
  const cards = (pile: Card[]): TemplateResult[] =>
    pile.map((card) => renderCard(voice, card, order.indexOf(card) + 1 || undefined));
  return html`<div class="deal">
    <div class="columns">
      ${columns.map((column, index) => html`<div role="group" aria-label=${voice.game.say('column', { column: index + 1 })}>${cards(column)}</div>`)}
    </div>
    <div class="piles">
      <small>${voice.desk.startOn}</small><small>${voice.desk.stockInOrder}</small>
      <div class="waste">${cards([waste])}</div>
      <div class="stock">${cards(stock)}</div>
    </div>
  </div>`;
}
