/** How a row of slots wraps. */
export interface Grid {
  across: number;
  /** The side of a cell, in pixels. */
  size: number;
  /** The room under each row of cells, for the green band and the hazards' signs. */
  band: number;
}

const BAND = 19;

/** A cell of this size is large enough that no further row is worth it. */
const AMPLE = 42;

/** The wrapping that gives the largest cells, up to `largest`, in the fewest rows. */
export function fitGrid(slots: number, width: number, height: number, largest: number): Grid {
  let best: Grid = { across: slots, size: 0, band: BAND };
  for (let rows = 1; rows <= 6 && best.size < AMPLE; rows++) {
    const across = Math.ceil(slots / rows);
    const size = Math.floor(Math.min(largest, width / across, height / rows - BAND));
    if (size > best.size * 1.15) best = { across, size, band: BAND };
  }
  return best;
}
