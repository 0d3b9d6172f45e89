import { type TemplateResult, html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { type Card, COLUMN_HEIGHT } from '../../../engine/solitaire/cards.js';
import { COLUMN_MOVES, type Move, topOf } from '../../../engine/solitaire/rules.js';
import type { Texts } from '../../../locales/texts.js';
import { ICONS, icon } from '../../ui/icons.js';
import { vars } from '../../ui/vars.js';
import { renderCard } from './card.js';
import { type Position, runsIn } from '../../../play/solitaire/game.js';
import type { Hands } from './hands.js';
import { nameOf } from './wording.js';

export interface TableView {
  texts: Texts;
  /** Null while the deal is being made. */
  position: Position | null;
  /** Without them the table is only to be looked at. */
  hands?: Hands;
  hinted?: Move | null;
  over?: boolean;
  /** How many columns there is room for, and how many cards in each. */
  size?: [across: number, down: number];
  /** What lies on a column's card, or on the stock, besides its face. */
  mark?(on: Card): unknown;
}

/** A run of this length is cheered, and its counter turns gold. */
export const GOOD_RUN = 5;

/** Cards still on their way to the waste need others to land on. */
const WASTE_SHOWN = 4;

/** The button of a column or the stock. It stays when its cards go, and so do the focus and a finger's aim. */
function renderPlace(move: Move, label: string, cards: unknown, { hands, hinted, position, size }: TableView): unknown {
  const isStock = move === 'stock';
  const [part, mark] = [isStock ? 'stock' : nothing, hinted === move ? 'hinted' : ''];
  if (!hands) return html`<div class="place ${mark}" part=${part} role="img" aria-label=${label}>${cards}</div>`;
  return html`<button
    class="place ${isStock ? 'stock' : cards ? 'playable' : ''} ${mark}"
    part=${part}
    data-move=${move}
    ?data-repeats=${isStock}
    ?data-lead=${isStock && position && !size}
    aria-label=${label}
    aria-keyshortcuts=${isStock ? 'S' : move + 1}
    @click=${(event: MouseEvent) => hands.tap(move, event)}
    @pointerdown=${(event: PointerEvent) => hands.grab(move, event)}
    @touchmove=${hands.keepTouch}
  >
    ${cards}
  </button>`;
}

function renderColumn(move: (typeof COLUMN_MOVES)[number], view: TableView): TemplateResult {
  const { texts, position, hands, mark } = view;
  const { say } = texts;
  const cards = position?.columns[move] ?? [];
  const [top, column] = [cards.at(-1), move + 1];
  const label = top ? say('cardInColumn', { card: nameOf(top, texts), column }) : say('emptyColumn', { column });
  const face = (card: Card): unknown => [renderCard(card, texts), mark?.(card)];
  return html`<div class="column" part="column" role="group" aria-label=${say('column', { column })}>
    ${cards.slice(0, -1).map((card) => html`<div class="covered" @mouseup=${hands?.tapCovered}>${face(card)}</div>`)}
    ${renderPlace(move, texts.capitalised(label), top && keyed(top, face(top)), view)}
  </div>`;
}

function renderRun(run: number, label: string): unknown {
  if (run < 2) return nothing;
  // Drawn anew for each card, so that it leaps each time.
  return keyed(
    run,
    html`<div class="run ${run >= GOOD_RUN ? 'good' : ''}" part="run" ${vars({ run })}>
      <b translate="no">${run}</b><span>${label}</span>
    </div>`,
  );
}

export function renderTable(view: TableView): TemplateResult {
  const { texts, position, over, mark, size: [across, down] = [COLUMN_MOVES.length, COLUMN_HEIGHT] } = view;
  const { say } = texts;
  const count = position?.stock.length ?? 0;
  const back = html`${count ? html`<span class="card back" part="card-back">${icon(ICONS.flag)}</span>` : nothing}
    <span class="count" translate="no">${position && count}</span>${mark?.('stock')}`;
  const waste = position ? say('wasteShows', { card: nameOf(topOf(position.waste), texts) }) : say('waste');
  // In a toolbar a screen reader passes on the digits, letters and arrows, which elsewhere are its own commands.
  return html`<div class="felt">
    <div
      class="board"
      role="toolbar"
      aria-label=${waste}
      ?inert=${over}
      aria-busy=${!position}
      ${vars({ across, covered: down - 1 })}
    >
      <div class="columns">${COLUMN_MOVES.slice(0, across).map((move) => renderColumn(move, view))}</div>
      <div class="piles">
        <div>
          ${renderPlace('stock', say('stockHolds', { count }), back, view)}
          <span aria-hidden="true">${say('stock')}</span>
        </div>
        <div>
          <div class="place waste" part="waste" role="img" aria-label=${waste}>
            ${position?.waste.map((card, i, { length }) => (i < length - WASTE_SHOWN ? nothing : renderCard(card, texts, false)))}
          </div>
          <span aria-hidden="true">${say('waste')}</span>
        </div>
        ${position && !over ? renderRun(runsIn(position.moves).pop() ?? 0, say('run')) : nothing}
      </div>
    </div>
  </div>`;
}
