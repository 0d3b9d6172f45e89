import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ENGLISH_WORDS } from '../../../src/engine/word-golf/dictionary/english.ts';
import { outlookOf } from '../../../src/engine/word-golf/next-letter.ts';
import { flight, replay } from '../../../src/engine/word-golf/rules.ts';
import { WINDS } from '../../../src/engine/word-golf/wind.ts';
import { PLAIN } from '../../support/samples.js';

const ALPHABET = [...ENGLISH_WORDS.language.alphabet];
const at = (more, wind = 'calm', words = []) => replay({ ...PLAIN, ...more }, wind, words, ENGLISH_WORDS);
const lettersWith = (position, text, mark) =>
  ALPHABET.filter((letter) => outlookOf(position, text, letter)[mark]).join('');

test('a crosswind bars the letters of the word so far, with the ball’s whether it is typed or not', () => {
  const tee = at({}, 'crosswind');
  assert.deepEqual(
    ['', 'T', 'TAB', 'AB'].map((text) => lettersWith(tee, text, 'barredBy')),
    ['', 'T', 'ABT', 'ABT'],
  );
  assert.equal(outlookOf(tee, 'T', 'T').barredBy, 'wind');
});

test('a swirling wind bars vowels after a vowel, and never Y', () => {
  assert.equal(lettersWith(at({}, 'swirling'), 'TA', 'barredBy'), 'AEIOU');
  assert.equal(lettersWith(at({}, 'swirling'), 'TY', 'barredBy'), 'AEIOU');
});

test('a wind of lengths bars no letter, and nor does any wind on the green', () => {
  for (const wind of ['headwind', 'tailwind']) assert.equal(lettersWith(at({}, wind), 'TA', 'barredBy'), '');
  const green = at({ green: { from: 4, to: 6, letter: 'E' } }, 'crosswind', ['TABLE']);
  assert.equal(lettersWith(green, 'EX', 'barredBy'), '');
});

test('a dogleg bars a letter only in its zone, and a pair across two words', () => {
  const tee = at({ dogleg: { from: 1, to: 2, banned: 'E' } });
  assert.deepEqual(
    ['', 'TA', 'TAB'].map((text) => lettersWith(tee, text, 'barredBy')),
    ['E', 'E', ''],
  );
  const pair = at({ dogleg: { from: 2, to: 5, banned: 'AN' } }, 'calm', ['TEA']);
  assert.equal(outlookOf(pair, 'A', 'N').barredBy, 'dogleg');
});

test('a dogleg’s letter is due until it is in, and in the last slot every other is barred', () => {
  const tee = at({ dogleg: { from: 2, to: 3, required: 'L' } });
  assert.deepEqual(
    ['T', 'TA', 'TAB', 'TAL'].map((text) => lettersWith(tee, text, 'due')),
    ['', 'L', 'L', ''],
  );
  assert.deepEqual(
    ['TA', 'TAB', 'TAL'].map((text) => lettersWith(tee, text, 'barredBy').length),
    [0, 25, 0],
  );
});

test('the green’s letter is needed from the fairway, and due where it would land', () => {
  const fairway = at({}, 'calm', ['TABLE']);
  assert.deepEqual(
    ['', 'EXPLO', 'EXPLOR'].map((text) => lettersWith(fairway, text, 'neededBy')),
    ['R', 'R', 'R'],
  );
  assert.deepEqual(
    ['', 'EXPLO', 'EXPLOR'].map((text) => lettersWith(fairway, text, 'due')),
    ['', '', 'R'],
  );
  assert.deepEqual(outlookOf(fairway, 'EXPLORERSHIP', 'D'), { barredBy: undefined, neededBy: 'cup', due: true });
});

test('a putt needs the break’s letter in its slot, and the cup’s at the end', () => {
  const green = at({ break: { slot: 13, letter: 'C' } }, 'calm', ['TABLE', 'EXPLORER']);
  assert.deepEqual(
    ['R', 'RE', 'RECOR'].map((text) => lettersWith(green, text, 'neededBy')),
    ['D', 'CD', 'D'],
  );
  assert.deepEqual(
    ['R', 'RE', 'RECOR'].map((text) => lettersWith(green, text, 'due')),
    ['', 'C', 'D'],
  );
});

test('no letter of a word that plays is barred, and a word that a dogleg or a wind of letters refuses has one', () => {
  const words = ENGLISH_WORDS.wordsFrom('T', 'everyday').filter((word) => word.length > 2 && word.length < 10);
  for (const wind of WINDS) {
    for (const rule of [{ banned: 'E' }, { banned: 'IN' }, { required: 'A' }]) {
      const tee = at({ dogleg: { from: 1, to: 4, ...rule } }, wind);
      for (const word of words) {
        const barred = [...word].some((letter, i) => outlookOf(tee, word.slice(0, i), letter).barredBy);
        const { code } = flight(tee, word);
        if (code !== 'wind' || wind === 'crosswind' || wind === 'swirling')
          assert.equal(barred, !!code, `${word} ${wind}`);
      }
    }
  }
});
