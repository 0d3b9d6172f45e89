import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { IMPORT_LIMIT, decodeFile, fileOf, fileText, readFile } from '../../src/scorecard/export-file.ts';
import { mergeFiles } from '../../src/scorecard/merge-files.ts';
import { Store } from '../../src/scorecard/store.ts';
import { writeRecord } from '../../src/scorecard/stored-form.ts';
import { exportAll, importAll } from '../../src/scorecard/transfer.ts';
import { anyRecord, recordOf } from '../support/records.js';
import { Origin } from '../support/tabs.js';

// Written by the first release. It must never change, and every release must open it.
const VERSION_1 = readFileSync('test/fixtures/scorecard-v1.json', 'utf8');
const round = { at: 1772705100000, score: [27, 3, 8, 0, 4, 9, 1, 5, 10, 0] };
const ENTRIES = [
  [
    { game: 'golf-solitaire', seed: 'spring-open#2', weekday: 'friday', random: true },
    { revision: 3, begun: 1772791200000, played: 1772791209000, actions: 'sss', elapsed: 9000 },
  ],
  [
    { game: 'golf-solitaire', seed: null, weekday: null, digest: '0a1b2c30d4e5f6' },
    { revision: 1, played: 1772791300000, counters: [1, 0] },
  ],
  [
    { game: 'golf-solitaire', seed: '2026-03-05', weekday: 'thursday', random: false },
    {
      revision: 58,
      begun: 1772701200000,
      played: 1772701500000,
      daily: true,
      followsDays: true,
      actions: 'ss',
      elapsed: 241500,
      counters: [2, 4],
      first: { at: 1772701380000, score: [3, 180, 0, 0] },
      best: { at: 1772701440000, score: [0, 240, 2, 3] },
    },
  ],
  [
    { game: 'word-golf', seed: '2026-03-05', weekday: 'thursday', random: false },
    {
      revision: 7,
      begun: 1772704800000,
      played: 1772705100000,
      daily: true,
      followsDays: true,
      actions: '! > ! > !',
      over: true,
      counters: [0, 1],
      first: { ...round, actions: '! > ! > !', hints: 0 },
      best: round,
    },
  ],
].map(([name, record]) => ({ name, record: recordOf({ begun: null, actions: '', ...record }) }));

const storeOf = (items) => new Store(Object.assign(new Origin(), { items }).openTab(), true);
const entriesOf = (store) => store.entries([...store.names('golf-solitaire'), ...store.names('word-golf')]);

/** Imports a file into an empty store. */
function read(...parts) {
  const file = readFile(decodeFile(Buffer.concat(parts.map((part) => Buffer.from(part)))));
  if (typeof file === 'string') return file;
  const store = storeOf({});
  const { skipped } = importAll(store, file);
  assert.ok(Object.keys(store.page.origin.items).every((key) => key.startsWith('golf-games:')));
  return { entries: entriesOf(store), skipped };
}

test('a file of version 1 imports whole', () => {
  assert.deepEqual(read(VERSION_1), { entries: ENTRIES, skipped: 0 });
});

test('records stored as version 1 open whole', () => {
  const texts = Object.entries(JSON.parse(VERSION_1).records).map(([key, value]) => [key, JSON.stringify(value)]);
  assert.deepEqual(entriesOf(storeOf(Object.fromEntries(texts))), ENTRIES);
});

test('what is imported is exported again, and importing twice changes nothing', () => {
  const store = storeOf({});
  for (const changed of [4, 0]) {
    assert.deepEqual(importAll(store, readFile(VERSION_1)), { changed, skipped: 0, saved: true });
    assert.equal(fileText(exportAll(store)), JSON.stringify(JSON.parse(VERSION_1)));
  }
});

const savedAgain = {
  'a byte order mark': `\ufeff${VERSION_1}`,
  'Windows line ends': VERSION_1.replaceAll('\n', '\r\n'),
  'old Mac line ends': VERSION_1.replaceAll('\n', '\r'),
  'other spacing': `\n${JSON.stringify(JSON.parse(VERSION_1), null, '\t')}  \n\n`,
  'UTF-16': Buffer.from(`\ufeff${VERSION_1}`, 'utf16le'),
  'big-endian UTF-16': Buffer.from(`\ufeff${VERSION_1}`, 'utf16le').swap16(),
};
for (const [change, file] of Object.entries(savedAgain)) {
  test(`a file saved again with ${change} still imports`, () => {
    assert.deepEqual(read(file).entries, ENTRIES);
  });
}

test('a seed in any alphabet survives an editor that saves in a legacy encoding', () => {
  const file = fileText(fileOf([['golf-games:word:wed:café ⛳', { v: 1, r: 1, p: 1, a: '' }]]));
  assert.equal(read(Buffer.from(file, 'latin1')).entries[0].name.seed, 'café ⛳');
});

test('a file that is no scorecard is refused with the reason', () => {
  assert.equal(read(VERSION_1.slice(0, -20)), 'not-json');
  assert.equal(read(''), 'not-json');
  assert.equal(read('{"name": "golf-games"}'), 'not-scores');
  assert.equal(read('{"format": "golf-games", "version": 1, "records": []}'), 'not-scores');
  assert.equal(read(VERSION_1.replace('"version": 1', '"version": 2')), 'newer');
  assert.equal(read(VERSION_1, ' '.repeat(IMPORT_LIMIT)), 'too-large');
});

test('a damaged record is exported as it is, and on import costs only itself', () => {
  const store = storeOf({ 'golf-games:word:mon:torn': '{"v":1,"r' });
  importAll(store, readFile(VERSION_1));
  const file = fileText(exportAll(store));
  assert.equal(JSON.parse(file).records['golf-games:word:mon:torn'], '{"v":1,"r');
  assert.deepEqual(read(file), { entries: ENTRIES, skipped: 1 });
});

test('a file with any damage gives records or a reason, and never a key of the page', () => {
  const edit = fc.tuple(fc.nat(VERSION_1.length), fc.nat(12), fc.oneof(fc.string(), fc.json()));
  const outcomes = new Set();
  const property = fc.property(edit, ([at, removed, inserted]) => {
    const imported = read(VERSION_1.slice(0, at), inserted, VERSION_1.slice(at + removed));
    outcomes.add(typeof imported === 'string' ? imported : 'records');
  });
  fc.assert(property, { seed: 2, numRuns: 1500 });
  assert.deepEqual([...outcomes].filter((outcome) => outcome !== 'newer').sort(), [
    'not-json',
    'not-scores',
    'records',
  ]);
});

test('files merge to the same in any order, and a newer record outranks a sound one, which outranks damage', () => {
  const key = 'golf-games:solitaire:mon:a';
  const [newer, sound, damaged] = [{ v: 2 }, { v: 1, r: 1, p: 1, a: 's' }, '{"v":1,"r'];
  const merged = (...copies) =>
    mergeFiles(
      copies.map((copy) =>
        fileOf([
          [key, copy],
          ['basket', 1],
        ]),
      ),
    ).records;
  assert.deepEqual(merged(damaged, sound), { [key]: sound });
  assert.deepEqual(merged(sound, newer, damaged), { [key]: newer });
  const copy = fc.oneof(
    anyRecord.map((record) => JSON.parse(writeRecord(record))),
    fc.constantFrom(newer, { v: 3 }, damaged, 7),
  );
  const property = fc.property(copy, copy, copy, (a, b, c) => {
    assert.deepEqual(merged(merged(a, b)[key], c), merged(c, b, a, b));
  });
  fc.assert(property, { seed: 4, numRuns: 500 });
});
