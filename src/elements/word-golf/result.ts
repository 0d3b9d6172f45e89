import { type TemplateResult, html, nothing } from 'lit';
import type { Routes } from '../../engine/word-golf/advice.js';
import type { Course } from '../../engine/word-golf/hole.js';
import { type PlayedHole, type Round, strokesOn } from '../../engine/word-golf/round.js';
import type { GameRecord } from '../../scorecard/record.js';
import type { GameInfo, Result } from '../shell/events.js';
import { shell, wordGolf as labels } from '../shell/labels.js';
import { scoresOf, toPar, totalOf } from './game.js';
import { renderGolfCard } from './golf-card.js';

export interface HoleResult {
  /** From 1. */
  number: number;
  par: number;
  strokes: number;
  mulligans: number;
  conceded: boolean;
  words: string[];
}

/** The `detail` of `hole-over`. */
export interface HoleOver extends GameInfo, HoleResult {}

/** The `detail` of `game-over` from `<word-golf>`. */
export interface WordGolfResult extends Result {
  game: 'word-golf';
  course: Course;
  holes: HoleResult[];
  par: number;
  strokes: number;
  mulligans: number;
}

declare module '../shell/events.js' {
  interface Results {
    'word-golf': WordGolfResult;
  }
}

declare global {
  interface GlobalEventHandlersEventMap {
    'hole-over': CustomEvent<HoleOver>;
  }
}

export function holeResults(round: Round, record: GameRecord): HoleResult[] {
  return scoresOf(round, record).map((score, i) => {
    const { conceded, words } = round.holes[i];
    return { number: i + 1, ...score, conceded, words: [...words] };
  });
}

/** A line of squares for each hole of a short round: one a stroke, yellow past par. A long round gets one a hole. */
export function shareLines(holes: HoleResult[], practice: boolean): string[] {
  const total = totalOf(holes);
  const squares = ({ par, strokes }: HoleResult): string =>
    '🟩'.repeat(Math.min(strokes, par)) + '🟨'.repeat(Math.min(5, Math.max(0, strokes - par)));
  const line = (hole: HoleResult): string =>
    `${hole.conceded ? '🏳️' : `${squares(hole)}⛳`} ${labels.scoreName(toPar(hole), hole.conceded)}`;
  const picture =
    holes.length <= 3
      ? holes.map(line)
      : [holes.map((hole) => ['🟦', '🟩', '🟨'][Math.sign(toPar(hole)) + 1]).join('')];
  const summary = [
    `${labels.strokes(total.strokes)} (${labels.toPar(toPar(total))})`,
    labels.mulligans(total.mulligans),
  ];
  return [[...summary, ...(practice ? [labels.practice] : [])].join(' · '), ...picture];
}

export function scoreNameOf(played: PlayedHole): string {
  return labels.scoreName(strokesOn(played) - played.hole.par, played.conceded);
}

/** The player's words beside the routes to study. `routes` is undefined while they are being found. */
function renderRoutes({ words, hole }: PlayedHole, routes: Routes | undefined): TemplateResult {
  const route = (label: string, chain: string[] | null | undefined): unknown =>
    chain?.length
      ? html`<dt class="small">${label}</dt>
          <dd translate="no">${chain.map((word) => html`<span>${word}</span> `)}</dd>`
      : nothing;
  return html`<dl class="routes" part="routes">
      ${route(labels.yourRoute, words)}
      ${route(routes?.par?.length === hole.par ? labels.parRoute : labels.otherRoute, routes?.par)}
      ${route(labels.shortestRoute, routes?.shortest)}
    </dl>
    ${routes && !routes.par && !routes.shortest ? html`<p>${labels.noRoute}</p>` : nothing}`;
}

export function renderClosedHole(played: PlayedHole, routes: Routes | undefined): TemplateResult {
  return html`<div class="result scroll" part="hole-result" role="group" aria-labelledby="score" tabindex="0">
    <h2 id="score">${scoreNameOf(played)}</h2>
    <p class="small">${labels.holeScore(strokesOn(played), played.hole.par)}</p>
    ${renderRoutes(played, routes)}
  </div>`;
}

export function renderResult(
  round: Round,
  record: GameRecord,
  routes: Routes[],
  sharing: TemplateResult,
): TemplateResult {
  const holes = scoresOf(round, record);
  const total = totalOf(holes);
  // The hole just played comes first, since the player has not seen its routes yet.
  const study = round.holes
    .map(
      (played, i) =>
        html`<h3>${labels.holeName(i + 1)}: ${scoreNameOf(played)}</h3>
          ${renderRoutes(played, routes[i])}`,
    )
    .reverse();
  return html`<div class="result scroll" part="result" role="group" aria-label=${shell.result} tabindex="-1" data-lead>
    <div class="halves">
      <div class="result">
        <h2>${labels.headline(toPar(total))}</h2>
        <p class="small">${labels.strokes(total.strokes)} · ${labels.mulligans(total.mulligans)}</p>
        ${renderGolfCard(holes)} ${sharing}
      </div>
      <div class="study">${study}</div>
    </div>
  </div>`;
}
