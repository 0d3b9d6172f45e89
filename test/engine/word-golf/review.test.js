import assert from 'node:assert/strict';
import { test } from 'node:test';
import { plainSearch, wordsAt } from '../../support/word-golf-referee.ts';
import { seededRandom } from '../../../src/engine/random.ts';
import { runToEnd } from '../../../src/engine/search.ts';
import { hintFor } from '../../../src/engine/word-golf/advice.ts';
import { courseRecord } from '../../../src/engine/word-golf/course-record.ts';
import { ENGLISH_WORDS } from '../../../src/engine/word-golf/dictionary/english.ts';
import { reviewHole } from '../../../src/engine/word-golf/review.ts';
import { flight, replay, stroke, teeOff } from '../../../src/engine/word-golf/rules.ts';
import { PLAIN, midGames } from './sample-holes.js';

const bestTotal = (position) => position.strokes + (position.lie === 'holed' ? 0 : plainSearch(position, 'everyday'));

function review(hole, words) {
  const positions = [[], ...words].map((_, count) => replay(hole, 'calm', words.slice(0, count), ENGLISH_WORDS));
  return runToEnd(reviewHole(words, positions));
}

test('a word costs what it adds to the best total of a plain search, and the word in its place costs nothing', () => {
  const random = seededRandom('review');
  const costs = new Set();
  for (const before of midGames('review', 80, 15)) {
    const words = wordsAt(before, 'everyday').filter((word) => 'lie' in flight(before, word));
    const total = bestTotal(before);
    if (total === Infinity) continue;
    const word = words[random(words.length)];
    const after = stroke(before, word);
    const [{ lost, instead, stranded }] = runToEnd(reviewHole([word], [before, after]));
    assert.equal(stranded, bestTotal(after) === Infinity);
    assert.equal(lost, stranded ? 1 : bestTotal(after) - total, JSON.stringify({ before, word }));
    assert.equal(instead && bestTotal(stroke(before, instead[0])), lost ? total : null);
    costs.add(stranded ? 'stranded' : Math.min(lost, 2));
  }
  assert.deepEqual([...costs].sort(), [0, 1, 2, 'stranded']);
});

test('the strokes lost on a hole add up to its score less its record', () => {
  const hole = { ...PLAIN, water: { from: 5, to: 6 } };
  const words = ['TEA', 'APPLE', 'PLAN', 'NEVER', 'RECORD'];
  const verdicts = review(hole, words);
  const record = runToEnd(courseRecord({ wind: 'calm', holes: [hole] }, ENGLISH_WORDS));
  assert.equal(record, bestTotal(teeOff(hole, 'calm', ENGLISH_WORDS)));
  assert.equal(
    verdicts.reduce((sum, { lost, gained }) => sum + lost - gained, 0),
    replay(hole, 'calm', words, ENGLISH_WORDS).strokes - record,
  );
});

test('a word beyond the everyday list that beats the record gains, and costs nothing', () => {
  const hole = { ...PLAIN, extraWords: ['TRANSMOGRIFERATED'] };
  const [{ lost, gained, instead }] = review(hole, hole.extraWords);
  assert.deepEqual([lost, gained, instead], [0, 1, null]);
});

test('the course record is the sum of its holes', () => {
  const holes = [PLAIN, { ...PLAIN, water: { from: 1, to: 9 }, tee: 'C' }];
  const [first, second] = holes.map((hole) => bestTotal(teeOff(hole, 'headwind', ENGLISH_WORDS)));
  assert.equal(runToEnd(courseRecord({ wind: 'headwind', holes }, ENGLISH_WORDS)), first + second);
});

test('a hint asks for no very long word where shorter ones do as well', () => {
  for (const tee of 'BCDMPRST') {
    const position = teeOff({ ...PLAIN, tee }, 'calm', ENGLISH_WORDS);
    const hint = runToEnd(hintFor(position, []));
    const rest = runToEnd(hintFor(stroke(position, hint), [hint]));
    assert.ok(Math.max(hint.length, rest.length) <= 10, `${hint} ${rest}`);
  }
});

test('a hint is an everyday word that costs nothing, and there is none where no everyday words finish', () => {
  const met = new Set();
  for (const position of midGames('hints', 50, 14)) {
    const hint = runToEnd(hintFor(position, []));
    assert.equal(hint ? bestTotal(stroke(position, hint)) : Infinity, bestTotal(position));
    assert.ok(!hint || ENGLISH_WORDS.has(hint, 'everyday'));
    met.add(!hint);
  }
  assert.equal(met.size, 2);
});
