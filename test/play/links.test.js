import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { WEEKDAYS } from '../../src/engine/calendar.ts';
import { readSeed } from '../../src/engine/seed.ts';
import { linkTo, readLink } from '../../src/play/links.ts';
import { untracked } from '../../src/play/tracking.ts';

const PAGE = 'https://example.com/games?page=2';
const DAY = { seed: '2026-03-05', weekday: 'thursday', random: false };
const FIELDS = 'word-golf=2026-03-05&weekday=thursday';

const puzzleOf = ({ seed, weekday, random }) => ({ seed, weekday, random });
const faultsOf = ({ problems }) => problems.map(({ source, fault }) => `${source} ${fault.code}`);

test("a link keeps the page's route and parameters, and drops an earlier puzzle", () => {
  for (const [before, bare, named] of [
    ['', '', `#${FIELDS}`],
    ['#', '', `#${FIELDS}`],
    ['#/puzzles', '#/puzzles', `#/puzzles?${FIELDS}`],
    ['#!/puzzles?tab=2', '#!/puzzles?tab=2', `#!/puzzles?tab=2&${FIELDS}`],
    ['#/tv?weekday=mon', '#/tv?weekday=mon', `#/tv?weekday=mon&${FIELDS}`],
    ['#tab=games', '#tab=games', `#tab=games&${FIELDS}`],
    ['#golf-solitaire=a&weekday=monday&shuffle=random&beat=abc', '', `#${FIELDS}`],
    ['#shuffle=random&golf-solitaire=a', '', `#${FIELDS}`],
    ['#/puzzles?word-golf=a&weekday=monday&tab=2', '#/puzzles?tab=2', `#/puzzles?tab=2&${FIELDS}`],
  ]) {
    assert.equal(linkTo(PAGE + before, 'word-golf', null), PAGE + bare);
    assert.equal(linkTo(PAGE + before, 'word-golf', DAY), PAGE + named);
    assert.deepEqual(puzzleOf(readLink(named, 'word-golf')), DAY);
  }
});

test('a link opens the puzzle that it was made for, in that game alone', () => {
  const seed = fc
    .oneof(
      fc.string({ unit: 'binary' }),
      fc.string({ unit: fc.constantFrom(...'?&#=%+ a', ...'!).,2', 'amp;', '&word-golf=', '%23', '&weekday=') }),
    )
    .map((text) => readSeed(text).value)
    .filter(Boolean);
  const target = fc.record({ seed, weekday: fc.constantFrom(...WEEKDAYS), random: fc.boolean() });
  const route = fc.constantFrom('', '#top', '#/a?shuffle=on', '#tab=1', '#word-golf=old&beat=x');
  const property = fc.property(target, route, (puzzle, fragment) => {
    const { hash } = new URL(linkTo(PAGE + fragment, 'golf-solitaire', puzzle));
    for (const arrived of [hash, `${hash}).`, `#${encodeURIComponent(hash.slice(1))}!`])
      assert.deepEqual(puzzleOf(readLink(arrived, 'golf-solitaire')), { ...puzzle }, arrived);
    assert.equal(readLink(hash, 'word-golf'), null);
  });
  fc.assert(property, { seed: 6, numRuns: 1000 });
});

test("a link's values are read as attributes are", () => {
  for (const fragment of [
    '#golf-solitaire=2026-03-05&weekday=friday&shuffle=random',
    '#golf-solitaire=March+5,+2026&weekday=5&shuffle=Random',
    '#Golf-Solitaire=2026%E2%80%9303%E2%80%9305&amp;Weekday=Fri.&amp;shuffle=%20RANDOM',
    '#shuffle=random&weekday=fri&golf-solitaire=2026-3-5',
    '#word-golf=a&weekday=mon&golf-solitaire=2026-03-05&weekday=fri&shuffle=random',
  ]) {
    const link = readLink(fragment, 'golf-solitaire');
    assert.deepEqual([puzzleOf(link), link.problems], [{ ...DAY, weekday: 'friday', random: true }, []], fragment);
  }
  assert.equal(readLink('#word-golf=why?', 'word-golf').seed, 'why?');
});

const arriving = (fragment) => readLink(new URL(PAGE + fragment).hash, 'golf-solitaire');

test("the marks of the sentence around a link are not the link's", () => {
  const marks = [...").,!;:]'*", ').', '!!!', '”', '»', '"', '>', '">.'];
  for (const [fields, others] of [
    ['cup', []],
    ['cup+(2)', []],
    ['cup%21', []],
    ...['2026-11-03', '2026-11-03%232', 'cup&weekday=friday', 'cup&shuffle=random', 'cup&beat=Ab1'].map((each) => [
      each,
      [...'?/_…。', ',and', '—try', ').Try', '%29', '%2C', '\u00a0!', '?utm_source=letter&utm_medium=email'],
    ]),
  ]) {
    const clean = arriving(`#golf-solitaire=${fields}`);
    for (const mark of [...marks, ...others]) {
      const link = arriving(`#golf-solitaire=${fields}${mark}`);
      assert.deepEqual({ ...link, text: '' }, { ...clean, text: '' }, fields + mark);
    }
  }
  const seeds = {
    'cup+(2)': 'cup (2)',
    'cup%21': 'cup!',
    'the+"open"': 'the "open"',
    'cup,+final': 'cup, final',
    'Nov+3,+2026!': '2026-11-03',
    'cup!&weekday=1': 'cup!',
    '2026-11-03%21&weekday=1': '2026-11-03!',
  };
  for (const [fields, seed] of Object.entries(seeds)) assert.equal(arriving(`#golf-solitaire=${fields}`).seed, seed);
});

