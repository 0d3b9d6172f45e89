import { type TemplateResult, html } from 'lit';
import type { Texts } from '../../locales/texts.js';
import { type HoleScore, toPar } from '../../scorecard/hole-scores.js';

/** As on paper, a long round is written in lines: of six, so that one fits a phone. */
const HOLES_A_LINE = 6;

/** Strokes by hole that the player's are set beside. */
export interface Comparison {
  heading: string;
  strokes: number[];
}

/** A golfer rings a score under par and boxes one over, twice from two strokes on. */
function markOf(hole: HoleScore): string {
  const score = toPar(hole);
  return `mark ${score < 0 ? 'under' : score > 0 ? 'above' : ''} ${Math.abs(score) > 1 ? 'twice' : ''}`;
}

/** A round's scorecard: par, strokes and any mulligans by hole. */
export function renderGolfCard(holes: HoleScore[], texts: Texts, other?: Comparison | null): TemplateResult[] {
  const { say } = texts;
  const numbersOf = (field: keyof HoleScore): number[] => holes.map((hole) => hole[field]);
  const indices = holes.map((_, index) => index);
  return indices
    .filter((index) => index % HOLES_A_LINE === 0)
    .map((first) => {
      const shown = indices.slice(first, first + HOLES_A_LINE);
      const last = first + HOLES_A_LINE >= holes.length;
      const row = (heading: string, numbers: number[], marked = false): TemplateResult =>
        html`<tr class=${marked ? 'strokes' : ''}>
          <th scope="row">${heading}</th>
          ${shown.map((i) => html`<td><span class=${marked ? markOf(holes[i]) : ''}>${numbers[i]}</span></td>`)}
          ${last ? html`<td class="total">${numbers.reduce((sum, number) => sum + number)}</td>` : ''}
        </tr>`;
      return html`<div class="sideways">
        <table class="golf-card" part="golf-card">
          <tr>
            <th scope="row">${say('cardHole')}</th>
            ${shown.map((i) => html`<th scope="col">${i + 1}</th>`)}
            ${last ? html`<th scope="col">${say('cardTotal')}</th>` : ''}
          </tr>
          ${row(say('cardPar'), numbersOf('par'))} ${row(say('cardStrokes'), numbersOf('strokes'), true)}
          ${other && row(other.heading, other.strokes)}
          ${holes.some(({ mulligans }) => mulligans > 0) ? row(say('cardMulligans'), numbersOf('mulligans')) : ''}
        </table>
      </div>`;
    });
}
