// Where the cells of a hole lie. Rows read from left to right like lines of text, and sway as far as the room allows.
import { type Layout, type Span, within } from '../../../engine/word-golf/hole.js';
import { sum } from '../../../scorecard/totals.js';

export interface Point {
  x: number;
  y: number;
}

/** The middle of a slot's cell. */
export interface Cell extends Point {
  slot: number;
}

export interface Room {
  width: number;
  height: number;
}

/** All lengths are in pixels. */
export interface Grid extends Room {
  /** The side of a cell. */
  size: number;
  /** The height of a sign above the cells, and of the green's band below them. */
  strip: number;
  rows: Cell[][];
}

export type Zone = Span & { kind: 'bunker' | 'water' | 'dogleg' | 'green' };

/** Cells give up no more than this to the scenery. */
const READABLE = 31;
const LEAST_STRIP = 15;
const LEAST_MARGINS = 20;
/** One row fewer is worth as much as cells this many times as large. So is a green in one piece, or all the hazards. */
const TIDINESS = 1.15;

/** `sand` is how many slots the bunker has opened. Until it does, nothing that is drawn knows its depth. */
export function zonesOf({ bunker, water, dogleg, green, cup }: Layout, sand: number): Zone[] {
  const zones: (Zone | undefined)[] = [
    dogleg && { ...dogleg, kind: 'dogleg' },
    { from: green.from, to: cup.slot, kind: 'green' },
    water && { ...water, kind: 'water' },
    bunker && { from: bunker.slot, to: bunker.slot + sand, kind: 'bunker' },
  ];
  return zones.filter((zone) => !!zone);
}

/** A number from 0 to 1 for each `n`, the same whenever this hole is drawn. */
export function chanceFor({ tee, green, cup }: Layout): (n: number) => number {
  const seed = parseInt(tee + green.letter + cup.letter, 36);
  return (n) => Math.abs(Math.sin(seed + n * 12.9898) * 43758.5453) % 1;
}

/** 0, 1, 2 and so on, as many as asked. */
export const count = (many: number): number[] => [...Array(Math.ceil(many)).keys()];

const splits = (zone: Span, row: Span): boolean => row.to >= zone.from && row.to < zone.to;

/** Rows of at most `across` slots. A zone that is to be kept `whole` moves down to the next row. */
function wrap(shown: Span, across: number, whole: Span[]): Span[] {
  const rows: Span[] = [];
  for (let from = shown.from; from <= shown.to; from = rows[rows.length - 1].to + 1) {
    const row = { from, to: Math.min(from + across - 1, shown.to) };
    const moved = whole.find((zone) => splits(zone, row) && zone.from > from && zone.to - zone.from < across);
    rows.push(moved ? { from, to: moved.from - 1 } : row);
  }
  return rows;
}

/** How many strips a row needs: one for its signs, and one more if the band may run under it. */
const stripsOf = (row: Span, green: Span): number => (row.to >= green.from ? 2 : 1);

/** The wrapping that reads best in the room given, and the size of its cells. */
function fit(zones: Zone[], green: Span, shown: Span, { width, height }: Room): { spans: Span[]; size: number } {
  const ample = Math.max(40, Math.sqrt(width * height) / 12) * (shown.from ? 1.4 : 1);
  const greens = zones.filter(({ kind }) => kind === 'green');
  let best = { spans: [shown], size: 1, merit: 0 };
  for (let across = 1; across <= shown.to - shown.from + 1; across++) {
    for (const whole of [zones, greens, []]) {
      const spans = wrap(shown, across, whole);
      const strips = sum(spans.map((row) => stripsOf(row, green))) * (LEAST_STRIP + 1);
      const tight = Math.min((width - LEAST_MARGINS) / across, (height - strips - 2) / spans.length);
      const roomy = Math.min(
        width / (across + (shown.from ? 1.6 : 2)),
        height / (spans.length * 2.2 + 0.7),
        ample * 1.3,
      );
      const size = Math.floor(Math.min(tight, Math.max(roomy, READABLE)));
      const split = sum(
        zones.map((zone) => (spans.some((row) => splits(zone, row)) ? (zone === greens[0] ? 2 : 0.5) : 0)),
      );
      const merit = Math.min(size, ample) / TIDINESS ** (spans.length + split);
      if (merit > best.merit) best = { spans, size, merit };
    }
  }
  return best;
}

/** How far each cell of a row would like to lie below the highest, in cells. A dogleg turns sharply, a green is level. */
function swayOf({ from, to }: Span, { dogleg, green }: Layout, phase: number): number[] {
  let y = 0;
  const depths = count(to - from + 1).map((i) => {
    const wave = Math.cos(phase + (i * 5.5) / Math.max(to - from, 9)) * (dogleg ? 0.05 : 0.13);
    return (y += from + i >= green.from ? 0 : within(dogleg, from + i) ? 0.3 : wave);
  });
  return depths.map((depth) => depth - Math.min(...depths));
}

/** Lays out the slots that are `shown`, from the top left of the room to its bottom right. */
export function fitGrid(layout: Layout, zones: Zone[], shown: Span, room: Room): Grid {
  const { width, height } = room;
  const { spans, size } = fit(zones, layout.green, shown, room);
  const most = (height - spans.length * size) / sum(spans.map((row) => stripsOf(row, layout.green)));
  const strip = Math.floor(Math.min(most - 1, Math.max(LEAST_STRIP, 8 + size * 0.31)));
  const last = spans.length - 1;
  const sways = spans.map((row, i) => swayOf(row, layout, chanceFor(layout)(i) * 6.3));

  // The height that cells and strips leave over goes to the sway, and then to the grass before, between and after the rows.
  const spare = height - sum(spans.map((row) => size + stripsOf(row, layout.green) * (strip + 1)));
  const swing = sum(sways.map((sway) => Math.max(...sway)));
  const scale = Math.min(size, (spare * (last ? 0.3 : 0.5)) / (swing || 1));
  const shares = spans.map((_, i) => (i ? (i === last ? 1.5 : 1) : last ? 0.3 : 0.6));
  const share = (spare - swing * scale) / (sum(shares) + (last ? 0.85 : 0.6));

  let top = 0;
  const rows = spans.map((row, i) => {
    const free = width - sways[i].length * size;
    const margin = Math.min(size * 1.3, free / 2);
    const left = margin + (free - 2 * margin) * (last ? i / last : 0.5);
    const level = top + shares[i] * share + strip + 1;
    top = level + size + Math.max(...sways[i]) * scale + (stripsOf(row, layout.green) - 1) * (strip + 1);
    return sways[i].map((depth, column) => ({
      slot: row.from + column,
      x: Math.round(left) + (column + 0.5) * size,
      y: Math.round(level + depth * scale) + size / 2,
    }));
  });
  return { width, height, size, strip, rows };
}

/** The cells of a span, in one run for each row that it reaches. */
export function runsOf({ rows }: Grid, span: Span): Cell[][] {
  return rows.map((row) => row.filter(({ slot }) => within(span, slot))).filter((run) => run.length);
}
