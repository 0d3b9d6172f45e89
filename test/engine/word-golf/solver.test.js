import assert from 'node:assert/strict';
import { test } from 'node:test';
import { plainSearch } from '../../support/word-golf-referee.ts';
import { runToEnd } from '../../../src/engine/search.ts';
import { ENGLISH_WORDS } from '../../../src/engine/word-golf/dictionary/english.ts';
import { solve } from '../../../src/engine/word-golf/route.ts';
import { replay, stroke, teeOff } from '../../../src/engine/word-golf/rules.ts';
import { Solver } from '../../../src/engine/word-golf/solver.ts';
import { PLAIN, midGames } from './sample-holes.js';

/** The strokes that a route takes by the rules, and the lies on its way. */
function playOut(start, route, list) {
  let position = start;
  const lies = [];
  for (const word of route) {
    assert.ok(ENGLISH_WORDS.has(word, list), word);
    const next = stroke(position, word);
    assert.equal(next.code, undefined, word);
    lies.push(next.strokes > position.strokes + 1 ? 'water' : next.lie);
    position = next;
  }
  assert.equal(position.lie, 'holed');
  return { strokes: position.strokes - start.strokes, lies };
}

for (const [list, count, longest] of [
  ['everyday', 200, 22],
  ['accepted', 40, 16],
]) {
  test(`the solver takes as few strokes as a plain search, from mid-game positions in ${list} words`, () => {
    const met = new Set();
    for (const position of midGames(list, count, longest)) {
      const route = runToEnd(solve(position, list));
      const strokes = route ? playOut(position, route, list).strokes : Infinity;
      assert.equal(strokes, plainSearch(position, list), JSON.stringify(position));
      met.add(position.lie).add(route ? 'route' : 'dead end');
      for (const hazard of ['bunker', 'water', 'dogleg', 'break'])
        if (position.layout[hazard]) met.add(`with ${hazard}`);
    }
    const wanted = ['fairway', 'green', 'route', 'dead end', 'with bunker', 'with water', 'with dogleg', 'with break'];
    assert.deepEqual(
      wanted.filter((each) => !met.has(each)),
      [],
    );
  });
}

test('within the limits of par, the solver takes as few strokes as a plain search', () => {
  for (const position of midGames('par', 100, 24)) {
    const strokes = runToEnd(new Solver(position, { list: 'course', forPar: true }).fewestStrokes());
    assert.equal(strokes, plainSearch(position, 'course', true), JSON.stringify(position));
  }
});

test('a word that brings a required letter is not passed over for one that ends alike without it', () => {
  for (const required of 'JQVXZ') {
    const green = { from: 9, to: 9, letter: 'G' };
    const tee = teeOff(
      { tee: 'S', cup: { slot: 12, letter: 'S' }, green, dogleg: { from: 1, to: 8, required } },
      'calm',
      ENGLISH_WORDS,
    );
    const strokes = runToEnd(new Solver(tee, { list: 'course', forPar: true }).fewestStrokes());
    assert.equal(strokes, plainSearch(tee, 'course', true), required);
  }
});

test('a holed ball needs no more words', () => {
  assert.deepEqual(
    runToEnd(solve(replay(PLAIN, 'calm', ['TABLE', 'EXPLORER', 'RECORD'], ENGLISH_WORDS), 'everyday')),
    [],
  );
});

test('a tap-in may start with any letter', () => {
  const layout = { ...PLAIN, cup: { slot: 16, letter: 'P' } };
  assert.deepEqual(runToEnd(solve(replay(layout, 'calm', ['TABLE', 'EXPLORER', 'RELAX'], ENGLISH_WORDS), 'everyday')), [
    'UP',
  ]);
});

test('a route goes through the bunker where nothing else gets there', () => {
  // In a tailwind the first word cannot end on an even slot, such as this range or cup.
  const tee = teeOff(
    { tee: 'S', bunker: { slot: 3, extra: 2 }, cup: { slot: 6, letter: 'T' }, green: { from: 4, to: 4, letter: 'E' } },
    'tailwind',
    ENGLISH_WORDS,
  );
  const route = runToEnd(solve(tee, 'accepted'));
  const { strokes, lies } = playOut(tee, route, 'accepted');
  assert.equal(strokes, plainSearch(tee, 'accepted'));
  assert.equal(lies[0], 'bunker');
});

test('a route pays the penalty where only a splash changes the letter', () => {
  // No everyday word from J is long enough to carry this water.
  const tee = teeOff(
    { tee: 'J', water: { from: 2, to: 13 }, cup: { slot: 18, letter: 'S' }, green: { from: 14, to: 14, letter: 'S' } },
    'calm',
    ENGLISH_WORDS,
  );
  const { strokes, lies } = playOut(tee, runToEnd(solve(tee, 'everyday')), 'everyday');
  assert.equal(strokes, plainSearch(tee, 'everyday'));
  assert.equal(lies[0], 'water');
});

test('searches that are interleaved or dropped half-way give the answers that they give alone', () => {
  const positions = [...midGames('interleaved', 10, 30)];
  const searches = positions.map((position) => solve(position, 'course'));
  const answers = new Map();
  while (answers.size < searches.length) {
    solve(positions[0], 'course').next();
    for (const search of searches.filter((each) => !answers.has(each))) {
      const { done, value } = search.next();
      if (done) answers.set(search, value);
    }
  }
  assert.deepEqual(
    searches.map((search) => answers.get(search)),
    positions.map((position) => runToEnd(solve(position, 'course'))),
  );
});

test('the search of the longest hopeless hole pauses often, and ends', () => {
  const layout = {
    tee: 'S',
    cup: { slot: 39, letter: 'Q' },
    green: { from: 38, to: 38, letter: 'S' },
    bunker: { slot: 2, extra: 6 },
    dogleg: { from: 4, to: 35, banned: 'ING' },
  };
  const search = solve(teeOff(layout, 'swirling', ENGLISH_WORDS), 'accepted');
  let pauses = 0;
  let step;
  while (!(step = search.next()).done) pauses++;
  assert.equal(step.value, null);
  assert.ok(pauses > 500, `${pauses} pauses`);
});
