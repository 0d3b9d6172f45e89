// The ground that the cells lie on, worked out from where they lie.
import type { Layout } from '../../../engine/word-golf/hole.js';
import { type Cell, type Grid, type Point, type Zone, chanceFor, count, runsOf } from './grid.js';
import { type Disc, crown, eased, oval, ribbon, rounded } from './outlines.js';

/** A class of the stylesheet, and the path that it paints. */
export type Layer = [name: string, path: string];
type Chance = (n: number) => number;

/** A pond, a trap or a green. */
interface Patch {
  kind: Zone['kind'];
  middle: Point;
  rx: number;
  ry: number;
  rim: Point[];
}

const clamp = (least: number, value: number, most: number): number => Math.max(least, Math.min(value, most));

function patchUnder(run: Cell[], kind: Zone['kind'], grid: Grid, chance: Chance): Patch {
  const { rows, width, height, size, strip } = grid;
  const [first, last] = [run[0], run[run.length - 1]];
  const green = kind === 'green';
  const middle = { x: (first.x + last.x) / 2, y: (first.y + last.y) / 2 + (green ? strip * 0.2 : size * 0.06) };
  const half = (run.length * size) / 2;
  const others = rows.filter((row) => !row.includes(first)).flat();
  const room = Math.min(
    Math.min(middle.y, height - middle.y) - size * 0.25,
    ...others.map(({ y }) => Math.abs(y - middle.y) * (green ? 0.54 : 0.46)),
  );
  const rx = half + Math.min(size * (green ? 0.62 : 0.58), width - middle.x - half - 3);
  const ry = green ? clamp(size * 0.6 + strip, rx * 0.8, room) : clamp(size * 0.85, size * 0.9 + half * 0.3, room);
  const phase = chance(kind.length) * 6.3;
  const lean = phase > 3 ? 1 : -1;
  const rim = oval(middle, rx, ry, (angle) => {
    const lobes = (many: number, depth: number): number => Math.sin(many * (angle + phase)) * depth;
    // Fuller than an ellipse, to hold the corners of the cells.
    const full = Math.sin(2 * angle) ** 2 * Math.min(0.3, (rx / ry) * 0.05);
    if (green) return full + lobes(3, 0.05) * Math.sin(angle);
    if (kind === 'water') return full + lobes(3, 0.13) + lobes(2, 0.08) + lobes(5, 0.05);
    // A trap is a leaning bean, with a bite out of its lower side.
    return (
      full + 0.06 + Math.sin(2 * angle) * lean * 0.07 - 0.26 * Math.exp(-(((angle - 1.57 - lean * 0.25) / 0.36) ** 2))
    );
  });
  return { kind, middle, rx, ry, rim };
}

/** Half a circle from the end of a row to the `neck` above or below it, round the tip of a tongue of rough. */
function turn(end: Disc, neck: Disc, side: number): Disc[] {
  const tip = Math.max(0, Math.abs(neck.y - end.y) - end.r - neck.r) / 2;
  const y = end.y + side * (end.r + tip);
  return [0.2, 0.4, 0.6, 0.8].map((t) => {
    const [r, angle] = [end.r + (neck.r - end.r) * t ** 1.4, t * Math.PI];
    const reach = side * (tip + r);
    return { x: end.x + reach * Math.sin(angle), y: y - reach * Math.cos(angle), r, heading: angle };
  });
}

/** The middle line of the fairway. From the end of a row it turns, and runs back between the rows to the next. */
function fairwayOf({ rows, size, width, height }: Grid, { green }: Layout, patches: Patch[], chance: Chance): Disc[] {
  const r = clamp(size * 0.62, (height / (rows.length + 0.3)) * 0.26, size * 1.15);
  const discsOf = (row: Cell[]): Disc[] =>
    row.map(({ x, y, slot }) => {
      const swell = (1 + 0.14 * Math.sin(slot * 0.7 + chance(9) * 6)) * Math.min(1, 0.6 + slot * 0.1);
      return { x, y, r: Math.max(size * 0.62, r * swell) };
    });
  const nearest = (row: Disc[], x: number): Disc => row[clamp(0, Math.round((x - row[0].x) / size), row.length - 1)];

  const line = rows.flatMap((row, i) => {
    const next = rows[i + 1];
    if (!next) return discsOf(row.filter(({ slot }, column) => slot <= green.from || !column));
    const [here, there] = [discsOf(row), discsOf(next)];
    const [from, to] = [here[here.length - 1], there[0]];
    // A wide turn begins sooner, to stay in the picture.
    const early = (margin: number): number => clamp(0, r * 2.1 - margin, size * 0.8);
    from.x -= early(width - from.x);
    to.x += early(to.x);
    const back = [0, 0.12, 0.3, 0.5, 0.7, 0.88, 1].map((t) => {
      const x = from.x + (to.x - from.x) * t;
      const [above, below] = [nearest(here, x), nearest(there, x)];
      const top = above.y + above.r;
      const lawns = patches.filter(({ kind, middle }) => kind === 'green' && middle.y > top);
      const rims = lawns.flatMap(({ rim }) => rim.filter((point) => Math.abs(point.x - x) < size));
      const bottom = Math.min(below.y - below.r, ...rims.map(({ y }) => y - size * 0.1));
      // Where the rows are close it cuts across, since slivers of rough would only be clutter.
      const gap = bottom - top;
      const slant = clamp(0.12, 1.5 - gap / size, 0.9);
      const neck = clamp(size * 0.1, gap * (0.18 + slant * 0.22), r * 0.75);
      return { x, y: top + gap * (0.5 + (t - 0.5) * slant), r: neck, heading: Math.PI };
    });
    return [...here, ...turn(from, back[0], 1), ...eased(eased(back)), ...turn(to, back[6], -1).reverse()];
  });
  // With the view on the green, the fairway comes in from the side.
  const approach = { x: -size * 2, y: line[0].y + size * 1.4, r: r * 1.3 };
  return rows[0][0].slot ? eased(eased([approach, ...line])) : line;
}

