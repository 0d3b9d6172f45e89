import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { WEEKDAYS, addDays, isDay, weekdayOf } from '../../src/engine/calendar.ts';
import { explainFault } from '../../src/engine/faults.ts';
import { defaultWeekday } from '../../src/engine/calendar.ts';
import { readSeed, readWeekday, shownSeed } from '../../src/engine/seed.ts';
import { follows, nextSeed } from '../../src/engine/sequence.ts';

test('every spelling of a date is the day as written', () => {
  const spellings = [
    '2026-03-05',
    '2026-3-5',
    '2026/03/05',
    '2026.03.05',
    '2026-03-05T08:00:00+01:00',
    '2026-03-05T23:59:59.999-11:00',
    '2026-03-05T00:00:00Z',
    '2026-03-05 08:00',
    'March 5, 2026',
    '5 Mar 2026',
    'Thursday, March 5th, 2026',
    ' “2026-03-05” ',
    'THU 5 MARCH 2026',
    'Thurs., Mar. 5, 2026',
    '5th of March, 2026',
    '05-Mar-2026',
    'March\u00a05, 2026 at 8:00 pm',
    'Thu, 05 Mar 2026 08:00:00 GMT',
    'Thu Mar 05 2026 08:00:00 GMT+0100 (Central European Standard Time)',
    '2026–03–05',
    '2026\u201103\u201105',
    '2026\u221203\u221205',
    '\u200e2026-\u206003-05\u200f',
    '２０２６－０３－０５',
    '2026-03-05.',
    '05/Mar/2026',
    '5.Mar.2026',
    '5—March—2026',
    '2026-Mar-05',
    '2026 March 5',
    'Mar-05-2026',
    'March 5, 2026.',
    '“March 5, 2026.”',
    'Thursday the 5th of March 2026',
    '5 Mar 2026 9am',
    '5 Mar 2026, 9 P.M.',
    'March 5, 2026 at 9.30pm ET',
    '2026-03-05 08:00.',
    '2026-03-05T08Z',
    '2026-03-05+01:00',
    '2026-03-05T08:00:00+01:00[Europe/Paris]',
    ...['20260305', '20260305T090000Z', '20260305 09:00', '2026_03_05', '2026 03 05', '2026年3月5日', '2026. 3. 5.'],
    ...['05MAR2026', '5 mars 2026', 'le jeudi 5 mars 2026 à 6h30', '5 mars 2026 à 18 h', 'jeudi 2026-03-05'],
    ...[
      '5. März 2026',
      '5. Maerz 2026',
      '5. Mrz. 2026',
      'Donnerstag, den 5. März 2026, 18 Uhr',
      '5.März 2026 6:00 Uhr MEZ',
    ],
    ...['5 de marzo del 2026 a las 6:00 p. m.', 'marzo 5, 2026', '5 de MARÇO de 2026', '5 de marc\u0327o de 2026'],
    ...[
      '2026-03-05 Thu',
      '2026-03-05 (Thursday)',
      '5 March 2026, Thursday',
      '5 mars 2026 jeudi',
      'March the 5th, 2026',
    ],
    ...['06:00, 5 March 2026', '9am on Thursday 5 March 2026', '5ª feira, 5 de março de 2026'],
    ...['2026-03-05 06:00:00 +0000 UTC', '2026-03-05 06:00:00 Europe/London', '2026-03-05 06:00 America/New_York'],
    // The `date` command in several locales, C's asctime, and Git.
    'Thu Mar  5 06:00:00 UTC 2026',
    'Thu Mar  5 06:00:00 AM PST 2026',
    'Thu 05 Mar 2026 06:00:00 AM UTC',
    'Thu Mar  5 23:00:00 -03 2026',
    'jue 05 mar 2026 06:00:00 CET',
    'jeu. 05 mars 2026 06:00:00 CET',
    'jeudi 5 mars 2026, 06:00:00 (UTC+0100)',
    'Do 5. Mär 06:00:00 CET 2026',
    'qui mar  5 06:00:00 WET 2026',
    'Thu Mar  5 06:00:00 2026',
    'Thu Mar 5 06:00:00 2026 +0100',
  ];
  for (const text of spellings) assert.deepEqual(readSeed(text), { value: '2026-03-05' }, text);
});

