import { type TemplateResult, html, nothing, svg } from 'lit';
import type { Layout, Span } from '../../../engine/word-golf/hole.js';
import type { Texts } from '../../../locales/texts.js';
import { vars } from '../../ui/vars.js';
import { type Grid, type Room, type Zone, fitGrid, zonesOf } from './grid.js';
import { sceneryOf } from './scenery.js';
import { type Landmark, type Sign, bandsOf, flagOf, signsOf } from './signs.js';
import { type SlotsView, renderSlots } from './slots.js';

/** For a room that has not been measured, as in a tab that is not showing. The drawing is scaled to fit. */
const USUAL_ROOM: Room = { width: 320, height: 180 };

/** All of a drawing that stays as it is while words are typed and played. */
export interface Ground {
  grid: Grid;
  zones: Zone[];
  scenery: TemplateResult;
}

function renderFlag(grid: Grid, layout: Layout): TemplateResult | typeof nothing {
  const flag = flagOf(grid, layout);
  if (!flag) return nothing;
  const { left, foot, top, fly, hoist } = flag;
  return svg`<g class="pole"><path d="M${left} ${foot}V${top}" /></g>
    <g class="flag"><path d="M${left + 1} ${top}l${fly - 1} ${hoist / 2} ${1 - fly} ${hoist / 2}z" /></g>`;
}

/** `sand` is how many slots the bunker has opened. A room that has yet to be measured is not worth any scenery. */
export function layGround(layout: Layout, sand: number, shown: Span, measured?: Room): Ground {
  const room = measured ?? USUAL_ROOM;
  const zones = zonesOf(layout, sand);
  const grid = fitGrid(layout, zones, shown, room);
  const layers =
    measured && sceneryOf(grid, layout, zones).map(([name, path]) => svg`<g class=${name}><path d=${path} /></g>`);
  const scenery = html`<svg aria-hidden="true" viewBox="0 0 ${room.width} ${room.height}">
    ${layers}${renderFlag(grid, layout)}
  </svg>`;
  return { grid, zones, scenery };
}

export interface HoleView extends SlotsView {
  /** What a screen reader hears in place of the cells. */
  description?: string;
  /** Makes the signs buttons, which a press or the focus explains. */
  explain?(landmark: Landmark): void;
}

function renderSign({ kind, text, x, y, width, font }: Sign, { explain, parts }: HoleView): TemplateResult {
  const look = kind === 'green' ? 'sign band' : 'sign';
  const part = parts ? (kind === 'green' ? 'green-band' : 'sign') : nothing;
  const ask = explain && kind !== 'tee' && ((): void => explain(kind));
  return html`<div class="spot ${kind}" ${vars({ x, y, type: font, span: width })}>
    ${
      ask
        ? html`<button class=${look} part=${part} @click=${ask} @focus=${ask}>${text}</button>`
        : html`<span class=${look} part=${part} aria-hidden="true">${text}</span>`
    }
  </div>`;
}

/** Fills a `.room`. It scales to one of another size than it was laid out for, as on paper, where no script measures. */
export function renderHole(
  { grid, zones, scenery }: Ground,
  view: HoleView,
  { say }: Texts,
  effects?: unknown,
): TemplateResult {
  const { width, height, size, strip } = grid;
  const { layout, lie } = view.position;
  const landed = lie === 'green' || lie === 'holed';
  const signs = [...signsOf(grid, layout, zones, say), ...(landed ? [] : bandsOf(grid, layout, say))];
  return html`<div class="hole" ${vars({ width, height, size, strip })}>
    ${scenery}
    <div class="cells" role="img" aria-label=${view.description ?? nothing}>${renderSlots(view, grid, zones)}</div>
    ${signs.map((sign) => renderSign(sign, view))}${effects}
  </div>`;
}
