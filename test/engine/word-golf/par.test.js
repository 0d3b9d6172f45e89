import assert from 'node:assert/strict';
import { test } from 'node:test';
import { plainSearch } from '../../support/word-golf-referee.ts';
import { runToEnd } from '../../../src/engine/search.ts';
import { explainCourseFault } from '../../../src/engine/word-golf/course-faults.ts';
import { ENGLISH_WORDS } from '../../../src/engine/word-golf/dictionary/english.ts';
import { withPars } from '../../../src/engine/word-golf/par.ts';
import { teeOff } from '../../../src/engine/word-golf/rules.ts';
import { PLAIN } from './sample-holes.js';

const HOPELESS = { ...PLAIN, cup: { slot: 16, letter: 'Q' } };

test('a par that is given is trusted, even on a hole that cannot be finished', () => {
  const course = {
    wind: 'calm',
    holes: [
      { par: 9, ...PLAIN },
      { par: 2, ...HOPELESS },
    ],
  };
  assert.deepEqual(runToEnd(withPars(course, ENGLISH_WORDS)), { value: course });
});

test('a par that is left out is worked out, on the longest hole too', () => {
  const long = {
    tee: 'B',
    cup: { slot: 39, letter: 'T' },
    green: { from: 33, to: 36, letter: 'S' },
    water: { from: 6, to: 8 },
  };
  const { holes } = runToEnd(withPars({ wind: 'tailwind', holes: [PLAIN, long] }, ENGLISH_WORDS)).value;
  assert.deepEqual(holes, [
    { par: 3, ...PLAIN },
    { par: plainSearch(teeOff(long, 'tailwind', ENGLISH_WORDS), 'course', true), ...long },
  ]);
});

test('the hole whose par cannot be worked out is named', () => {
  const tooWet = { ...PLAIN, water: { from: 1, to: 9 } };
  for (const hole of [HOPELESS, tooWet]) {
    assert.match(
      explainCourseFault(runToEnd(withPars({ wind: 'calm', holes: [PLAIN, hole] }, ENGLISH_WORDS)).problem),
      /^Hole 2: par cannot be worked out/,
    );
  }
});

test("a hole's route gives its par only where everyday words give none", () => {
  const parOf = (hole) => runToEnd(withPars({ wind: 'calm', holes: [hole] }, ENGLISH_WORDS)).value.holes[0].par;
  const { tee, green, cup } = PLAIN;
  const drive = tee + 'A'.repeat(green.from - 1) + green.letter;
  const putt = (last) => green.letter + 'A'.repeat(cup.slot - green.from - 1) + last;
  assert.equal(parOf({ ...PLAIN, route: [drive, putt(cup.letter)] }), 3);
  assert.equal(parOf({ ...HOPELESS, route: [drive, putt('Q')] }), 2);
});
