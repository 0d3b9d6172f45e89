import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { ENGLISH_WORDS } from '../../../src/engine/word-golf/dictionary/english.ts';
import { ballLetter, flight, replay, stroke, teeOff } from '../../../src/engine/word-golf/rules.ts';
import { targetsFrom } from '../../../src/engine/word-golf/targets.ts';
import { wordFor, wordMeant } from '../../../src/engine/word-golf/typed-word.ts';
import { PLAIN, midGames } from './sample-holes.js';

const { holes } = JSON.parse(readFileSync('test/fixtures/word-golf.json', 'utf8'));

const after = (hole, ...words) => replay(holes[hole], 'calm', words, ENGLISH_WORDS);

test('targets are counted in letters of the next word, from near to far', () => {
  assert.deepEqual(targetsFrom(after('sandThenWater')), [
    { kind: 'bunker', lengths: [3] },
    { kind: 'water', lengths: [6, 7] },
    { kind: 'green', lengths: [11, 12, 13, 14], letter: 'R' },
  ]);
  assert.deepEqual(targetsFrom(after('sandThenWater', 'TEA'))[1].lengths, [11, 12, 13, 14]);
  assert.deepEqual(targetsFrom(after('break', 'TABLE', 'EXPLORER')), [
    { kind: 'break', place: 2, letter: 'A' },
    { kind: 'cup', lengths: [6], letter: 'D' },
  ]);
});

test('a target lists only the lengths that the wind allows', () => {
  const hole = {
    tee: 'T',
    cup: { slot: 12, letter: 'D' },
    green: { from: 6, to: 10, letter: 'R' },
    water: { from: 2, to: 3 },
  };
  const lengths = (wind) =>
    targetsFrom(teeOff(hole, wind, ENGLISH_WORDS)).map(({ kind, lengths }) => `${kind} ${lengths}`);
  assert.deepEqual(lengths('tailwind'), ['water 4', 'green 8,10']);
  assert.deepEqual(lengths('headwind'), ['green 7,8,9,10,11', 'cup 13']);
});

test('a dogleg is a target until it is passed or satisfied', () => {
  assert.deepEqual(targetsFrom(after('required', 'TABLE'))[0].places, { from: 1, to: 3 });
  assert.equal(targetsFrom(after('required', 'TANGO'))[0].kind, 'green');
  assert.equal(targetsFrom(after('banned', 'TEACHER'))[0].kind, 'green');
});

test("the ball's letter is put in front of a text that lacks it, but not of a tap-in", () => {
  assert.deepEqual(
    ['TABLE', 'ABLE', ''].map((text) => wordFor(after('plain'), text)),
    ['TABLE', 'TABLE', ''],
  );
  assert.equal(wordFor(after('plain', 'TABLE', 'EXPLORER', 'RIVER'), 'AD'), 'AD');
});

test('a text that is a word only without the letter of the ball is refused for its start', () => {
  const tee = teeOff({ ...PLAIN, tee: 'C' }, 'calm', ENGLISH_WORDS);
  assert.deepEqual(stroke(tee, wordMeant(tee, 'APPLE')), { code: 'wrong-start', letter: 'C' });
  assert.deepEqual(
    ['HAT', 'APPLX', 'CAT'].map((text) => wordMeant(tee, text)),
    ['CHAT', 'CAPPLX', 'CAT'],
  );
});

const LONG = { tee: 'C', cup: { slot: 24, letter: 'E' }, green: { from: 18, to: 20, letter: 'R' } };

test('what no word reaches is given by its distance', () => {
  assert.deepEqual(targetsFrom(teeOff({ ...LONG, water: { from: 15, to: 16 } }, 'calm', ENGLISH_WORDS)), [
    { kind: 'far', what: 'water', slots: 15 },
    { kind: 'far', what: 'green', slots: 18 },
  ]);
});

test('the cup from the fairway names the landing letter and where it must fall', () => {
  assert.deepEqual(targetsFrom(replay(LONG, 'calm', ['CAT', 'TELEPHONE', 'ELEPHANT'], ENGLISH_WORDS)).at(-1), {
    kind: 'cup',
    lengths: [8],
    letter: 'E',
    over: { letter: 'R', places: { from: 2, to: 4 } },
  });
});

test('a green on which the wind lets no word stop is said to be barred', () => {
  const hole = { tee: 'B', cup: { slot: 17, letter: 'D' }, green: { from: 10, to: 12, letter: 'E' } };
  assert.deepEqual(
    targetsFrom(replay(hole, 'headwind', ['BACKGROUND'], ENGLISH_WORDS)).map(({ kind }) => kind),
    ['green-barred', 'cup'],
  );
});

test('a break is a target from the fairway, with the lengths that get past it', () => {
  const hole = { ...PLAIN, break: { slot: 12, letter: 'A' } };
  assert.deepEqual(targetsFrom(replay(hole, 'calm', ['TABLE'], ENGLISH_WORDS))[1], {
    kind: 'break-ahead',
    letter: 'A',
    lengths: [9, 10],
  });
});

test('a ban on a pair is a target only while the pair can still be made', () => {
  const hole = { ...PLAIN, dogleg: { from: 1, to: 4, banned: 'IN' } };
  const kindAfter = (word) => targetsFrom(replay(hole, 'calm', [word], ENGLISH_WORDS))[0].kind;
  assert.deepEqual(['TEA', 'TAXI', 'TALK'].map(kindAfter), ['dogleg', 'dogleg', 'green']);
});

test('letters that meet all that is said of the green or the cup get there', () => {
  const met = new Set();
  for (const start of midGames('targets', 300, 22)) {
    if (start.wind === 'crosswind' || start.wind === 'swirling') continue;
    const position = { ...start, layout: { ...start.layout, dogleg: undefined } };
    const targets = targetsFrom(position);
    const mark = targets.find(({ kind }) => kind === 'break');
    for (const { kind, lengths, letter, over } of targets.filter(({ kind }) => kind === 'green' || kind === 'cup')) {
      for (const length of lengths) {
        const letters = [ballLetter(position), ...'Q'.repeat(length - 2), letter];
        if (over) letters[over.places.to - 1] = over.letter;
        if (mark) letters[mark.place - 1] = mark.letter;
        assert.equal(flight(position, letters.join('')).lie, kind === 'cup' ? 'holed' : 'green');
        met.add(over ? 'hole out' : kind);
      }
    }
  }
  assert.equal(met.size, 3);
});