test('a date is read as each of our languages writes it, in every month and on every weekday', () => {
  const styles = [
    { dateStyle: 'long' },
    { dateStyle: 'full', timeStyle: 'long' },
    { dateStyle: 'full', timeStyle: 'full' },
    { weekday: 'short', day: 'numeric', month: 'short', year: 'numeric' },
  ];
  const locales = 'en-US en-GB es es-MX fr fr-CA de de-AT pt-BR'.split(' ');
  for (const [locale, style] of [
    ...locales.flatMap((each) => styles.map((one) => [each, one])),
    ['pt-PT', styles[1]],
  ]) {
    const format = new Intl.DateTimeFormat(locale, { ...style, timeZone: 'UTC' });
    for (let day = '2027-01-01'; day < '2028'; day = addDays(day, 5)) {
      const text = format.format(Date.parse(day));
      assert.deepEqual(readSeed(text), { value: day }, text);
    }
  }
  for (const text of [
    '1er juin 2027',
    '1ro de junio de 2027',
    '1.º de junio de 2027',
    '1° de junho de 2027',
    'mar jun 1 06:00:00 UTC 2027',
  ])
    assert.deepEqual(readSeed(text), { value: '2027-06-01' }, text);
});

test('what only looks like a date plays as text, and says why', () => {
  for (const [text, why] of [
    ['05/03/2026', /ambiguous/],
    ['25.3.26', /ambiguous/],
    ['2026-02-30', /impossible/],
    ['2026-13-01', /impossible/],
    ['29 feb 2026', /impossible/],
    ['2026–02–30', /impossible/],
    ['31/apr/2026', /impossible/],
    ['25. 12. 2026', /ambiguous/],
    ['25–12–2026', /ambiguous/],
    ['12 25 2026', /ambiguous/],
    ['25/12/2026 9am', /ambiguous/],
    ['25-dec-26', /four digits/],
    ['dec 25, ’26', /four digits/],
    ['25dec26', /four digits/],
    ['20260230', /impossible/],
    ['31 avril 2026', /impossible/],
    ['freitag, 09.04.2027', /ambiguous/],
    ['9 avr. 27', /four digits/],
    ['25122026', /not plainly set apart/],
    ['12252026', /not plainly set apart/],
    ['20122026', /not plainly set apart/],
    ['2026-12-25!', /not plainly set apart/],
    ['cup 25 dec 2026', /not plainly set apart/],
    ['25 jui 2026', /month is not named/],
    ['25 декабря 2026', /month is not named/],
    ['decmber 25, 2026', /month is not named/],
  ]) {
    const { value, problem } = readSeed(text);
    assert.equal(value, text);
    const message = explainFault(problem);
    assert.match(message, why, text);
    assert.ok(
      [text, 'plays as a text seed', 'YYYY-MM-DD'].every((piece) => message.includes(piece)),
      message,
    );
    assert.equal(defaultWeekday(value), 'wednesday');
  }
});

test('any other text is a seed of its own, whatever its case', () => {
  assert.deepEqual(readSeed(' Spring-Open '), { value: 'spring-open' });
  for (const text of [
    '2026-03-05#2',
    '2026-03-05 evening',
    'march 2026',
    'sunday',
    '42',
    '2026-03#2',
    '5 mar 2026#2',
    '99999999',
    '20260305#2',
    '20260305120000',
    ...['de-2026-03-05', 'fr-2026-03-05', 'fr 2026-03-05', 'dim-2026-03-05', '2026-03-05 24h', '2026-03-05 sun'],
    '2026-03-05 08:00 cup open',
    '2026-03-05 18:00 prime time',
    'week 52 2026',
    'cup 1 26',
    'spring open 2026',
  ])
    assert.deepEqual(readSeed(text), { value: text });
});

test('a seed may have 1,000 characters and no more', () => {
  assert.equal(readSeed('x'.repeat(1000)).problem, undefined);
  const { value, problem } = readSeed('x'.repeat(1001));
  assert.equal(value, undefined);
  assert.match(explainFault(problem), /^"x{60}…" has 1001 characters/);
  assert.deepEqual(readSeed(` “${'e\u0301'.repeat(1000)}” `), { value: 'é'.repeat(1000) });
});

