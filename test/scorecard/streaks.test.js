import assert from 'node:assert/strict';
import { test } from 'node:test';
import { dayStates, streaks } from '../../src/scorecard/streaks.ts';
import { spread } from '../../src/scorecard/totals.ts';
import { daily, finishedRecord, recordOf } from './records.js';

const onTheDay = (...days) => days.map((day) => ({ name: daily(day), record: finishedRecord({ daily: true }) }));
const streaksOn = (today, entries) => streaks(dayStates(entries), today);

test('a streak runs across months, leap days and changes of the clocks', () => {
  assert.equal(streaksOn('2028-03-01', onTheDay('2028-03-01', '2028-02-28', '2028-02-29')).current, 3);
  assert.equal(streaksOn('2026-03-30', onTheDay('2026-03-28', '2026-03-29', '2026-03-30')).current, 3);
});

test('a streak stands until today has been missed too, and then it is gone', () => {
  const entries = onTheDay('2026-03-01', '2026-03-02');
  assert.deepEqual(streaksOn('2026-03-03', entries), { current: 2, longest: 2 });
  assert.deepEqual(streaksOn('2026-03-04', entries), { current: 0, longest: 2 });
  assert.deepEqual(streaksOn('2026-03-04', [...entries, ...onTheDay('2026-03-04')]), { current: 1, longest: 2 });
});

test('neither the archive nor an unfinished daily mends a gap', () => {
  const around = onTheDay('2026-03-01', '2026-03-03');
  for (const record of [finishedRecord({ daily: false }), recordOf({ daily: true })]) {
    assert.deepEqual(streaksOn('2026-03-03', [...around, { name: daily('2026-03-02'), record }]), {
      current: 1,
      longest: 1,
    });
  }
});

test('two dailies of one day count as one day', () => {
  const [entry] = onTheDay('2026-03-01');
  assert.equal(streaksOn('2026-03-01', [entry, { ...entry, name: { ...entry.name, random: true } }]).current, 1);
});

test('each score falls in the first band that takes it', () => {
  assert.deepEqual(spread([0, 1, 2, 3, 35], [0, 2, Infinity]), [1, 2, 2]);
});
