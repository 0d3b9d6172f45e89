// A puzzle and its answers for paper, in the readers' language.
import { type TemplateResult, html } from 'lit';
import type { Voice } from '../languages/voice.js';
import { renderDeal } from '../pictures/deal.js';
import { renderHole, renderRoutes, pictureOnPaper } from '../pictures/hole.js';
import { type DealPreview, type RoundPreview, pictureAlong } from '../week/previews.js';
import { type Rule, roundRules } from './rules.js';

export interface Sheets {
  puzzle: TemplateResult;
  answers: TemplateResult;
}

const BLANK = html`<span class="blank"></span>`;

function renderRules(rules: Rule[]): TemplateResult {
  return html`<div class="rules">${rules.map(([name, text]) => html`<p><b>${name}.</b> ${text}</p>`)}</div>`;
}

export function roundSheets(voice: Voice, round: RoundPreview): Sheets {
  const { words, wind, par, record, holes } = round;
  const texts = voice.desk;
  const layouts = holes.map(({ hole }) => hole);
  return {
    puzzle: html`${layouts.map(
        (hole, index) =>
          html`<section>
            <h3><span>${texts.hole(index + 1, hole.par)}</span><span>${texts.strokes} ${BLANK}</span></h3>
            ${renderHole(texts, pictureOnPaper(hole))}
          </section>`,
      )}
      <p class="total">${texts.par(par)} ${record ? texts.record(record) : ''} <b>${texts.yourRound}</b> ${BLANK}</p>
      ${renderRules(roundRules(voice, words, wind, layouts))}`,
    answers: html`${holes.map(
      ({ hole, routes }, index) =>
        html`<section>
          <h3>${texts.hole(index + 1, hole.par)}</h3>
          ${renderHole(texts, pictureAlong(round, hole, routes[0]?.words))} ${renderRoutes(texts, routes, words)}
        </section>`,
    )}
    ${renderRules([texts.rules.otherRoutes])}`,
  };
}

export function dealSheets(voice: Voice, { deal, order, fewestCardsLeft }: DealPreview): Sheets {
  const { rules, cardsLeft, bestLeaves, canBeCleared } = voice.desk;
  const best = fewestCardsLeft ? bestLeaves(fewestCardsLeft) : canBeCleared;
  const [heading, oneWay] = rules.oneWay;
  return {
    puzzle: html`${renderDeal(voice, deal)}
      <p class="total">${best} <b>${cardsLeft}</b> ${BLANK}</p>
      ${renderRules([rules.deal, rules.ends, rules.stock])}`,
    answers: html`${renderDeal(voice, deal, order)} ${renderRules([[heading, `${oneWay} ${best}`]])}`,
  };
}