test('a seed far over the limit is refused before it is normalised, which takes seconds', (t) => {
  const normalize = t.mock.method(String.prototype, 'normalize');
  assert.equal(readSeed(`a${'\u0301\u0323'.repeat(50_000)}`).problem.size, 100_001);
  assert.equal(normalize.mock.callCount(), 0);
});

test('a seed may be anything that has a text, but no object or nest of lists', () => {
  const values = [42, ['spring'], new URL('https://example.com/'), new Date(2026, 2, 5, 12)];
  assert.deepEqual(
    values.map((value) => readSeed(value).value),
    ['42', 'spring', 'https://example.com/', '2026-03-05'],
  );
  let deep = [];
  for (let i = 0; i < 100_000; i++) deep = [deep, deep];
  for (const value of [deep, new Array(2 ** 32 - 1), {}, Object.create(null)]) {
    assert.deepEqual(readSeed(value), { problem: { code: 'not-text' } });
  }
});

test('a seed is shown on one line, in at most 40 whole characters', () => {
  assert.equal(shownSeed('x\r\nany\u2028line\u0085\u202eor\0two'), 'x any line or two');
  assert.equal(shownSeed('x'.repeat(40)), 'x'.repeat(40));
  assert.equal(shownSeed('⛳'.repeat(41)), `${'⛳'.repeat(39)}…`);
  assert.equal(shownSeed('🏌'.repeat(41)), `${'🏌'.repeat(19)}…`);
});

test('a weekday is a name, an abbreviation or a number', () => {
  const cases = { Monday: 0, 1: 0, Tue: 1, 'Tues.': 1, WED: 2, Weds: 2, Thurs: 3, ' ‘fri’ ': 4, 6: 5, 7: 6, 0: 6 };
  for (const [text, index] of Object.entries(cases)) assert.deepEqual(readWeekday(text), { value: WEEKDAYS[index] });
  for (const text of ['8', '-1', '1.5', 't', 'someday', 'mondays', 'lundi'])
    assert.match(explainFault(readWeekday(text).problem), /not a weekday/);
});

test('days follow the calendar', () => {
  assert.equal(addDays('2028-02-28', 2), '2028-03-01');
  assert.equal(weekdayOf('2026-03-05'), 'thursday');
  assert.deepEqual(['2028-02-29', '2026-02-29', '2026-3-5', '0001-13-13'].map(isDay), [true, false, false, false]);
});

const pieces = fc.constantFrom(
  ...'2026 03 5 31 0000 - / . , : T Z + march feb thursday th of at pm ( ) “ ” # İ'.split(' '),
  ' ',
);
const anyText = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.string({ unit: pieces, maxLength: 14 }),
  fc.string({ unit: pieces, minLength: 200, maxLength: 400 }),
);

test('any text gives a seed that reads as itself, or a message', () => {
  const property = fc.property(anyText, (text) => {
    const { value, problem } = readSeed(text);
    if (value === undefined) return assert.match(explainFault(problem), /at most 1000/);
    assert.equal(readSeed(value).value, value);
    assert.ok(WEEKDAYS.includes(defaultWeekday(value)));
    const weekday = readWeekday(text);
    assert.ok(WEEKDAYS.includes(weekday.value) || explainFault(weekday.problem).includes('Monday'));
  });
  fc.assert(property, { seed: 4, numRuns: 3000, examples: [['İ'.repeat(1000)]] });
});

test('New game walks one sequence of seeds, each of which can be set as an attribute', () => {
  assert.deepEqual(['2026-03-05', '2026-03-05#2', 'a#9', 'a#1'].map(nextSeed), [
    '2026-03-05#2',
    '2026-03-05#3',
    'a#10',
    'a#1#2',
  ]);
  for (const start of ['spring', 'x'.repeat(989), 'x'.repeat(1000), `${'x'.repeat(998)}#9`]) {
    const third = nextSeed(nextSeed(start));
    assert.deepEqual(readSeed(third), { value: third });
    assert.ok(follows(third, start) && !follows(start, third) && !follows(third, 'other'));
  }
});
