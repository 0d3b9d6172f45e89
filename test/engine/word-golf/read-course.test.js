import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { runToEnd } from '../../../src/engine/search.ts';
import { prospects } from '../../../src/engine/word-golf/advice.ts';
import { explainCourseFault } from '../../../src/engine/word-golf/course-faults.ts';
import { ENGLISH_WORDS } from '../../../src/engine/word-golf/dictionary/english.ts';
import { courseIdentity, readCourse, readHole } from '../../../src/engine/word-golf/read-course.ts';
import { teeOff } from '../../../src/engine/word-golf/rules.ts';
import { PLAIN } from './sample-holes.js';

const FULL = {
  par: 4,
  tee: 'B',
  cup: { slot: 23, letter: 'T' },
  green: { from: 17, to: 20, letter: 'S' },
  break: { slot: 18, letter: 'E' },
  bunker: { slot: 5, extra: 0 },
  water: { from: 7, to: 8 },
  dogleg: { from: 10, to: 16, banned: 'ING' },
};
const COURSE = { wind: 'tailwind', holes: [PLAIN, FULL] };
const JSON_TEXT = JSON.stringify(COURSE);

const complaint = (input) => explainCourseFault(readCourse(input, ENGLISH_WORDS).problem);

test('every hole of the worked examples is read as it stands', () => {
  const { holes } = JSON.parse(readFileSync(new URL('../../fixtures/word-golf.json', import.meta.url), 'utf8'));
  for (const hole of Object.values(holes)) assert.deepEqual(readHole(hole, ENGLISH_WORDS), { value: hole });
});

const reversed = (value) =>
  typeof value === 'object' && !Array.isArray(value) ? Object.fromEntries(Object.entries(value).reverse()) : value;

for (const [form, input] of Object.entries({
  'as an object': COURSE,
  'in lower case': JSON_TEXT.toLowerCase(),
  'in capitals': JSON_TEXT.toUpperCase(),
  'with its keys in another order': JSON.stringify(COURSE, (_, value) => reversed(value)),
  'with a byte order mark and Windows line ends': `\ufeff${JSON.stringify(COURSE, null, '\t').replaceAll('\n', '\r\n')}`,
  'with no-break spaces': JSON.stringify(COURSE, null, 1).replaceAll(' ', '\u00a0'),
  'with curled quotes': JSON_TEXT.replace(/"(\w+)"/g, '“$1”'),
  'with single quotes': JSON_TEXT.replaceAll('"', "'"),
  'wrapped in curled quotes': ` ‘${JSON_TEXT}’ `,
  'wrapped in straight quotes': `'${JSON_TEXT}'`,
  'with trailing commas': JSON_TEXT.replace(/[\]}]/g, ',$&'),
  'with its numbers as text': JSON_TEXT.replace(/\d+/g, '"$&"'),
  'with null for what it leaves out': {
    ...COURSE,
    holes: [{ ...PLAIN, par: null, water: null, break: undefined }, FULL],
  },
})) {
  test(`a course ${form} reads to the same JSON`, () => {
    assert.equal(JSON.stringify(readCourse(input, ENGLISH_WORDS).value), JSON_TEXT);
  });
}

