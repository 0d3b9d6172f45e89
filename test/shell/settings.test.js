import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { fragmentFor, linkTo, readFragment } from '../../src/elements/shell/link.ts';
import { readSettings } from '../../src/elements/shell/settings.ts';
import { readTimeZone, untilTomorrow } from '../../src/elements/shell/time-zone.ts';
import { WEEKDAYS, addDays } from '../../src/engine/calendar.ts';
import { readSeed } from '../../src/engine/seed.ts';

const read = (attributes) => readSettings(attributes, (value) => ({ value }));
const HOUR = 3_600_000;

test('an empty attribute is an absent one, except storage', () => {
  const empty = { seed: '', weekday: ' ', timezone: '', theme: '', 'share-url': '', shuffle: '', deal: '“”' };
  assert.deepEqual(read(empty), read({}));
  assert.deepEqual(
    [undefined, null, 'on', ' “ON” ', '', 'off', 'yes', false].map((storage) => read({ storage }).storage),
    [true, true, true, true, false, false, false, false],
  );
});

test('a bad value gives the default, and a message with the attribute, the value and what would be right', () => {
  const bad = { weekday: 'Monday', timezone: 'Area/City', theme: 'auto', shuffle: 'random', 'share-url': 'https://' };
  for (const [source, right] of Object.entries(bad)) {
    const { problems, ...settings } = read({ [source]: 'BST' });
    assert.deepEqual({ ...settings, problems: [] }, read({}));
    assert.deepEqual(
      problems.map((problem) => problem.source),
      [source],
    );
    assert.ok(
      [source, '"BST"', right].every((piece) => problems[0].message.includes(piece)),
      problems[0].message,
    );
  }
});

test('an address keeps its case, and is http or https', () => {
  assert.equal(read({ 'share-url': ' “https://example.com/Golf” ' }).shareUrl, 'https://example.com/Golf');
  for (const address of ['javascript:alert(1)', '/puzzles', 'https://'])
    assert.equal(read({ 'share-url': address }).shareUrl, null);
});

test('a zone is UTC or Area/City, in any case', () => {
  const noon = Date.parse('2026-03-05T12:00Z');
  assert.deepEqual(
    ['utc', 'pacific/KIRITIMATI'].map((zone) => readTimeZone(zone).value(noon)),
    ['2026-03-05', '2026-03-06'],
  );
  for (const zone of ['EST', '+01:00', 'Europe/Atlantis']) assert.match(readTimeZone(zone).problem, /not a time zone/);
});

test('no day repeats or is skipped in a year, wherever and whenever the clocks change', () => {
  const changes = {
    'Europe/London': [23, 25],
    'America/Santiago': [23, 25],
    'America/Havana': [23, 25],
    'Australia/Lord_Howe': [23.5, 24.5],
  };
  for (const [name, odd] of Object.entries(changes)) {
    const zone = readTimeZone(name).value;
    let now = Date.parse('2026-01-01T12:00Z');
    now += untilTomorrow(zone, now);
    const lengths = [];
    for (let i = 0; i < 365; i++) {
      const length = untilTomorrow(zone, now);
      assert.equal(zone(now + length - 1), zone(now));
      assert.equal(zone(now + length), addDays(zone(now), 1));
      lengths.push(length / HOUR);
      now += length;
    }
    assert.deepEqual(lengths.filter((hours) => hours !== 24).sort(), odd, name);
  }
});

test('a link opens the puzzle that it was made for, in that game alone', () => {
  const seed = fc
    .string({ unit: 'binary' })
    .map((text) => readSeed(text).value)
    .filter(Boolean);
  const name = fc.record({
    game: fc.constant('golf-solitaire'),
    seed,
    weekday: fc.constantFrom(...WEEKDAYS),
    random: fc.boolean(),
  });
  const property = fc.property(name, (puzzle) => {
    const { hash } = new URL(linkTo('https://example.com/?page=2#top', puzzle));
    assert.equal(hash, fragmentFor(puzzle));
    assert.deepEqual(readFragment(hash, 'golf-solitaire'), { ...puzzle });
    assert.equal(readFragment(hash, 'word-golf'), null);
  });
  fc.assert(property, { seed: 6, numRuns: 1000 });
});

test("a link to today's puzzle keeps the page's own fragment, and drops another puzzle's", () => {
  assert.equal(linkTo('https://example.com/#/puzzles', null), 'https://example.com/#/puzzles');
  assert.equal(linkTo('https://example.com/#word-golf=2026-03-05&weekday=thursday', null), 'https://example.com/');
});

test('any fragment is a whole puzzle or none', () => {
  const piece = fc.oneof(
    fc.constantFrom('word-golf=', '&weekday=', '&shuffle=random', '%', '%E0%A4', '&', 'x'.repeat(600)),
    fc.string(),
  );
  const property = fc.property(fc.array(piece), (pieces) => {
    const name = readFragment(`#${pieces.join('')}`, 'word-golf');
    assert.ok(
      name === null ||
        (name.seed.length > 0 && name.seed.length <= 1000 && WEEKDAYS.includes(name.weekday) && !name.random),
    );
  });
  fc.assert(property, { seed: 7, numRuns: 2000 });
});
