import assert from 'node:assert/strict';
import { test } from 'node:test';
import { auditWordGolf } from '../../support/audit/word-golf.ts';
import { addDays } from '../../../src/engine/calendar.ts';
import { ENGLISH_WORDS } from '../../../src/engine/word-golf/dictionary/english.ts';
import { Lexicon } from '../../../src/engine/word-golf/dictionary/lexicon.ts';
import { PACK_CODES, readPack } from '../../../tools/words/packing/files.ts';
import { PLAIN } from './sample-holes.js';

const YEAR = Array.from({ length: 365 }, (_, index) => addDays('2026-01-01', index));

test('a year of dailies keeps every promise', () => {
  const { report, failures } = auditWordGolf(YEAR, ENGLISH_WORDS);
  assert.deepEqual(failures, []);
  assert.match(report, /^monday +1\.00 +100%/m);
  assert.match(report, /^Swirling days/m);
});

for (const code of PACK_CODES) {
  test(`five weeks of dailies in ${code} have fair holes`, () => {
    assert.deepEqual(auditWordGolf(YEAR.slice(0, 35), new Lexicon(readPack(code))).failures, []);
  });
}

test('the audit finds each fault of a bad round', () => {
  const holes = [
    { par: 4, ...PLAIN, break: { slot: 10, letter: 'R' } },
    { par: 3, ...PLAIN, cup: { slot: 16, letter: 'Q' } },
    { par: 3, ...PLAIN, green: { from: 10, to: 13, letter: 'J' } },
  ];
  const failures = auditWordGolf(['2026-01-05', '2026-01-11'], ENGLISH_WORDS, (day) => ({
    wind: day.endsWith('05') ? 'crosswind' : 'calm',
    holes,
  })).failures.join('\n');
  for (const fault of [
    /05: the pars are not/,
    /05: Monday is not calm/,
    /05: a hard wind/,
    /11: Sunday is not windy/,
    /hole 1: par is not the fewest/,
    /hole 1: the break is not/,
    /hole 2: a slot of the range/,
    /hole 2: the hole letter has no tap-in/,
    /hole 3: fewer than five words/,
  ]) {
    assert.match(failures, fault);
  }
});

test('the audit finds each fault of a dull year', () => {
  // Words of four letters or more fly over this bunker, and none can beat a par of 1.
  const hole = {
    par: 1,
    tee: 'S',
    cup: { slot: 5, letter: 'T' },
    green: { from: 2, to: 3, letter: 'E' },
    bunker: { slot: 1, extra: 2 },
  };
  const failures = auditWordGolf(YEAR, ENGLISH_WORDS, () => ({ wind: 'calm', holes: [hole] })).failures.join('\n');
  for (const fault of [
    /tuesday is no harder/,
    /under par: 0/,
    /next to the cup: 0/,
    /bunker.*: 0/,
    /tee letter: 100/,
    /Swirling days: 0/,
  ]) {
    assert.match(failures, fault);
  }
});
