import type { Span } from '../../engine/word-golf/hole.js';

/** How a row of slots wraps. */
export interface Grid {
  across: number;
  /** The side of a cell, in pixels. */
  size: number;
  /** The room under each row of cells, for the green band and the hazards' signs. */
  band: number;
}

/** What is to be drawn: how many slots, which of them read best in one row, and the largest cell wanted. */
export interface Cells {
  slots: number;
  together: Span;
  largest: number;
}

const LEAST_BAND = 19;
const MOST_BAND = 26;

/** A cell of this size gains nothing by being larger, and one under the second has no pixel to spare. */
const AMPLE = 42;
const CRAMPED = 24;
/** One row fewer, or a green in one piece, is worth as much as cells this many times as large. */
const TIDINESS = 1.15;

/** The wrapping that reads best in the room given. */
export function fitGrid({ slots, together, largest }: Cells, width: number, height: number): Grid {
  let best: Grid = { across: slots, size: 0, band: LEAST_BAND };
  let mostMerit = 0;
  for (let across = 1; across <= slots; across++) {
    const rows = Math.ceil(slots / across);
    const size = Math.floor(Math.min(largest, width / across, height / rows - LEAST_BAND));
    const whole = size >= CRAMPED && Math.floor(together.from / across) === Math.floor(together.to / across);
    const merit = Math.min(size, AMPLE) * TIDINESS ** (Number(whole) - rows);
    if (merit <= mostMerit) continue;
    mostMerit = merit;
    best = { across, size, band: Math.min(MOST_BAND, Math.floor(height / rows - size)) };
  }
  return best;
}
