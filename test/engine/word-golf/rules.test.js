import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { ENGLISH_WORDS } from '../../../src/engine/word-golf/dictionary/english.ts';
import { ballLetter, ballSlot, replay } from '../../../src/engine/word-golf/rules.ts';
import { plainCapitals } from '../../../src/engine/word-golf/spelling.ts';
import { obeysWind } from '../../../src/engine/word-golf/wind.ts';

const { holes, cases } = JSON.parse(readFileSync(new URL('../../fixtures/word-golf.json', import.meta.url), 'utf8'));

for (const { rule, hole, wind, words, ball, refused } of cases) {
  test(`rule ${rule}`, () => {
    const end = replay(
      holes[hole],
      wind,
      words.map((word) => plainCapitals(word, ENGLISH_WORDS.language)),
      ENGLISH_WORDS,
    );
    if (refused) assert.deepEqual([end.code, end.index], [refused, words.length - 1]);
    else assert.deepEqual({ slot: ballSlot(end), letter: ballLetter(end), lie: end.lie, strokes: end.strokes }, ball);
  });
}

test('a word obeys a swirling wind when its letters can alternate, each Y as whichever fits', () => {
  const alternates = (word, start) =>
    [...word].every((letter, index) => letter === 'Y' || 'AEIOU'.includes(letter) === ((index + start) % 2 === 0));
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...'AEYYST'), maxLength: 8 }), (word) => {
      assert.equal(obeysWind(word, 'swirling', ENGLISH_WORDS.language), alternates(word, 0) || alternates(word, 1));
    }),
    { seed: 1, numRuns: 3000 },
  );
});

test('case, surrounding spaces and accents are ignored', () => {
  assert.deepEqual(
    [' café\n', 'naïve', 'İdea', 'ıdea', 'œuvre'].map((word) => plainCapitals(word, ENGLISH_WORDS.language)),
    ['CAFE', 'NAIVE', 'IDEA', 'IDEA', 'OEUVRE'],
  );
});