test('a link that was escaped again opens its own puzzle', () => {
  const escapes = [
    encodeURIComponent,
    encodeURI,
    (text) => encodeURIComponent(encodeURIComponent(text)),
    (text) => encodeURIComponent(text).replaceAll('-', '%2d'),
    (text) => text.replaceAll('=', '%3d'),
    (text) => text.replaceAll('&', '%26'),
    (text) => text.replaceAll('&', '&amp;amp;'),
  ];
  for (const seed of ['2026-11-03', '2026-11-03#2', 'copa de otoño!', '100%', 'a%23']) {
    const puzzle = { seed, weekday: 'friday', random: true };
    const [, fragment] = linkTo(`${PAGE}#/puzzles`, 'golf-solitaire', puzzle).split('#');
    for (const escape of seed.includes('%') ? escapes.slice(0, 4) : escapes)
      assert.deepEqual(puzzleOf(arriving(`#${escape(fragment)}`)), puzzle, escape(fragment));
  }
  assert.equal(arriving('#golf-solitaire%3D2026-11-03').seed, '2026-11-03');
  for (const seed of ['harvest%20cup', 'caf%c3%a9', '50%25 & more'])
    assert.equal(arriving(`#${new URLSearchParams({ 'golf-solitaire': seed, weekday: 'friday' })}`).seed, seed);
});

test('a game that is stored under a text that reads as a date is not linked to as that date', () => {
  const stored = { ...DAY, seed: '9 avril 2027' };
  assert.deepEqual(puzzleOf(arriving(`${linkTo('', 'golf-solitaire', stored)}).`)), stored);
  assert.equal(arriving('#golf-solitaire=9+avril+2027').seed, '2027-04-09');
});

test("a visit's tracking parameters are dropped, and the page's own stay as they are spelled", () => {
  for (const [before, after] of [
    ['?fbclid=a&utm_source=b', ''],
    ['?UTM_Medium=a&p=7&gclid=b&q=a%20b,c&flag&mc_eid=c', '?p=7&q=a%20b,c&flag'],
    ['?_ga=1#/puzzles?utm_campaign=a&tab=2', '#/puzzles?tab=2'],
    ['#/puzzles?utm_campaign=a', '#/puzzles'],
    ['#xtor=RSS-1', ''],
    ['?id=utm_source&ref=1#utm_guide', '?id=utm_source&ref=1#utm_guide'],
  ])
    assert.equal(untracked(`https://example.com/a${before}`), `https://example.com/a${after}`);
});

test("a link's bad values are reported as attributes are", () => {
  const link = readLink('#golf-solitaire=25/12/2026&weekday=someday&shuffle=easy', 'golf-solitaire');
  assert.deepEqual(puzzleOf(link), { seed: '25/12/2026', weekday: null, random: false });
  assert.deepEqual(faultsOf(link), ['seed ambiguous-date', 'weekday not-a-weekday', 'shuffle unknown-choice']);
  const marked = readLink(`#word-golf=a${'%CC%81'.repeat(100_000)}`, 'word-golf');
  assert.deepEqual([marked.seed, faultsOf(marked)], [null, ['seed too-long']]);
});

test("any other fragment is the page's own", () => {
  for (const fragment of ['', '#', '#word-golf', '#my-word-golf=1', '#/word-golf=1', '#weekday=mon']) {
    assert.equal(readLink(fragment, 'word-golf'), null, fragment);
  }
});

test("a challenge on a site's own puzzle names no seed", () => {
  const address = linkTo(PAGE, 'word-golf', { seed: null, weekday: null, random: false, beat: 'Ab1' });
  assert.equal(address, `${PAGE}#word-golf=&beat=Ab1`);
  const { seed, beat, problems } = readLink(new URL(address).hash, 'word-golf');
  assert.deepEqual([seed, beat, problems], [null, 'Ab1', []]);
});

test("a link is known by its own fields, whatever the page's route", () => {
  const text = (fragment) => readLink(fragment, 'word-golf').text;
  assert.equal(text(`#/a?${FIELDS}&tab=1`), text(`#${FIELDS}`));
  assert.equal(new Set([`#${FIELDS}`, `#${FIELDS}&beat=a`, '#word-golf=2026-03-05', '#word-golf=b'].map(text)).size, 4);
});

test('any fragment gives a link within the limits, or none', () => {
  const piece = fc.oneof(
    fc.constantFrom('word-golf=', '&weekday=', '&shuffle=random', '%', '%E0%A4', '&', '?', 'x'.repeat(600)),
    fc.string(),
  );
  const property = fc.property(fc.array(piece), (pieces) => {
    const fragment = `#${pieces.join('')}`;
    const link = readLink(fragment, 'word-golf');
    assert.ok(!link || ((link.seed ?? '').length <= 1000 && link.text.length < 20 && !link.random));
    assert.deepEqual(puzzleOf(readLink(linkTo(fragment, 'word-golf', DAY), 'word-golf')), DAY);
  });
  fc.assert(property, { seed: 7, numRuns: 2000 });
});
