import assert from 'node:assert/strict';
import { test } from 'node:test';
import { plainSearch, tryWord } from '../../support/word-golf-referee.ts';
import { addDays, weekdayOf } from '../../../src/engine/calendar.ts';
import { runToEnd } from '../../../src/engine/search.ts';
import { prospects, routesFor } from '../../../src/engine/word-golf/advice.ts';
import { designCourse } from '../../../src/engine/word-golf/designer.ts';
import { ENGLISH_WORDS } from '../../../src/engine/word-golf/dictionary/english.ts';
import { replay, teeOff } from '../../../src/engine/word-golf/rules.ts';
import { PLAIN, midGames } from './sample-holes.js';

const shown = Array.from({ length: 14 }, (_, index) => addDays('2026-01-19', index)).flatMap((day) => {
  const { wind, holes } = runToEnd(designCourse(day, weekdayOf(day), ENGLISH_WORDS));
  return holes.map((hole) => ({ hole, wind, ...runToEnd(routesFor(hole, wind, ENGLISH_WORDS)) }));
});

test('the warnings say what a plain search finds in everyday and in accepted words', () => {
  const met = new Set();
  for (const position of midGames('prospects', 60, 13)) {
    const finishes = (list) => plainSearch(position, list) < Infinity;
    const expected = finishes('everyday') ? 'open' : finishes('accepted') ? 'rare-words' : 'dead-end';
    assert.equal(runToEnd(prospects(position)), expected, JSON.stringify(position));
    met.add(expected);
  }
  assert.equal(met.size, 3);
});

test('a holed ball gets no warning', () => {
  assert.equal(runToEnd(prospects(replay(PLAIN, 'calm', ['TABLE', 'EXPLORER', 'RECORD'], ENGLISH_WORDS))), 'open');
});

test('a par route holes in par, in short everyday words, clear of bunker and water', () => {
  for (const { hole, wind, par } of shown) {
    assert.ok(
      par.every((word) => ENGLISH_WORDS.has(word, 'everyday')),
      `${par}`,
    );
    const end = par.reduce(
      (position, word) => position && tryWord(position, word, true),
      teeOff(hole, wind, ENGLISH_WORDS),
    );
    assert.deepEqual([end?.lie, end?.strokes], ['holed', hole.par], `${par}`);
  }
});

test('the shortest route holes under par in everyday words', () => {
  for (const { hole, wind, shortest } of shown) {
    assert.ok(
      shortest.every((word) => ENGLISH_WORDS.has(word, 'everyday')),
      `${shortest}`,
    );
    const { lie, strokes } = replay(hole, wind, shortest, ENGLISH_WORDS);
    assert.ok(lie === 'holed' && strokes < hole.par, `${shortest}`);
  }
});

test('par routes keep to familiar words, and differ from hole to hole', () => {
  const words = shown.flatMap(({ par }) => par);
  assert.deepEqual(
    words.filter((word) => ENGLISH_WORDS.rarityOf(word) > 1),
    [],
  );
  assert.ok(new Set(words).size > 0.85 * words.length);
});

test('a hole shows the same routes each time', () => {
  const [{ hole, wind, par, shortest }] = shown;
  assert.deepEqual(runToEnd(routesFor(hole, wind, ENGLISH_WORDS)), { par, shortest });
});

test('a route repeats no word where another will do', () => {
  for (const letter of 'DEGLNRST') {
    for (let slot = 28; slot < 36; slot++) {
      const hole = { par: 5, tee: letter, cup: { slot, letter }, green: { from: slot - 7, to: slot - 7, letter } };
      const { par } = runToEnd(
        routesFor({ ...hole, dogleg: { from: 1, to: slot - 8, banned: 'I' } }, 'swirling', ENGLISH_WORDS),
      );
      assert.equal(new Set(par).size, par?.length ?? 0, `${par}`);
    }
  }
});

test('no shortest route is given where it is no shorter than the par route', () => {
  const hole = { par: 3, tee: 'S', cup: { slot: 5, letter: 'T' }, green: { from: 2, to: 4, letter: 'E' } };
  const { par, shortest } = runToEnd(routesFor(hole, 'calm', ENGLISH_WORDS));
  assert.deepEqual([par.length, shortest], [1, null]);
});

test('a hole that needs a long word has a shortest route and no par route', () => {
  const hole = { ...PLAIN, par: 3, water: { from: 1, to: 9 } };
  const { par, shortest } = runToEnd(routesFor(hole, 'calm', ENGLISH_WORDS));
  assert.equal(par, null);
  assert.equal(replay(hole, 'calm', shortest, ENGLISH_WORDS).lie, 'holed');
});

test('a hole that cannot be finished has no routes', () => {
  const hole = { ...PLAIN, par: 3, cup: { slot: 16, letter: 'Q' } };
  assert.deepEqual(runToEnd(routesFor(hole, 'calm', ENGLISH_WORDS)), { par: null, shortest: null });
});