for (const [fault, change, message] of [
  ['no tee', { tee: undefined }, /^Hole 2: tee is missing\. Use one letter from A to Z\.$/],
  ['two tee letters', { tee: 'AB' }, /^Hole 2: tee is "AB"/],
  ['an accented letter', { tee: 'É' }, /^Hole 2: tee is "É"/],
  ['a 41st slot', { cup: { slot: 40, letter: 'T' } }, /^Hole 2: cup\.slot is 40\..* at most 40 slots/],
  ['a cup that is a number', { cup: 23 }, /^Hole 2: cup is 23\. Use an object with the fields slot, letter/],
  [
    'a range that reaches the cup',
    { green: { from: 17, to: 23, letter: 'S' } },
    /^Hole 2: green\.to is 23\..* 17 to 22/,
  ],
  ['a range that runs backwards', { green: { from: 20, to: 17, letter: 'S' } }, /^Hole 2: green\.to is 17/],
  ['a break on the fairway', { break: { slot: 16, letter: 'E' } }, /^Hole 2: break\.slot is 16\..* on the green/],
  ['a break in the cup', { break: { slot: 23, letter: 'E' } }, /^Hole 2: break\.slot is 23/],
  ['a bunker on the tee', { bunker: { slot: 0, extra: 1 } }, /^Hole 2: bunker\.slot is 0/],
  ['too deep a bunker', { bunker: { slot: 5, extra: 7 } }, /^Hole 2: bunker\.extra is 7\..* 0 to 6/],
  ['half a slot', { water: { from: 7.5, to: 8 } }, /^Hole 2: water\.from is 7\.5/],
  ['hazards that overlap', { water: { from: 4, to: 8 } }, /^Hole 2: water and bunker overlap/],
  ['hazards that touch', { water: { from: 7, to: 9 } }, /^Hole 2: water and dogleg touch/],
  ['a dogleg in the range', { dogleg: { from: 10, to: 17, banned: 'E' } }, /^Hole 2: dogleg\.to is 17/],
  [
    'four banned letters',
    { dogleg: { from: 10, to: 16, banned: 'TION' } },
    /^Hole 2: dogleg\.banned .* 1 to 3 letters/,
  ],
  ['two required letters', { dogleg: { from: 10, to: 16, required: 'ER' } }, /^Hole 2: dogleg\.required is "ER"/],
  ['a dogleg with no rule', { dogleg: { from: 10, to: 16 } }, /^Hole 2: dogleg needs either banned or required/],
  ['a dogleg with both rules', { dogleg: { ...FULL.dogleg, required: 'A' } }, /^Hole 2: dogleg needs either/],
  ['a par of 0', { par: 0 }, /^Hole 2: par is 0/],
  ['a misspelt field', { watter: FULL.water }, /^Hole 2 has the unknown field "watter"\. Use par, tee,/],
  ['a field in two cases', { Tee: 'C' }, /^Hole 2 has the field tee twice/],
]) {
  test(`a hole with ${fault} is refused, by its number and field`, () => {
    assert.match(complaint({ ...COURSE, holes: [PLAIN, { ...FULL, ...change }] }), message);
  });
}

test('a course that is no course is refused with what would be right', () => {
  assert.match(complaint('{"wind": "calm",'), /not valid JSON.*Write it as/);
  assert.match(complaint([PLAIN]), /fields wind, holes/);
  assert.match(complaint({ ...COURSE, wind: 'gale' }), /"gale".*calm, headwind, tailwind, crosswind, swirling/);
  assert.match(complaint({ wind: 'calm', holes: new Array(2) }), /^Hole 1 is missing/);
  const throwing = Object.defineProperty({}, 'wind', { enumerable: true, get: () => assert.fail() });
  assert.match(complaint(throwing), /cannot be read/);
});

test('a course may have 18 holes of 40 slots in 20,000 characters, and no more', () => {
  const longest = { ...FULL, cup: { slot: 39, letter: 'T' } };
  const holes = (count) => ({ wind: 'calm', holes: new Array(count).fill(longest) });
  assert.equal(readCourse(JSON.stringify(holes(18)).padEnd(20_000), ENGLISH_WORDS).value.holes.length, 18);
  assert.match(complaint(JSON_TEXT.padEnd(20_001)), /20001 characters/);
  for (const count of [0, 19]) assert.match(complaint(holes(count)), /1 to 18 holes/);
  assert.match(complaint(holes(1e6)), /^The course is too large/);
});

