import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { test } from 'node:test';
import { explainFault } from '../../src/engine/faults.ts';
import { TEXT_FAULTS, checkTexts } from '../../src/locales/check.ts';
import { ENGLISH, englishOf } from '../../src/locales/english.ts';
import { GAME_NAMES } from '../../src/scorecard/games.ts';
import { MADE_UP } from '../support/made-up-language.js';

const LANGUAGES = readdirSync('src/locales').flatMap((file) => /^(?!en\.)(.*)\.json$/.exec(file)?.[1] ?? []);
const read = (lang) => JSON.parse(readFileSync(`src/locales/${lang}.json`, 'utf8'));
const textsIn = (table) => (typeof table === 'string' ? [table] : Object.values(table).flatMap(textsIn));

/** All that a game would report of a table, and the keys that it lacks, which a site's own table is free to. */
function flawsOf(table) {
  return GAME_NAMES.flatMap((game) => {
    const { texts, faults } = checkTexts(table, game);
    const isMissing = (key) => !(key in texts) && !faults.some(({ place }) => place === key);
    const missing = Object.keys(englishOf(game)).filter(isMissing);
    const flaws = faults.map((fault) => explainFault(fault, TEXT_FAULTS));
    return [...flaws, ...missing.map((key) => `${key}: The text is missing.`)].map((flaw) => `${game}, ${flaw}`);
  });
}

test("no key of a game's own hides one that both games share", () => {
  for (const game of GAME_NAMES)
    assert.deepEqual(
      Object.keys(ENGLISH[game]).filter((key) => key in ENGLISH),
      [],
    );
});

test('our languages, and the English that a translator starts from, are whole', () => {
  for (const table of [ENGLISH, ...LANGUAGES.map(read)]) assert.deepEqual(flawsOf(table), []);
});

test('no sentence of ours is left in English', () => {
  const sentences = textsIn(ENGLISH).filter((text) => text.replace(/\{\w+\}/g, '').match(/\w+/g)?.length > 2);
  for (const lang of LANGUAGES)
    assert.deepEqual(
      textsIn(read(lang)).filter((text) => sentences.includes(text)),
      [],
    );
});

test('where 0 is singular, as in French, no singular of ours hides its count', () => {
  for (const lang of LANGUAGES.filter((lang) => new Intl.PluralRules(lang).select(0) === 'one')) {
    const table = read(lang);
    for (const text of [table, table['golf-solitaire'], table['word-golf']].flatMap(Object.values))
      if (text.one) assert.match(text.one, /\{count\}/);
  }
});

test('a table that lacks a key or a blank, or has one too many, is not whole', () => {
  const table = { ...read('es'), edition: 'N.º', close: 'Cerrar {panel}' };
  delete table['word-golf'].title;
  table['golf-solitaire'].mulligan = 'Otra';
  const flaws = flawsOf(table);
  for (const flaw of [
    'word-golf, title: The text is missing.',
    'word-golf, edition: The text lacks the blank {number}.',
    'word-golf, close: The game does not fill the blank {panel}.',
    'golf-solitaire, mulligan: This game has no such text.',
  ])
    assert.ok(flaws.includes(flaw), flaws.join('\n'));
});

test("each language's help says which language the words are in", () => {
  for (const lang of LANGUAGES) assert.match(read(lang)['word-golf'].helpLanguage, /\{language\}/);
});

test('the made-up language is whole, marked and half as long again', () => {
  assert.deepEqual(flawsOf(MADE_UP.texts), []);
  const [english, madeUp] = [ENGLISH, MADE_UP.texts].map((table) =>
    textsIn(table)
      .join('')
      .replace(/\{\w+\}/g, ''),
  );
  assert.doesNotMatch(madeUp, /[a-z]/i);
  assert.equal((madeUp.length / english.length).toFixed(1), '1.5');
});

test('every key that the manual promises is there, and none has left its list', () => {
  const page = readFileSync('docs/languages.md', 'utf8');
  for (const [heading, games, released] of [
    ['Both games', GAME_NAMES, 26],
    ['Golf Solitaire', ['golf-solitaire'], 12],
    ['Word Golf', ['word-golf'], 13],
  ]) {
    const [list] = new RegExp(`^- \\*\\*${heading}:[^.]*`, 'm').exec(page);
    const keys = list.match(/(?<=`)\w+(?=`)/g);
    assert.ok(keys.length >= released, heading);
    for (const game of games)
      assert.deepEqual(
        keys.filter((key) => !(key in englishOf(game))),
        [],
      );
  }
});

test('every key that the notes for translators name is there', () => {
  const [notes] = /^### Notes for translators[^]*?^## /m.exec(readFileSync('docs/languages.md', 'utf8'));
  const english = Object.assign({}, ...GAME_NAMES.map(englishOf));
  assert.deepEqual(
    notes.match(/(?<=`)\w+(?=`)/g).filter((key) => !(key in english)),
    [],
  );
});
