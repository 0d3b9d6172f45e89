// The drawing's geometry is plain numbers, so it is checked in Node, for many holes in many rooms.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fitGrid, zonesOf } from '../../src/elements/word-golf/course/grid.ts';
import { sceneryOf } from '../../src/elements/word-golf/course/scenery.ts';
import { bandsOf, flagOf, signsOf } from '../../src/elements/word-golf/course/signs.ts';
import { withBunkerOpen } from '../../src/engine/word-golf/hole.ts';
import { ENGLISH } from '../../src/locales/english.ts';
import { Texts } from '../../src/locales/texts.ts';
import { LONGEST, PLAIN } from '../support/samples.js';

const ROOMS = [
  [148, 220],
  [278, 150],
  [358, 110],
  [358, 260],
  [440, 320],
  [640, 170],
  [1000, 330],
  [1000, 700],
].map(([width, height]) => ({ width, height }));

/** A hole of each length, with as many hazards as fit, packed as closely as the rules allow. */
function holeOf(slots) {
  const from = Math.max(1, slots - (slots % 11 ? 3 + (slots % 6) : slots - 4));
  const start = 1 + ((slots * 7) % Math.max(1, from - 10));
  const hole = { tee: 'T', cup: { slot: slots - 1, letter: 'D' }, green: { from, to: slots - 2, letter: 'R' } };
  if (slots % 2 && from < slots - 2) hole.break = { slot: from + 1, letter: 'A' };
  if (start < from) hole.bunker = { slot: start, extra: 6 };
  if (start + 3 < from) hole.water = { from: start + 2, to: start + 3 };
  if (start + 9 < from) hole.dogleg = { from: start + 5, to: start + 9, banned: 'IN' };
  return hole;
}

function lay(layout, room, { sand = 0, from = 0 } = {}) {
  const zones = zonesOf(layout, sand);
  const grid = fitGrid(layout, zones, { from, to: layout.cup.slot }, room);
  return { layout, zones, grid, from, name: `${JSON.stringify(layout)} in ${room.width} x ${room.height}` };
}

const DRAWINGS = [LONGEST, ...Array.from({ length: 38 }, (_, i) => holeOf(i + 3))].flatMap((hole) =>
  ROOMS.flatMap((room) => [
    lay(hole, room),
    lay(withBunkerOpen(hole), room, { sand: hole.bunker?.extra }),
    lay(hole, room, { from: hole.green.from }),
  ]),
);

const box = (x, top, width, height) => ({ left: x - width / 2, right: x + width / 2, top, bottom: top + height });
const overlap = (a, b) =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0.01 &&
  Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.01;

test('cells read in order, from left to right and from top to bottom', () => {
  for (const { grid, layout, from, name } of DRAWINGS) {
    const cells = grid.rows.flat();
    assert.equal(cells.length, layout.cup.slot - from + 1, name);
    cells.forEach(({ slot }, i) => assert.equal(slot, from + i, name));
    grid.rows.forEach((row, i) => {
      assert.ok(!i || Math.min(...row.map(({ y }) => y)) > Math.max(...grid.rows[i - 1].map(({ y }) => y)), name);
      row.slice(1).forEach(({ x, y }, before) => {
        assert.equal(x - row[before].x, grid.size, name);
        assert.ok(Math.abs(y - row[before].y) <= grid.size * 0.3 + 1, name);
      });
    });
  }
});

test('cells, band and signs half as long again stay in the room and clear of each other', () => {
  const longer = Object.entries(ENGLISH['word-golf'])
    .filter(([key]) => key.startsWith('sign'))
    .map(([key, text]) => [key, text + 'n'.repeat(Math.ceil(text.replace(/\{\w+\}/, 'IN').length / 2))]);
  const say = new Texts('word-golf', 'en', Object.fromEntries(longer)).say;
  for (const { grid, layout, zones, name } of DRAWINGS) {
    const { size, strip, width, height } = grid;
    const boxes = [
      ...grid.rows.flat().map(({ x, y }) => box(x, y - size / 2, size, size)),
      ...bandsOf(grid, layout, say).map((band) => box(band.x, band.y - strip, band.width, strip)),
      ...signsOf(grid, layout, zones, say).map((sign) => box(sign.x, sign.y - strip + 1, sign.width, strip - 1)),
    ];
    boxes.forEach((each, i) => {
      assert.ok(each.left >= 0 && each.top >= 0 && each.right <= width && each.bottom <= height, name);
      assert.ok(!boxes.slice(0, i).some((other) => overlap(each, other)), name);
    });
  }
});

test('no band covers the flag', () => {
  const { say } = new Texts('word-golf');
  for (const { grid, layout, name } of DRAWINGS) {
    const { left, top, foot, fly } = flagOf(grid, layout);
    const flag = { left, right: left + fly, top, bottom: foot };
    const bands = bandsOf(grid, layout, say).map((band) => box(band.x, band.y - grid.strip, band.width, grid.strip));
    assert.ok(top < foot && !bands.some((band) => overlap(flag, band)), name);
  }
});

test('a hole of a usual length fills its ground, with cells that grow with the room', () => {
  for (const { grid, layout, from, name } of DRAWINGS) {
    if (
      from ||
      layout.cup.slot < 15 ||
      layout.cup.slot > 33 ||
      layout.cup.slot - layout.green.from > 8 ||
      grid.height < 150 ||
      grid.width < 278
    )
      continue;
    const xs = grid.rows.flat().map(({ x }) => x);
    assert.ok(Math.max(...xs) - Math.min(...xs) + grid.size >= grid.width * 0.7, name);
    assert.ok(grid.size >= Math.sqrt(grid.width * grid.height) / 14, `${grid.size} px: ${name}`);
  }
});

test('a dogleg bends its row, and the green is level', () => {
  const { grid } = lay({ ...PLAIN, dogleg: { from: 2, to: 6, banned: 'E' } }, ROOMS[6]);
  const y = grid.rows.flat().map((cell) => cell.y);
  assert.ok(y[6] - y[1] >= grid.size);
  assert.equal(new Set(y.slice(PLAIN.green.from)).size, 1);
});

test('the scenery is the same every time, and every path is made of numbers', () => {
  for (const { grid, layout, zones, name } of DRAWINGS.filter((_, i) => i % 47 === 0)) {
    const layers = sceneryOf(grid, layout, zones);
    assert.doesNotMatch(layers.map(([, path]) => path).join(), /NaN|Infinity|undefined/, name);
    assert.deepEqual(sceneryOf(grid, layout, zones), layers);
  }
});

test('a dogleg’s sign says whether it bans a letter, a pair or a run', () => {
  const signOf = (rule) => {
    const { grid, layout, zones } = lay({ ...PLAIN, dogleg: { from: 2, to: 6, ...rule } }, ROOMS[6]);
    return signsOf(grid, layout, zones, new Texts('word-golf').say).find(({ kind }) => kind === 'dogleg').text;
  };
  assert.deepEqual([{ banned: 'E' }, { banned: 'IN' }, { banned: 'ING' }, { required: 'A' }].map(signOf), [
    'No E',
    'No IN pair',
    'No ING together',
    'Needs A',
  ]);
});

test('the band says to land on its letter, in as many words as it has room for', () => {
  const bandOf = (to) => {
    const { grid, layout } = lay({ ...PLAIN, green: { from: 10, to, letter: 'S' } }, { width: 318, height: 177 });
    return bandsOf(grid, layout, new Texts('word-golf').say).map(({ text }) => text);
  };
  assert.deepEqual([13, 12, 10].map(bandOf), [['Land here on S'], ['Land on S'], ['…S']]);
});