test('any input gives a short message, or a course that reads back unchanged and can be searched', () => {
  const anything = fc.oneof(fc.anything({ withBigInt: true, withNullPrototype: true }), fc.json(), fc.string());
  const paths = Object.entries(FULL).flatMap(([key, value]) => [
    [key],
    ...(typeof value === 'object' ? Object.keys(value).map((inner) => [key, inner]) : []),
  ]);
  const changed = fc
    .tuple(fc.constantFrom(...paths), fc.oneof(fc.integer({ min: -1, max: 41 }), fc.string({ maxLength: 2 }), anything))
    .map(([[key, inner], value]) => ({
      wind: 'calm',
      holes: [{ ...FULL, [key]: inner ? { ...FULL[key], [inner]: value } : value }],
    }));
  const mistyped = fc
    .tuple(fc.nat(JSON_TEXT.length), fc.nat(3), fc.string({ maxLength: 2, unit: 'binary' }))
    .map(([at, cut, text]) => JSON_TEXT.slice(0, at) + text + JSON_TEXT.slice(at + cut));

  let taken = 0;
  fc.assert(
    fc.property(fc.oneof(anything, changed, changed, mistyped), (input) => {
      const { value, problem } = readCourse(input, ENGLISH_WORDS);
      if (!value)
        return void assert.match(explainCourseFault(problem), /^(?!.*cannot be (read|used))[A-Z].{10,300}\.$/s);
      taken++;
      assert.deepEqual(readCourse(JSON.stringify(value), ENGLISH_WORDS), { value });
      assert.ok(runToEnd(prospects(teeOff(value.holes[0], value.wind, ENGLISH_WORDS))));
    }),
    { seed: 7, numRuns: 3000 },
  );
  assert.ok(taken > 50, `${taken} were taken`);
});

const THEMED = {
  tee: 'S',
  cup: { slot: 16, letter: 'G' },
  green: { from: 10, to: 12, letter: 'E' },
  route: ['SLEIGH', 'HAYRIDE', 'EGGNOG'],
  extraWords: ['SANTA', 'NOEL'],
};
const themed = (change) => ({ wind: 'calm', holes: [PLAIN, { ...THEMED, ...change }] });

test("a hole's own words are read in any case, from a list or from one text", () => {
  for (const change of [
    {},
    { route: [' sleigh', 'Hayride', '“eggnog”'], extraWords: ['Santa', 'Noël'] },
    { route: 'sleigh → hayride -> eggnog', extraWords: undefined, EXTRAWORDS: 'Santa,\nNoël' },
  ]) {
    assert.deepEqual(readCourse(themed(change), ENGLISH_WORDS).value.holes[1], THEMED);
  }
});

test("a hole's own words are no part of what the stored key is made from", () => {
  const identity = (course) => JSON.stringify(courseIdentity(readCourse(course, ENGLISH_WORDS).value));
  assert.equal(identity(COURSE), JSON_TEXT);
  assert.equal(identity(themed()), JSON.stringify(themed({ route: undefined, extraWords: undefined })));
});

test('a route that does not hole out is refused with the word and the reason', () => {
  for (const [change, message] of [
    [{ route: ['SLEIGH', 'TOBOGGAN'] }, /^Hole 2: route does not hole out, since TOBOGGAN must start with H\./],
    [{ route: ['SLEIGH', 'HAYRIDE'] }, /HAYRIDE leaves the ball 5 slots short of the cup/],
    [{ route: ['SLEIGH', 'HOLIDAY'] }, /HOLIDAY lands on the green, so it must end in E/],
    [{ route: ['SLEIGH', 'HAYRIDE', 'EGGNOGS'] }, /EGGNOGS goes 1 slot past the cup/],
    [{ route: [...THEMED.route, 'GIFT'] }, /GIFT comes after the ball is in the cup/],
    [{ dogleg: { from: 2, to: 4, banned: 'EI' } }, /SLEIGH puts EI in the dogleg/],
    [{ route: 7 }, /^Hole 2: route is 7\. Use a list of words/],
    [{ extraWords: ['<b>'] }, /^Hole 2: extraWords has a word that is "<b>"/],
    [{ extraWords: [['SANTA']] }, /^Hole 2: extraWords has a word that is a list of 1/],
    [{ extraWords: [`a${'\u0301'.repeat(10_000)}`] }, /^Hole 2: extraWords has a word/],
  ]) {
    assert.match(complaint(themed(change)), message);
  }
  assert.match(complaint({ ...themed(), wind: 'tailwind' }), /does not obey the wind \(tailwind\)/);
});