/** Woods stand wherever nothing else does, with clearings between them, and run on under what lies above and below. */
function woodsOf({ width, height, size }: Grid, taken: Disc[], patches: Patch[], chance: Chance): Layer[] {
  const step = Math.max(Math.min(size, 60) * 0.7, Math.sqrt(width * height) / 15);
  const trees: Disc[] = [];
  let n = 100;
  for (let y = -2 * step; y < height + 2 * step; y += step) {
    for (let x = 0; x < width + step; x += step) {
      const tree = { x: x + (chance(n++) - 0.5) * step * 0.8, y: y + (chance(n++) - 0.5) * step * 0.8, r: 0 };
      // Math.hypot is several times as slow, and this is the drawing's one hot loop.
      const away = ({ x, y }: Point, rx = 1, ry = 1): number =>
        Math.sqrt(((x - tree.x) / rx) ** 2 + ((y - tree.y) / ry) ** 2);
      if (patches.some(({ middle, rx, ry }) => away(middle, rx, ry) < 1.1)) continue;
      let clear = width;
      for (const disc of taken) clear = Math.min(clear, away(disc) - disc.r);
      const wooded = Math.sin(x / step / 1.5 + chance(7) * 6) + Math.sin(y / step + x / step / 4) + clear / step / 2;
      tree.r = Math.min(step * (0.42 + chance(n++) * 0.26), clear * 0.75);
      if (tree.r > step * 0.28 && wooded > 0) trees.push(tree);
    }
  }
  const crowns = (shift: number, scale: number): string =>
    trees.map(({ x, y, r }) => crown({ x: x + r * shift, y: y + r * shift, r: r * scale }, x + shift * 3)).join('');
  return [
    ['shade', crowns(0.22, 1)],
    ['trees', crowns(0, 1)],
    ['leaves', crowns(-0.1, 0.78)],
    ['leaves', crowns(-0.24, 0.42)],
  ];
}

function layersOf({ kind, middle, rx, ry, rim }: Patch, size: number): Layer[] {
  const outline = rounded(rim);
  const inner = rounded(rim.map(({ x, y }) => ({ x: x + (middle.x - x) * 0.16, y: y + (middle.y - y) * 0.24 })));
  if (kind === 'green')
    return [
      ['collar', outline],
      ['fringe', outline],
      ['putting', outline],
      ['sheen', inner],
    ];
  if (kind === 'bunker')
    return [
      ['bank', outline],
      ['trap', outline],
      ['sheen', inner],
    ];
  const waves = `q${size / 14} ${size / 10} ${size / 7} 0`.repeat(3);
  const ripples = [0.4, -0.05].map(
    (t, i) => `M${middle.x - rx * t} ${middle.y + size / 2 + (ry - size / 2) * (0.25 + i * 0.2)}${waves}`,
  );
  return [
    ['bank', outline],
    ['pond', outline],
    ['ripples', ripples.join('')],
  ];
}

/** From the bottom layer to the top. */
export function sceneryOf(grid: Grid, layout: Layout, zones: Zone[]): Layer[] {
  const { width, height, size, rows } = grid;
  const chance = chanceFor(layout);
  const patches = zones.flatMap((zone) =>
    zone.kind === 'dogleg' ? [] : runsOf(grid, zone).map((run) => patchUnder(run, zone.kind, grid, chance)),
  );
  const line = fairwayOf(grid, layout, patches, chance);
  const fairway = ribbon(line);
  const stripes = count((width + height) / size / 1.6).map(
    (i) => `M${i * size * 1.6} 0h${size * 0.8}l${-height * 0.6} ${height}h${-size * 0.8}z`,
  );
  const bends = (layout.dogleg ? runsOf(grid, layout.dogleg) : []).map((run) =>
    ribbon(run.map((cell) => ({ ...cell, r: size * 0.75 }))),
  );
  const [tee] = rows[0];
  const [back, half] = [Math.min(size * 0.62, tee.x - 5), size * 0.54];
  const box = tee.slot ? '' : `M${tee.x - back} ${tee.y - half}H${tee.x + half * 0.9}v${half * 2}H${tee.x - back}z`;
  const rims = patches.flatMap(({ rim }) => rim.map((point) => ({ ...point, r: size * 0.3 })));

  return [
    ...woodsOf(grid, [...line, ...rims, { ...tee, r: size * 1.1 }], patches, chance),
    ['cut', fairway],
    ['mown', fairway],
    ['stripes', stripes.join('')],
    ['tee-box', box],
    ...patches.flatMap((patch) => layersOf(patch, size)),
    ['bend', bends.join('')],
  ];
}
