import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { WEEKDAYS } from '../../src/engine/calendar.ts';
import { keyOf, nameOf } from '../../src/scorecard/puzzle-name.ts';
import { NO_ATTEMPT, UNTOUCHED, merge } from '../../src/scorecard/record.ts';
import { parseJson, readRecord, writeRecord } from '../../src/scorecard/stored-form.ts';
import { anyRecord, finishedRecord, recordOf } from '../support/records.js';

const seeded = { seed: 1, numRuns: 2000 };

test('a merge keeps the earliest first finish, the best finish, and first the actions of the higher revision', () => {
  const early = { at: 10, score: [4, 90, 0, 0] };
  const good = { at: 20, score: [0, 200, 1, 2] };
  const a = recordOf({ revision: 9, actions: 'ss', played: 10, first: early, best: early });
  const b = recordOf({ revision: 3, actions: 's0', played: 20, first: good, best: good });
  assert.deepEqual(merge(a, b), { ...a, best: good, attempts: [...a.attempts, ...b.attempts] });
});

test('of two records of one revision, the one whose clock has run on is kept', () => {
  assert.deepEqual(merge(recordOf({ elapsed: 9000 }), recordOf({ elapsed: 500 })), recordOf({ elapsed: 9000 }));
});

test('an earlier moment of the same line of play is not kept as an attempt of its own', () => {
  const later = recordOf({ revision: 3, actions: 'TEA APE >', played: 5 });
  assert.deepEqual(merge(recordOf({ actions: 'TEA' }), later), later);
  assert.equal(merge(recordOf({ actions: 'TE' }), later).attempts.length, 2);
});

test('a merge keeps four attempts, and the best finished one beside them', () => {
  const unfinished = [9, 8, 7, 6, 5].map((revision) => recordOf({ revision, actions: `${revision - 5}` }));
  const { attempts } = [finishedRecord(), ...unfinished].reduce(merge);
  assert.deepEqual(
    attempts.map(({ revision }) => revision),
    [9, 8, 7, 6, 1],
  );
});

test('a first finish keeps its moves and hints, which are stored once, and outlast its attempt', () => {
  const reread = (record) => readRecord(parseJson(writeRecord(record)), 'word-golf');
  const best = { at: 5, score: [2, 3, 2, 0] };
  const first = { ...best, actions: 'TEA APE', hints: 2 };
  const finished = recordOf({ played: 5, actions: 'TEA APE', over: true, hints: 2, first, best });
  const replayed = recordOf({ revision: 4, played: 9, actions: 'TOE', first, best });
  for (const record of [finished, replayed]) {
    assert.equal(writeRecord(record).match(/TEA APE/g).length, 1);
    assert.deepEqual(reread(record).first, first);
  }
  assert.deepEqual(merge({ ...replayed, first: best }, finished).first, first);
});

test('the later challenge wins a merge, and one can be stored before any move', () => {
  const taken = { ...UNTOUCHED, challenge: { code: 'Later9', at: 8 } };
  const stored = readRecord(parseJson(writeRecord(taken)), 'golf-solitaire');
  assert.deepEqual(stored, { ...taken, attempts: [NO_ATTEMPT] });
  const played = recordOf({ revision: 5, challenge: { code: 'Earlier', at: 7 } });
  assert.deepEqual(merge(played, stored), { ...played, challenge: taken.challenge });
});

test('no game ends after 9e12 seconds, with 36 cards, or in the year 20000', () => {
  const withFinish = (f) => readRecord({ v: 1, r: 1, b: 1, p: 1, a: 's', f }, 'golf-solitaire');
  assert.ok(withFinish([1, 35, 90_000, 0, 0]));
  for (const f of [
    [1, 0, 9e12, 0, 0],
    [1, 36, 9, 0, 0],
    [6e14, 0, 9, 0, 0],
    [1, 0, 9, 9e12, 0],
  ])
    assert.equal(withFinish(f), null);
});

test('the order of merging does not matter, nor does merging twice', () => {
  const property = fc.property(anyRecord, anyRecord, anyRecord, (a, b, c) => {
    assert.deepEqual(merge(a, b), merge(b, a));
    assert.deepEqual(merge(merge(a, b), c), merge(a, merge(b, c)));
    assert.deepEqual(merge(merge(a, b), b), merge(a, b));
  });
  fc.assert(property, seeded);
});

test('a record comes back from its stored form as it was', () => {
  const property = fc.property(anyRecord, (record) => {
    assert.deepEqual(readRecord(parseJson(writeRecord(record)), 'golf-solitaire'), record);
  });
  fc.assert(property, seeded);
});

test('a stored record with any value in any field is refused, or else is sound', () => {
  const stored = JSON.parse(writeRecord(finishedRecord()));
  let refused = 0;
  const property = fc.property(fc.constantFrom(...'vrbzpduaotcfwxhikyg'), fc.jsonValue(), (field, value) => {
    const record = readRecord({ ...stored, [field]: value }, 'golf-solitaire');
    if (!record) return void refused++;
    const [{ revision, played, elapsed, counters, hints, actions }] = record.attempts;
    const numbers = [revision, played, elapsed, hints, ...counters, ...record.best.score];
    assert.ok(numbers.every((number) => Number.isSafeInteger(number) && number >= 0));
    assert.match(actions, /^[0-6s]*$/);
    assert.equal(record.first.score.length, 4);
  });
  fc.assert(property, seeded);
  assert.ok(refused > 1000 && refused < 2000);
});

test('a key gives back the puzzle that it names, whatever its seed', () => {
  const name = fc.record({
    game: fc.constant('golf-solitaire'),
    seed: fc.oneof(fc.string({ unit: 'binary', minLength: 1 }), fc.constantFrom('own:x', 'a\nb', '__proto__')),
    weekday: fc.constantFrom(...WEEKDAYS),
    random: fc.boolean(),
  });
  fc.assert(
    fc.property(name, (puzzle) => assert.deepEqual(nameOf(keyOf(puzzle)), { ...puzzle })),
    seeded,
  );
  for (const key of ['golf-games:', 'golf-games:word:xyz:a', 'golf-games:word:mon-random:a', 'other:word:mon:a']) {
    assert.equal(nameOf(key), null);
  }
});
