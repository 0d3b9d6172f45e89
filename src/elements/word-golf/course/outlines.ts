// Smooth shapes, as the data of SVG paths.
import { type Point, count } from './grid.js';

export interface Disc extends Point {
  r: number;
  /** Which way a line of discs runs here, as an angle. To the right, if none is given. */
  heading?: number;
}

const pair = (x: number, y: number): string => `${Math.round(x * 10) / 10} ${Math.round(y * 10) / 10}`;

const between = (a: Disc, b: Disc, t: number): Disc => ({
  ...a,
  x: a.x + (b.x - a.x) * t,
  y: a.y + (b.y - a.y) * t,
  r: a.r + (b.r - a.r) * t,
});

const onRim = ({ x, y, r }: Disc, angle: number): Point => ({ x: x + r * Math.cos(angle), y: y + r * Math.sin(angle) });

/** A closed curve that rounds every corner of a polygon. */
export function rounded(corners: Point[]): string {
  const middle = (i: number): string => {
    const [a, b] = [corners[i], corners[(i + 1) % corners.length]];
    return pair((a.x + b.x) / 2, (a.y + b.y) / 2);
  };
  return `M${middle(corners.length - 1)}${corners.map(({ x, y }, i) => `Q${pair(x, y)} ${middle(i)}`).join('')}Z`;
}

/** Cuts the corners of a line of discs, which doubles their number. */
export function eased(line: Disc[]): Disc[] {
  const cuts = line.slice(1).flatMap((disc, i) => [between(line[i], disc, 0.25), between(line[i], disc, 0.75)]);
  return [line[0], ...cuts, line[line.length - 1]];
}

/** The outline of a line of discs, with round ends. */
export function ribbon(line: Disc[]): string {
  const side = (discs: Disc[], back: number): Point[] =>
    discs.flatMap((disc, i) =>
      (discs[i + 1] ? [-2] : [-2, -1, 0, 1]).map((eighth) =>
        onRim(disc, (disc.heading ?? 0) + back + (eighth * Math.PI) / 4),
      ),
    );
  return rounded([...side(line, 0), ...side([...line].reverse(), Math.PI)]);
}

/** Points on an oval. `swell` moves each outwards, by a part of `ry`. */
export function oval({ x, y }: Point, rx: number, ry: number, swell: (angle: number) => number): Point[] {
  return count(24).map((i) => {
    const angle = (i * Math.PI) / 12;
    const out = ry * swell(angle);
    return { x: x + (rx + out) * Math.cos(angle), y: y + (ry + out) * Math.sin(angle) };
  });
}

/** A tree's crown from above: a ring of uneven lobes. */
export function crown(disc: Disc, turn: number): string {
  const corners = [0, 0.8, 1.8, 2.6, 3.6, 4.5, 5.3, 0].map((angle) => onRim(disc, turn + angle));
  return `M${corners.map(({ x, y }) => pair(x, y)).join(`A${pair(disc.r * 0.54, disc.r * 0.54)} 0 0 1 `)}`;
}
