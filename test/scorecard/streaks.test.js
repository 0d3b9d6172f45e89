import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readTimeZone } from '../../src/engine/read-time-zone.ts';
import { dayStates, offsetOf, streaksOf } from '../../src/scorecard/streaks.ts';
import { bestWeek, dailyScores, firstOfWeek, weekFrom } from '../../src/scorecard/weeks.ts';
import { spread } from '../../src/scorecard/totals.ts';
import { daily, finishedRecord, recordOf } from '../support/records.js';

const onTheDay = (...days) => days.map((day) => ({ name: daily(day), record: finishedRecord({ daily: true }) }));
const utc = (time) => new Date(time).toISOString().slice(0, 10);
function streaksOn(today, entries) {
  const { current, longest } = streaksOf(entries, utc, Date.parse(`${today}T12:00Z`));
  return { current, longest };
}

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

test('a day that was finished early counts once its date comes, if the element had no seed', () => {
  const early = (followsDays) => [
    ...onTheDay('2026-03-01'),
    { name: daily('2026-03-02'), record: finishedRecord({ begun: Date.parse('2026-03-01'), followsDays }) },
  ];
  assert.deepEqual(streaksOn('2026-03-01', early(true)), { current: 1, longest: 1 });
  assert.deepEqual(streaksOn('2026-03-02', early(true)), { current: 2, longest: 2 });
  assert.deepEqual(streaksOn('2026-03-02', early(false)), { current: 1, longest: 1 });
});

test('a scheduled puzzle counts for its day, also in a record that lacks the day', () => {
  const begun = Date.parse('2026-03-02T09:00Z');
  for (const scheduled of [{ '2026-03-02': 2 }, {}]) {
    const roses = { name: daily('roses'), record: finishedRecord({ begun, daily: true, scheduled }) };
    assert.equal(streaksOn('2026-03-03', [...onTheDay('2026-03-01', '2026-03-03'), roses]).current, 3);
  }
});

test('a streak that has ended is told until another daily is begun', () => {
  const begun = (day) => ({ name: daily(day), record: recordOf({ daily: true }) });
  const endedOn = (today, ...more) =>
    streaksOf([...onTheDay('2026-02-20', '2026-03-01', '2026-03-02'), ...more], utc, Date.parse(today)).ended;
  assert.equal(endedOn('2026-03-03'), 0);
  assert.equal(endedOn('2026-03-04'), 2);
  assert.equal(endedOn('2026-03-20', begun('2026-03-03')), 2);
  assert.equal(endedOn('2026-03-20', begun('2026-03-20')), 0);
});

const [LA, LONDON, SYDNEY, AUCKLAND, HONOLULU] = [
  'America/Los_Angeles',
  'Europe/London',
  'Australia/Sydney',
  'Pacific/Auckland',
  'Pacific/Honolulu',
].map((name) => readTimeZone(name).value);
const ZONES = [LA, LONDON, SYDNEY, AUCKLAND, HONOLULU];

/** A day's puzzle, finished in a zone at a time. */
function playedIn(zone, time, day = zone(Date.parse(time)), fields = {}) {
  const begun = Date.parse(time);
  const dating = { begun, offset: offsetOf(zone, begun), daily: zone(begun) === day, followsDays: true };
  return { name: daily(day), record: finishedRecord({ ...dating, ...fields }) };
}
const currentIn = (zone, time, entries) => streaksOf(entries, zone, Date.parse(time)).current;

test('a day played early counts wherever the reader goes next, in the streak, the calendar and the week', () => {
  const entries = [
    playedIn(LA, '2026-03-01T09:00-08:00'),
    playedIn(LA, '2026-03-01T21:00-08:00', '2026-03-02'),
    playedIn(LONDON, '2026-03-03T09:00Z'),
  ];
  for (const zone of ZONES) {
    const now = Date.parse('2026-03-03T10:30Z');
    assert.deepEqual(streaksOf(entries, zone, now), { current: 3, longest: 3, ended: 0 });
    assert.equal(dayStates(entries, zone).get('2026-03-02'), 'daily');
    assert.equal(dailyScores(entries, zone, zone(now), () => 0).size, 3);
  }
});

test('a day played late counts nowhere', () => {
  const late = playedIn(AUCKLAND, '2026-03-03T00:05+13:00', '2026-03-02');
  for (const zone of ZONES) assert.equal(dayStates([late], zone).get('2026-03-02'), 'finished');
});

test('a date that a flight east took away is no gap, before the next daily or after it', () => {
  const before = [playedIn(LA, '2026-03-01T08:00-08:00'), playedIn(LA, '2026-03-02T08:00-08:00')];
  const landed = '2026-03-04T21:00+11:00';
  assert.equal(currentIn(SYDNEY, landed, before), 2);
  for (const zone of ZONES) assert.equal(currentIn(zone, landed, [...before, playedIn(SYDNEY, landed)]), 3);
  assert.equal(currentIn(SYDNEY, '2026-03-05T08:00+11:00', before), 0);
  assert.equal(currentIn(LONDON, '2026-03-04T09:00Z', before), 0);
});

test('dailies 23 hours apart are no gap, also in records that lack their zone, unless the clocks went forward', () => {
  const bare = (zone, time) => playedIn(zone, time, undefined, { offset: null });
  const flight = [bare(LA, '2026-03-02T14:00-08:00'), bare(SYDNEY, '2026-03-04T08:00+11:00')];
  for (const zone of ZONES) assert.equal(currentIn(zone, '2026-03-04T09:00+11:00', flight), 2);
  const spring = [bare(LONDON, '2026-03-28T23:50Z'), bare(LONDON, '2026-03-30T00:10+01:00')];
  assert.equal(currentIn(LONDON, '2026-03-30T09:00Z', spring), 1);
});

test('a flight back over the date line takes no day from the streak or the week', () => {
  const entries = [playedIn(SYDNEY, '2026-03-03T08:00+11:00'), playedIn(SYDNEY, '2026-03-04T08:00+11:00')];
  assert.deepEqual(streaksOf(entries, LA, Date.parse('2026-03-03T20:00-08:00')), { current: 2, longest: 2, ended: 0 });
  assert.equal(dailyScores(entries, LA, '2026-03-03', () => 0).size, 2);
});

test('a week has its dailies, and the best week is the fullest, then the lowest', () => {
  const scored = (day, cards, fields = { daily: true }) => {
    const finish = { at: 9, score: [cards, 60, 0, 0] };
    return { name: daily(day), record: finishedRecord({ first: finish, best: finish, ...fields }) };
  };
  const entries = [
    ...[scored('2026-02-16', 0)],
    ...[scored('2026-02-23', 1), scored('2026-03-01', 2)],
    ...[scored('2026-03-02', 4), scored('2026-03-03', 9, {}), scored('2026-03-04', 0), scored('2026-03-06', 0)],
  ];
  const scores = dailyScores(entries, utc, '2026-03-05', ({ best }) => best.score[0]);
  assert.deepEqual(
    [1, 7].map((weekStart) => firstOfWeek('2026-03-05', weekStart)),
    ['2026-03-02', '2026-03-01'],
  );
  assert.deepEqual(weekFrom('2026-03-02', scores), {
    first: '2026-03-02',
    scores: [4, null, 0, null, null, null, null],
    played: 2,
    total: 4,
  });
  assert.equal(bestWeek(scores, 1).first, '2026-02-23');
  assert.equal(bestWeek(scores, 7).first, '2026-03-01');
});
