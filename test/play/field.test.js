import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { explainFault } from '../../src/engine/faults.ts';
import { FIELD_FAULTS, bandsOf, placeIn, readField } from '../../src/play/field.ts';

test('a field is the same as an object, as JSON, as a list, and with counts as text', () => {
  const forms = [{ 0: 5, 2: 7 }, ' {“0”: 5, "2": 7,} ', [5, 0, 7], { 0: '5', 1: 0, 2: '7' }];
  for (const given of forms) assert.deepEqual([...readField(given).value].flat(), [0, 5, 2, 7]);
});

test('a field of nobody is none', () => {
  for (const given of [undefined, null, '', {}, '[]', { 3: 0 }]) assert.deepEqual(readField(given), { value: null });
});

test('a bad field is refused with its place and cause', () => {
  for (const [given, message] of [
    [{ '-2': 4 }, /^-2: This is not a score/],
    [{ win: 4 }, /^win: This is not a score/],
    [{ 3: 1.5 }, /^3: This is not a count/],
    [{ 3: '1,204' }, /^3: This is not a count/],
    [{ 3: null }, /^3: This is not a count/],
    [new Map([[3, 4]]), /not a field/],
    ['72', /not a field/],
    ['{3', /not valid JSON/],
    [' '.repeat(20_000) + '{}', /at most 20000/],
  ]) {
    assert.match(explainFault(readField(given).problem, FIELD_FAULTS), message);
  }
});

test('only those who did worse are behind', () => {
  assert.deepEqual(placeIn(readField({ 0: 10, 3: 20, 9: 70 }).value, 3), { readers: 100, behind: 70, level: 20 });
});

test("the chart holds every reader once, and this reader's score, in at most 24 bars", () => {
  const fields = fc.dictionary(fc.nat(999).map(String), fc.integer({ min: 1, max: 1e6 }), { minKeys: 1 });
  const property = fc.property(fields, fc.nat(999), (given, score) => {
    const field = readField(given).value;
    const bands = bandsOf(field, score);
    assert.ok(bands.length <= 24);
    assert.equal(bands.filter(({ from, to }) => from <= score && score <= to).length, 1);
    assert.equal(
      bands.reduce((total, { readers }) => total + readers, 0),
      placeIn(field, score).readers,
    );
  });
  fc.assert(property, { seed: 4 });
});
