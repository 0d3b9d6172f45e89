import assert from 'node:assert/strict';
import { test } from 'node:test';
import { alternatives } from '../../src/locales/alternatives.ts';
import { checkTexts } from '../../src/locales/check.ts';
import { englishFor, localeFor, readLanguageTag } from '../../src/locales/language-tag.ts';
import { Texts } from '../../src/locales/texts.ts';
import { weekStartOf } from '../../src/locales/week-start.ts';

const textsIn = (locale, own) => new Texts('golf-solitaire', locale, own);
const counted = (texts, key, counts) => counts.map((count) => texts.say(key, { count }));
const check = (table) => checkTexts(table, 'golf-solitaire');

test('blanks are filled by name, and what fills them is not read again', () => {
  const { say } = textsIn('de', { cardInColumn: 'Spalte {column}: {card}' });
  assert.equal(say('cardInColumn', { card: '{column} $&', column: 3 }), 'Spalte 3: {column} $&');
});

test("plurals and numbers are the language's, and a form that is left out is `other`", () => {
  const streakDays = { one: '{count} karta', few: '{count} karty', other: '{count} kart' };
  assert.deepEqual(counted(textsIn('pl', { streakDays }), 'streakDays', [1, 3, 5]), ['1 karta', '3 karty', '5 kart']);
  assert.deepEqual(counted(textsIn('de', { streakDays: '{count} Tage' }), 'streakDays', [12345]), ['12.345 Tage']);
});

test('zero is plural in Portuguese, and singular in French', () => {
  const own = { streakDays: { one: 'one', other: 'other' } };
  for (const locale of ['pt', 'pt-BR', 'pt-PT'])
    assert.deepEqual(counted(textsIn(locale, own), 'streakDays', [0, 1, 2]), ['other', 'one', 'other']);
  assert.deepEqual(counted(textsIn('fr', own), 'streakDays', [0, 1, 2]), ['one', 'one', 'other']);
});

test('English that stands in has English plurals', () => {
  for (const locale of ['en', 'fr', 'ja', 'ru']) {
    const said = counted(textsIn(locale), 'streakDays', [0, 1, 21]).map((text) => /\d+ days?/.exec(text)[0]);
    assert.deepEqual(said, ['0 days', '1 day', '21 days']);
  }
});

test('a language tag is read as WordPress and other systems write it', () => {
  const tags = {
    'pt-PT-ao90': 'pt-PT',
    pt_PT_ao90: 'pt-PT',
    de_DE_formal: 'de-DE-formal',
    'de-CH-informal': 'de-CH-informal',
    ' ES-mx ': 'es-MX',
    'es_MX.UTF-8': 'es-MX',
    'fr_FR@euro': 'fr-FR',
    'es-': 'es',
    'fr, en': 'fr',
    deu: 'de',
  };
  for (const [tag, read] of Object.entries(tags)) assert.equal(readLanguageTag(tag).baseName, read);
  for (const tag of ['', '-', '{{lang}}', '../es', 'x']) assert.equal(readLanguageTag(tag), null);
});

test('dates follow the language and region, and are always Gregorian', () => {
  const christmas = (locale) => textsIn(locale).date('2026-12-25', { dateStyle: 'long' });
  assert.deepEqual(['en-US', 'en-GB', 'es'].map(christmas), [
    'December 25, 2026',
    '25 December 2026',
    '25 de diciembre de 2026',
  ]);
  for (const locale of ['th', 'fa', 'ar-SA', 'ja-u-ca-japanese']) assert.match(christmas(locale), /25.*2026|2026.*25/);
});

test("lists are the language's", () => {
  const lengths = (locale) => alternatives(['5', '7', '8'], textsIn(locale));
  assert.deepEqual(['en-US', 'en-GB', 'es'].map(lengths), ['5, 7, or 8', '5, 7 or 8', '5, 7 u 8']);
});

test("the week starts on the day of the page's country, or else on that of a reader of its language", () => {
  for (const [page, reader, first] of [
    ['es-MX', ['es-ES'], 7],
    ['es-DO', [], 7],
    ['es', ['es-MX'], 7],
    ['es', ['en-GB', 'es', 'es-DO'], 7],
    ['es', ['es-419'], 7],
    ['es-419', ['es-AR'], 1],
    ['es', ['en-US'], 1],
    ['es-ES', ['es-MX'], 1],
    ['fr', ['fr-CA'], 7],
    ['pt', [], 7],
    ['ar-EG', [], 6],
  ])
    assert.equal(weekStartOf(textsIn(localeFor(readLanguageTag(page), reader))), first, `${page} for ${reader}`);
});

test("English takes the page's region, or else the reader's", () => {
  const english = ([page, reader]) => englishFor(readLanguageTag(page), [reader]);
  const visits = [
    ['en-GB', 'en-US'],
    ['en', 'de'],
    ['es-DO', 'en-GB'],
    ['es-419', 'es-MX'],
    ['it', ''],
  ];
  assert.deepEqual(visits.map(english), ['en-GB', 'en-DE', 'en-DO', 'en-MX', 'en-US']);
});

test("a game's section wins over the rest, and the other game's is passed over", () => {
  const table = { 'golf-solitaire': { hint: 'Peek' }, hint: 'Clue', 'word-golf': { hint: 7, mulligan: 'Again' } };
  assert.deepEqual(check(table), { texts: { hint: 'Peek' }, faults: [] });
});

test('any text with a count may have plural forms, of which only `other` must show it', () => {
  const table = {
    streakDays: { one: 'One', few: 'A few', other: '{count}' },
    stockHolds: 'Cards: {count}',
    hint: 'Q&A < 3',
  };
  assert.deepEqual(check(table), { texts: table, faults: [] });
});

test('a faulty text is left out and named by its key, and the others apply', () => {
  const cases = {
    'unknown-key': [
      ['Hint', 'x'],
      ['constructor', 'x'],
      ['__proto__', { hint: 'x' }],
    ],
    'not-a-text': [
      ...[7, null, true, ['x'], {}, '', ' ', { other: 'x' }].map((text) => ['hint', text]),
      ...[{ one: '{count}' }, { other: 7 }, { other: '{count}', plural: 'x' }].map((text) => ['stockHolds', text]),
    ],
    'missing-blank': [
      ['cardInColumn', '{card}'],
      ['cardInColumn', '{carta}, columna {column}'],
      ['stockHolds', { one: '{count}', other: 'cards' }],
    ],
    'unknown-blank': ['{card}', '{número}', '{ count }', '{}'].map((text) => ['hint', text]),
    markup: [
      ...['<b>x</b>', 'x<br>', '<!-- x', 'x&nbsp;y', '&#60;'].map((text) => ['hint', text]),
      ['stockHolds', { one: '<i>', other: '{count}' }],
    ],
    'long-text': [['hint', 'x'.repeat(73)]],
  };
  for (const [code, slips] of Object.entries(cases)) {
    for (const [key, text] of slips) {
      const { texts, faults } = check({ [key]: text, streakDays: '{count}!' });
      const found = faults.map(({ place, cause }) => [place, cause.code]);
      assert.deepEqual([texts, found], [{ streakDays: '{count}!' }, [[key, code]]], JSON.stringify(text));
    }
  }
});

test('what is no table is one fault, and a flood of faults is cut short', () => {
  for (const table of [null, 'Hint', 7, [], { 'golf-solitaire': 'x' }])
    assert.deepEqual(check(table), { texts: {}, faults: [{ code: 'not-a-table' }] });
  assert.equal(check({ ...Array(1000).fill('x') }).faults.length, 50);
});
