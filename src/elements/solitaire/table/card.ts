import { type TemplateResult, html, nothing } from 'lit';
import type { Card } from '../../../engine/solitaire/cards.js';
import type { Texts } from '../../../locales/texts.js';
import { icon } from '../../ui/icons.js';
import { indexOf, nameOf } from './wording.js';

/** Drawn, since phones turn the suit characters into emoji. Each fills a square of 24. */
const SUIT_SHAPES: Record<string, string> = {
  C: 'M12 1a5.2 5.2 0 0 0-4.3 8.2 5.2 5.2 0 1 0 3.2 7.7Q10.5 21 8 23h8q-2.5-2-2.9-6.1a5.2 5.2 0 1 0 3.2-7.7A5.2 5.2 0 0 0 12 1',
  D: 'M12 .5Q16 7 21 12q-5 5-9 11.5Q8 17 3 12q5-5 9-11.5',
  H: 'M12 23C9 18 1 14 1 8c0-7 9-8 11-1 2-7 11-6 11 1 0 6-8 10-11 15',
  S: 'M12 .5C9 5 2 9 2 14c0 5 6 6.5 9 2.5Q10.5 21 8 23h8q-2.5-2-3-6.5c3 4 9 2.5 9-2.5 0-5-7-9-10-13.5',
};

const ROBE = 'M1 25q0-6 7-7h8q7 1 7 7z';
const FACE = 'M8 7h8v6a4 4 0 0 1-8 0zm2 3.5v.7m4 0v-.7';

/** What tells the three figures apart, in the order of drawing. */
const FIGURES: Partial<Record<string, [hair: string, gold: string, features: string]>> = {
  J: [
    'M7.5 7Q5 12 5.5 15q2 1 3.5-1h6q1.5 2 3.5 1 .5-3-2-8',
    'M5 8q-1-4 7-4.5 6 0 6.5 4.5zm10-3q1-4 7-4-1 4-7 4M7 18l5 1.5 5-1.5-2 4-3-2.5L9 22z',
    'M11 14.4q1 .9 2 0',
  ],
  Q: [
    'M8 6C3 10 6 14 3 18q4 2 9 1 5 1 9-1c-3-4 0-8-5-12',
    'M7.5 7.5 6 2.5 9.5 5 12 1l2.5 4L18 2.5l-1.5 5zM5 20l2-1.5h10l2 1.5q-7 8-14 0',
    'M11 14.4q1 1 2 0zm-.8 2.4v1L8 19q4 4.5 8 0l-2.2-1.2v-1q-1.8.7-3.6 0',
  ],
  K: [
    'M7 7 5.5 15h13L17 7',
    'M6.5 8 4.5 1.5l4.5 3 3-4 3 4 4.5-3-2 6.5zM3 20.5 7 18l5 5 5-5 4 2.5-4 4.5H7z',
    'M7.5 12.5q2 2 4.5.5 2.5 1.5 4.5-.5Q17 19 12 21.5 7 19 7.5 12.5m3.5 3h2',
  ],
};

function renderFigure([hair, gold, features]: string[]): TemplateResult {
  return html`<svg class="figure" viewBox="0 0 24 24" aria-hidden="true">
    <path d=${ROBE + hair} />
    <path class="pale" d=${FACE} />
    <path class="gold" d=${gold} />
    <path class="pale" d=${features} />
  </svg>`;
}

/** As part of a drawing, it keeps to its corner whatever the font, and whatever least size the browser gives text. */
function renderRank(card: Card, texts: Texts): TemplateResult {
  const index = indexOf(card, texts);
  return html`<svg class="rank" viewBox="0 0 24 24" aria-hidden="true">
    <text
      x=${index.length > 1 ? -1 : 1.5}
      y="20"
      textLength=${index.length > 1 ? 25 : nothing}
      lengthAdjust="spacingAndGlyphs"
      .textContent=${index}
    ></text>
  </svg>`;
}

/** A card's face. One that is not `named` is left to its pile to announce. */
export function renderCard(card: Card, texts: Texts, named = true): TemplateResult {
  const [rank, suit] = card;
  const colour = 'DH'.includes(suit) ? 'red' : 'black';
  const figure = FIGURES[rank];
  return html`<span
    class="card ${colour}"
    part="card ${colour}-card"
    translate="no"
    role=${named ? 'img' : nothing}
    aria-label=${named ? texts.capitalised(nameOf(card, texts)) : nothing}
    >${figure ? renderFigure(figure) : icon(SUIT_SHAPES[suit], 'pip')}${renderRank(card, texts)}${icon(SUIT_SHAPES[suit], 'index')}</span
  >`;
}
