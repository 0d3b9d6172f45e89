// The desk's picture of a hole: one row of squares that wraps, for the screen, the hazard editor and paper.
import { type TemplateResult, html, nothing, svg } from 'lit';
import { type Layout, within } from '../../engine/word-golf/hole.js';
import type { DeskTexts } from '../languages/en.js';
import { describeHole, doglegDemand } from '../wording.js';

export type Ground = 'tee' | 'fairway' | 'bunker' | 'extra' | 'water' | 'dogleg' | 'green' | 'apron' | 'cup';

export interface Square {
  /** Null for one of the bunker's extra squares. */
  slot: number | null;
  ground: Ground;
  /** What the player is given, or what a route puts there. */
  letter: string;
  /** The letter of the break, which binds putts alone. */
  breakLetter?: string;
  /** A word ends here. */
  rest?: boolean;
}

export interface Route {
  kind: keyof DeskTexts['routes'];
  words: string[];
}

/** A route as it lies on a hole: its letters from the tee, and the slots on which its words end. */
export interface Trail {
  letters: string;
  rests: number[];
}

function groundAt({ cup, green, bunker, water, dogleg }: Layout, slot: number): Ground {
  if (slot === 0) return 'tee';
  if (slot === cup.slot) return 'cup';
  if (slot >= green.from) return slot <= green.to ? 'green' : 'apron';
  if (slot === bunker?.slot) return 'bunker';
  return within(water, slot) ? 'water' : within(dogleg, slot) ? 'dogleg' : 'fairway';
}

/** What stands under the first square of a zone. */
export function captionAt(texts: DeskTexts, { green, bunker, water, dogleg }: Layout, slot: number | null): string {
  if (slot === green.from) return texts.landOn(green.letter);
  if (slot === bunker?.slot) return texts.sand;
  if (slot === water?.from) return texts.water;
  return slot === dogleg?.from ? doglegDemand(texts, dogleg) : '';
}

export function squaresOf(layout: Layout, trail?: Trail): Square[] {
  return Array.from({ length: layout.cup.slot + 1 }, (_, slot) => ({
    slot,
    ground: groundAt(layout, slot),
    letter: slot === layout.cup.slot ? layout.cup.letter : slot === 0 ? layout.tee : (trail?.letters[slot] ?? ''),
    breakLetter: slot === layout.break?.slot ? layout.break.letter : undefined,
    rest: trail?.rests.includes(slot),
  }));
}

/** Paper cannot open a bunker, so its extra squares are printed, for the player to use or skip. */
export function pictureOnPaper(layout: Layout): Picture {
  const squares = squaresOf(layout);
  const { slot = 0, extra = 0 } = layout.bunker ?? {};
  squares.splice(slot + 1, 0, ...Array<Square>(extra).fill({ slot: null, ground: 'extra', letter: '' }));
  return { layout, squares };
}

/** Drawn, not painted as backgrounds, which a printer leaves out. Each keeps to the edge, clear of the letter. */
const MARKS: Partial<Record<Ground, TemplateResult>> = {
  bunker: svg`<path class="grains" d="M3 21h0m3-2h0m3 2h0m3-1h0m3 1h0m3-2h0m3 2h0M3 16h0m18 0h0M3 3h0m4 1h0m10 0h0m4-1h0M3 9h0m18 0h0" />`,
  water: svg`<path d="M0 21q2-2.5 4 0t4 0 4 0 4 0 4 0 4 0M0 3q2-2.5 4 0t4 0 4 0 4 0 4 0 4 0" />`,
  dogleg: svg`<path d="m0 24 4-4m0 4 4-4m0 4 4-4m0 4 4-4m0 4 4-4m0 4 4-4M0 4l4-4m0 4 4-4m0 4 4-4m0 4 4-4m0 4 4-4m0 4 4-4" />`,
  cup: svg`<path d="M21 7V-9" /><path class="flag" d="m21-9-11 4 11 4z" />`,
};

export function renderFace({ ground, letter, breakLetter, rest }: Square, caption: string): TemplateResult {
  return html`<span class="face ${ground} ${rest ? 'rest' : ''}" translate="no">
      ${MARKS[ground] ? html`<svg viewBox="0 0 24 24" aria-hidden="true">${MARKS[ground]}</svg>` : nothing}
      <b>${letter}</b>${breakLetter ? html`<i class="break" data-letter=${breakLetter}></i>` : nothing}
    </span>
    <small>${caption}</small>`;
}

/** A hole as a picture shows it. Its layout has the bunker open if a route lands there. */
export interface Picture {
  layout: Layout;
  squares: Square[];
}

export function renderHole(texts: DeskTexts, { layout, squares }: Picture): TemplateResult {
  return html`<div class="hole" role="img" aria-label=${describeHole(texts, layout)}>
    ${squares.map(
      (square) => html`<span class="square">${renderFace(square, captionAt(texts, layout, square.slot))}</span>`,
    )}
  </div>`;
}

export function renderRoutes(texts: DeskTexts, routes: Route[], lang: string): TemplateResult {
  const renderRoute = ({ kind, words }: Route): TemplateResult =>
    html`<span>${texts.labelled(texts.routes[kind], '')}<b lang=${lang} translate="no">${words.join(', ')}</b></span> `;
  return html`<p class="routes">${routes.length > 0 ? routes.map(renderRoute) : texts.noRoute}</p>`;
}
