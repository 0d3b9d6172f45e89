// The signs and the flag above a hole's cells, and the green's band below them.
// Signs are as wide as their words, so neighbours make room for each other.
import { type Dogleg, type Layout, within } from '../../../engine/word-golf/hole.js';
import type { Say } from '../../../locales/texts.js';
import { type Grid, type Point, type Zone, runsOf } from './grid.js';

/** What a sign stands for. */
export type Landmark = Zone['kind'] | 'break';

/** The point is the middle of its lower edge. */
export interface Sign extends Point {
  kind: Landmark | 'tee';
  text: string;
  width: number;
  font: number;
}

function doglegSign(dogleg: Dogleg, say: Say): string {
  if ('required' in dogleg) return say('signNeeds', { letter: dogleg.required });
  const { banned } = dogleg;
  const key = (['signNoLetter', 'signNoPair', 'signNoRun'] as const)[banned.length - 1];
  return say(key, { letter: banned, letters: banned });
}

const PADDING = 0.7;

/** In ems, with its padding, and on the generous side: measuring would cost a layout, and fonts may come late. */
function widthOf(text: string): number {
  return [...text].reduce(
    (ems, sign) => ems + (/[ ijlrtf.,\x27]/.test(sign) ? 0.42 : /[^A-Zmw\u0250-\uffff]/.test(sign) ? 0.68 : 0.95),
    PADDING,
  );
}

const fontIn = (strip: number): number => strip * 0.4 + 5;

/** The band under each row's part of the green's range. It says as much as its width has room for. */
export function bandsOf(grid: Grid, { green }: Layout, say: Say): Sign[] {
  const { letter } = green;
  const font = fontIn(grid.strip) * 0.92;
  return runsOf(grid, green).map((run) => {
    const width = run.length * grid.size;
    const text = [say('signLandHere', { letter }), say('signLand', { letter })].find(
      (words) => (widthOf(words) - PADDING) * font <= width,
    );
    const x = run[0].x + (width - grid.size) / 2;
    return { kind: 'green', text: text ?? `…${letter}`, width, font, x, y: run[0].y + grid.size / 2 + grid.strip };
  });
}

/** The pole runs from `foot` to `top`. The cloth is `fly` wide and `hoist` high. */
type Flag = Record<'left' | 'foot' | 'top' | 'fly' | 'hoist', number>;

/** The flag stands on the cup's rim, as tall as the row above and its band allow. */
export function flagOf({ rows, size, strip, width }: Grid, { cup, green }: Layout): Flag | undefined {
  const { slot, x, y } = rows.flat().slice(-1)[0];
  if (slot !== cup.slot) return undefined;
  const [left, foot] = [x + size * 0.25, y - size * 0.3];
  const above = rows[rows.length - 2] ?? [];
  const ceiling = Math.max(0, ...above.map((cell) => cell.y + size / 2 + (within(green, cell.slot) ? strip : 0)));
  const top = Math.max(ceiling + 2, foot - size * 1.25);
  const fly = Math.min(size * 0.72, width - left - 1);
  return { left, foot, top, fly, hoist: Math.min(size * 0.52, (foot - top) * 0.7) };
}

export function signsOf(grid: Grid, layout: Layout, zones: Zone[], say: Say): Sign[] {
  const { size, strip, width } = grid;
  const { dogleg, cup } = layout;
  const single = (slot = -1): { from: number; to: number } => ({ from: slot, to: slot });
  const texts = {
    bunker: say('signBunker'),
    water: say('signWater'),
    dogleg: dogleg && doglegSign(dogleg, say),
    green: '',
  };
  const places = [
    ...zones.map((zone) => ({ ...zone, text: texts[zone.kind] })),
    { ...single(layout.break?.slot), kind: 'break' as const, text: say('signBreak') },
    // The tee needs its sign least, and gives way to a hazard close by.
    { ...single(0), kind: 'tee' as const, text: zones.every(({ from }) => from > 2) && say('signTee') },
  ].sort((a, b) => a.from - b.from);

  return grid.rows.flatMap((row) => {
    const wanted = places.flatMap(({ kind, text, ...span }) => {
      const run = row.filter(({ slot }) => within(span, slot));
      return text && run.length ? { kind, text, x: (run[0].x + run[run.length - 1].x) / 2, ems: widthOf(text) } : [];
    });
    // The flag stands above the cup.
    const end = row.find(({ slot }) => slot === cup.slot)?.x ?? width - 1;
    const font = Math.min(fontIn(strip), (end - 1) / wanted.reduce((ems, sign) => ems + sign.ems, 0));
    const signs = wanted.map(({ ems, ...sign }) => ({ ...sign, width: ems * font, font, y: 0 }));
    let edge = 1;
    for (const sign of signs) edge = (sign.x = Math.max(sign.x, edge + sign.width / 2)) + sign.width / 2;
    edge = end;
    for (const sign of [...signs].reverse()) {
      edge = (sign.x = Math.min(sign.x, edge - sign.width / 2)) - sign.width / 2;
      const under = row.filter(({ x }) => Math.abs(x - sign.x) < (sign.width + size) / 2);
      sign.y = Math.min(...(under.length ? under : row).map(({ y }) => y)) - size / 2;
    }
    return signs;
  });
}
