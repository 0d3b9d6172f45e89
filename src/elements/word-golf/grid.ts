/** How a row of slots wraps. */
export interface Grid {
  across: number;
  /** The side of a cell, in pixels. */
  size: number;
  /** The room under each row of cells, for the green band and the hazards' signs. */
  band: number;
}

const BAND = 19;

/** The wrapping that gives the largest cells, up to `largest`, and then the fewest rows. */
export function fitGrid(slots: number, width: number, height: number, largest: number): Grid {
  let best: Grid = { across: slots, size: 0, band: BAND };
  for (let rows = 1; rows <= 6; rows++) {
    const across = Math.ceil(slots / rows);
    const size = Math.floor(Math.min(largest, width / across, height / rows - BAND));
    // One more row must be worth it.
    if (size > best.size * 1.08) best = { across, size, band: BAND };
  }
  return best;
}
