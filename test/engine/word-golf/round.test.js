import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { ENGLISH_WORDS } from '../../../src/engine/word-golf/dictionary/english.ts';
import {
  afterMulligan,
  currentHole,
  isClosed,
  isFinished,
  playRound,
  positionOn,
  strokesOn,
} from '../../../src/engine/word-golf/round.ts';
import { ballLetter, flight, replay } from '../../../src/engine/word-golf/rules.ts';

const { holes } = JSON.parse(readFileSync('test/fixtures/word-golf.json', 'utf8'));
const course = { wind: 'calm', holes: [holes.plain, holes.sandThenWater] };
const HOLED = ['TABLE', 'EXPLORER', 'RECORD'];

test('a conceded hole is par and five, whatever was played', () => {
  assert.equal(strokesOn(currentHole(playRound(course, ['TABLE', '!'], ENGLISH_WORDS))), 8);
});

test('a closed hole takes nothing but Next hole, and an open one does not take that', () => {
  for (const actions of [
    [...HOLED, 'DO'],
    [...HOLED, '!'],
    ['!', 'TABLE'],
    ['TABLE', '>'],
    ['!', '>', '!', '>'],
  ]) {
    assert.equal(playRound(course, actions, ENGLISH_WORDS), null);
  }
  assert.equal(isFinished(playRound(course, HOLED, ENGLISH_WORDS)), false);
  assert.equal(isFinished(playRound(course, [...HOLED, '>', '!'], ENGLISH_WORDS)), true);
});

test('a saved round stands whatever the dictionary says, but one that is not trusted is looked up', () => {
  const actions = ['TXBLE', 'EXPLORER', 'RECORD'];
  assert.equal(isClosed(currentHole(playRound(course, actions, ENGLISH_WORDS))), true);
  assert.equal(playRound(course, actions, ENGLISH_WORDS, { trusted: false }), null);
  assert.equal(isClosed(currentHole(playRound(course, HOLED, ENGLISH_WORDS, { trusted: false }))), true);
  for (const action of ['APPLE', 'TO', 'T4BLE', 'Table', ''])
    assert.equal(playRound(course, [action], ENGLISH_WORDS), null);
});

test('a mulligan to any word gives the position that replaying the words before it gives', () => {
  const lies = new Set();
  const property = fc.property(fc.array(fc.nat(), { minLength: 1, maxLength: 12 }), fc.nat(), (picks, back) => {
    let round = playRound(course, [...HOLED, '>'], ENGLISH_WORDS);
    for (const pick of picks) {
      const position = positionOn(currentHole(round));
      const words = ENGLISH_WORDS.wordsFrom(ballLetter(position), 'everyday').filter(
        (word) => word.length < 6 + (pick % 3) && 'lie' in flight(position, word),
      );
      const next = words.length > 0 && playRound(course, [...round.actions, words[pick % words.length]], ENGLISH_WORDS);
      if (next && !isClosed(currentHole(next))) round = next;
      lies.add(positionOn(currentHole(round)).lie);
    }
    const { words } = currentHole(round);
    const kept = back % words.length;
    const after = playRound(course, afterMulligan(round, kept), ENGLISH_WORDS);
    assert.deepEqual(
      positionOn(currentHole(after)),
      replay(holes.sandThenWater, 'calm', words.slice(0, kept), ENGLISH_WORDS),
    );
    assert.deepEqual(after.holes[0], round.holes[0]);
  });
  fc.assert(property, { seed: 5, numRuns: 100 });
  assert.deepEqual([...lies].sort(), ['bunker', 'fairway', 'green']);
});
