import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { addDays, isDay } from '../../src/engine/calendar.ts';
import { DECK, dealOut } from '../../src/engine/solitaire/cards.ts';
import { explainDealFault } from '../../src/engine/solitaire/deal-faults.ts';
import { readDeal } from '../../src/engine/solitaire/read-deal.ts';
import { readSchedule } from '../../src/play/schedule.ts';

const NOTHING = { seed: null, weekday: null, own: null, subtitle: null };
const GOOD = { '2027-02-14': { seed: 'roses' } };

function read(given) {
  const { days, problems } = readSchedule(given, 'deal', readDeal);
  assert.ok(problems.every(({ source }) => source === 'schedule'));
  return { days: Object.fromEntries(days), messages: problems.map(({ fault }) => explainDealFault(fault)) };
}

test('dates, fields and JSON are read as people type them', () => {
  const text = `{
    “Feb 14, 2027”: {“Seed”: “ Roses”, “weekday”: 5, “subtitle”: “The Editor’s “Valentine” Cup”,},
    '2027–3–1': {'deal': '${DECK.join('; ')}', 'subtitle': ''},
  }`;
  assert.deepEqual(read(text), {
    days: {
      '2027-02-14': { ...NOTHING, seed: 'roses', weekday: 'friday', subtitle: 'The Editor’s “Valentine” Cup' },
      '2027-03-01': { ...NOTHING, own: dealOut(DECK) },
    },
    messages: [],
  });
});

test("the other game's puzzle is passed over, good or bad", () => {
  const schedule = {
    '2027-02-14': { course: 'junk' },
    '2027-02-15': { course: {}, subtitle: 'Cup' },
    '2027-02-16': null,
  };
  assert.deepEqual(read(schedule), { days: { '2027-02-15': { ...NOTHING, subtitle: 'Cup' } }, messages: [] });
});

test('a faulty entry is reported by its date, and costs no other', () => {
  for (const [entries, message] of [
    [{ '1 Mar 2027': { weekday: 'someday', seed: 'a' } }, /^2027-03-01: weekday: "someday" is not a weekday/],
    [{ '2027-03-01': { deal: 'QH' } }, /^2027-03-01: deal: AC, 2C, 3C, 4C and 47 more are missing/],
    [{ '2027-03-01': { sead: 'a' } }, /^2027-03-01: "sead" is not known\. Use seed,/],
    [{ '2027-03-01': { seed: 'a', Seed: 'b' } }, /^2027-03-01: "Seed" is there twice/],
    [{ '2027-03-01': 'roses' }, /^2027-03-01: Use an object with any of seed,/],
    [{ '2027-03-01': { subtitle: 'x'.repeat(81) } }, /^2027-03-01: subtitle: .* at most 80/],
    [{ '2027-03-01': { seed: 'a' }, '2027/3/1': { seed: 'b' } }, /^2027-03-01: "2027\/3\/1" is there twice/],
    [{ '01/03/2027': { seed: 'a' } }, /^"01\/03\/2027" is ambiguous/],
    [{ '2027-02-30': { seed: 'a' } }, /^"2027-02-30" is an impossible date\. Write/],
    [JSON.parse('{"__proto__": {"seed": "a"}}'), /^"__proto__" is not a date/],
  ]) {
    const { days, messages } = read({ ...entries, ...GOOD });
    assert.deepEqual([Object.keys(days), messages.length], [['2027-02-14'], 1], `${message}`);
    assert.match(messages[0], message);
  }
});

test('a key that the text has twice is reported, and neither value is played', () => {
  const withGood = (entries) => read(`{${entries}, "2027-02-14": {"seed": "{\\"a\\": 1, \\"a\\": 2}"}}`);
  for (const [entries, key] of [
    ['"2027-03-01": {"seed": "a"}, "2027-03-01": {"seed": "b"}', '2027-03-01'],
    [`“2027-03-01”: {}, "2027-03-02": {}, '2027-03-01' : {"seed": "b"}, "2027-03-01": null`, '2027-03-01'],
    ['"2027-03-01": {"seed": "a"}, "2027\\u002d03-01": {"seed": "a"}', '2027-03-01'],
    ['"1 mars 2027": {"seed": "a"}, "20270301": {"seed": "b"}', '1 mars 2027'],
    ['"2027-03-01": {"seed": "a", "seed": "b"}', 'seed'],
  ]) {
    const { days, messages } = withGood(entries);
    assert.deepEqual(Object.keys(days), ['2027-02-14']);
    assert.deepEqual(messages, [`2027-03-01: "${key}" is there twice. Give it once.`]);
  }
  assert.deepEqual(withGood('"2027-03-01": {"subtitle": "2027-03-01", "course": {"a": 1, "a": 2}}').messages, []);
});

test('what is no schedule is reported, and an empty one is not', () => {
  for (const empty of [undefined, null, ' ', '{}']) assert.deepEqual(read(empty), { days: {}, messages: [] });
  for (const bad of ['[]', '7', [GOOD], new Map()]) assert.match(read(bad).messages[0], /not a schedule/);
  assert.match(read('{"2027-02-14": ').messages[0], /not valid JSON/);
});

test('a schedule may have 400,000 characters, and a slip in every entry floods nothing', () => {
  const years = (entry) =>
    Object.fromEntries(Array.from({ length: 10_000 }, (_, i) => [addDays('2027-01-01', i), entry]));
  const text = JSON.stringify(years({ seed: 'roses' }));
  assert.equal(Object.keys(read(text.padEnd(400_000)).days).length, 10_000);
  assert.match(read(text.padEnd(400_001)).messages[0], /400001 characters/);
  assert.match(read(years({ subtitle: 'x'.repeat(80) })).messages[0], /too large/);
  const { messages } = read(years({ sead: 'roses' }));
  assert.deepEqual([messages.length, messages.at(-1)], [51, '9950 more entries are left out.']);
});

test('anything gives days and short messages', () => {
  const entry = fc.dictionary(fc.constantFrom('seed', 'weekday', 'deal', 'course', 'subtitle'), fc.anything());
  const schedule = fc.dictionary(fc.oneof(fc.constantFrom('2027-01-01', '2 Jan 2027'), fc.string()), entry);
  const property = fc.property(fc.oneof(fc.anything(), schedule), (given) => {
    const { days, messages } = read(given);
    assert.ok(Object.keys(days).every(isDay));
    for (const message of messages) assert.match(message, /^(?!.*cannot be used).{10,300}$/s);
  });
  fc.assert(property, { seed: 3, numRuns: 200 });
});
