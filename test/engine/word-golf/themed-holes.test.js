import assert from 'node:assert/strict';
import { test } from 'node:test';
import { seededRandom } from '../../../src/engine/random.ts';
import { runToEnd } from '../../../src/engine/search.ts';
import { hintFor, prospects, routesFor } from '../../../src/engine/word-golf/advice.ts';
import { courseRecord } from '../../../src/engine/word-golf/course-record.ts';
import { ENGLISH_WORDS } from '../../../src/engine/word-golf/dictionary/english.ts';
import { holeFrom } from '../../../src/engine/word-golf/hole-from.ts';
import { readHole } from '../../../src/engine/word-golf/read-course.ts';
import { solve } from '../../../src/engine/word-golf/route.ts';
import { replay, teeOff } from '../../../src/engine/word-golf/rules.ts';
import { WINDS, obeysWind } from '../../../src/engine/word-golf/wind.ts';
import { PLAIN } from './sample-holes.js';

const lay = (chain, wind = 'calm') => runToEnd(holeFrom(chain.split(' '), wind, ENGLISH_WORDS));

test('the words of a route and the extra words are accepted on their hole alone', () => {
  assert.equal(replay(PLAIN, 'calm', ['TOKYO'], ENGLISH_WORDS).code, 'not-a-word');
  assert.equal(replay({ ...PLAIN, extraWords: ['TOKYO'] }, 'calm', ['TOKYO'], ENGLISH_WORDS).strokes, 1);
  assert.equal(replay({ ...PLAIN, route: ['TOKYO'] }, 'calm', ['TOKYO'], ENGLISH_WORDS).strokes, 1);
  assert.equal(replay({ ...PLAIN, extraWords: ['TOKYO'] }, 'crosswind', ['TOKYO'], ENGLISH_WORDS).code, 'wind');
});

test("a hole that only the site's words can finish is no dead end, and has no course record", () => {
  const bare = { ...PLAIN, par: 3, cup: { slot: 12, letter: 'Q' }, green: { from: 11, to: 11, letter: 'R' } };
  const hole = { ...bare, extraWords: ['HQ'] };
  assert.equal(runToEnd(prospects(teeOff(bare, 'calm', ENGLISH_WORDS))), 'dead-end');
  assert.equal(runToEnd(prospects(teeOff(hole, 'calm', ENGLISH_WORDS))), 'open');
  assert.equal(runToEnd(solve(teeOff(hole, 'calm', ENGLISH_WORDS), 'accepted')).at(-1), 'HQ');
  assert.equal(runToEnd(solve(teeOff(hole, 'calm', ENGLISH_WORDS), 'everyday')), null);
  assert.equal(
    runToEnd(hintFor(replay(hole, 'calm', ['TABLE', 'EXPLORER'], ENGLISH_WORDS), ['TABLE', 'EXPLORER'])),
    'HQ',
  );
  assert.equal(runToEnd(courseRecord({ wind: 'calm', holes: [PLAIN, hole] }, ENGLISH_WORDS)), null);
});

test("a site's route is shown in place of ours, and hinted while the player keeps to it", () => {
  const hole = lay('SANTA AURORA ANGEL');
  assert.deepEqual(runToEnd(routesFor(hole, 'calm', ENGLISH_WORDS)), { par: null, shortest: null, themed: hole.route });
  assert.equal(runToEnd(hintFor(replay(hole, 'calm', ['SANTA'], ENGLISH_WORDS), ['SANTA'])), 'AURORA');
});

test('a chain becomes a hole with room to land', () => {
  assert.deepEqual(lay('SLEIGH HAYRIDE EGGNOG'), {
    par: 3,
    tee: 'S',
    cup: { slot: 16, letter: 'G' },
    green: { from: 10, to: 12, letter: 'E' },
    route: ['SLEIGH', 'HAYRIDE', 'EGGNOG'],
  });
});

test('a hole with no everyday route takes its par from the chain', () => {
  assert.equal(lay('XANADU UTAH HAWAII IRAQ').par, 4);
});

test('any chain that obeys the rules gives a well-formed hole that it holes, with the last word as the putt', () => {
  const random = seededRandom('chains');
  for (let round = 0; round < 100; round++) {
    const wind = WINDS[round % WINDS.length];
    const chain = [];
    for (let left = 2 + random(4), letter = 'S'; left > 0; left--, letter = chain.at(-1).at(-1)) {
      const fits = (word) =>
        word.length < 9 && (left === 1 || (word.length > 2 && obeysWind(word, wind, ENGLISH_WORDS.language)));
      const words = ENGLISH_WORDS.wordsFrom(letter, 'everyday').filter((word) => fits(word) && !/[XZ]$/.test(word));
      chain.push(words[random(words.length)]);
    }
    const { route, ...hole } = lay(chain.join(' '), wind);
    assert.deepEqual(route, chain);
    assert.deepEqual(readHole(hole, ENGLISH_WORDS).value, hole, `${chain}`);
    const lies = chain.map((_, index) => replay(hole, wind, chain.slice(0, index + 1), ENGLISH_WORDS).lie);
    assert.deepEqual(lies, [...Array(chain.length - 2).fill('fairway'), 'green', 'holed'], `${chain}`);
  }
});

test('a chain that breaks a rule is answered with the word and the reason', () => {
  assert.deepEqual(lay('SLEIGH REINDEER RED'), { code: 'wrong-start', letter: 'H', index: 1, word: 'REINDEER' });
  assert.deepEqual(lay('OX XMAS'), { code: 'too-short', least: 3, index: 0, word: 'OX' });
  assert.deepEqual(lay('ELF FROST', 'headwind'), { code: 'wind', wind: 'headwind', index: 0, word: 'ELF' });
  assert.deepEqual(lay('ELF F1'), { code: 'not-letters', index: 1, word: 'F1' });
  assert.deepEqual(lay('SLEIGH'), { code: 'too-few', index: 0, word: 'SLEIGH' });
  assert.deepEqual(lay(Array(6).fill('SNOWFLAKES').join(' ')), {
    code: 'too-long',
    by: 15,
    index: 4,
    word: 'SNOWFLAKES',
  });
});
