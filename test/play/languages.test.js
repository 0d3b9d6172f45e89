// Word Golf's puzzles are told apart by the language of their words.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readChallenge, writeChallenge } from '../../src/play/challenge.ts';
import { linkTo, readLink } from '../../src/play/links.ts';
import { addressOf, barTo, select } from '../../src/play/programme.ts';
import { readSettings } from '../../src/play/settings.ts';
import { keyOf, nameOf } from '../../src/scorecard/puzzle-name.ts';

const DAY = '2026-03-05';
const listing = (words, own = null) => ({
  game: 'word-golf',
  settings: readSettings({ words }),
  own,
  schedule: new Map(),
});
const daily = (words) => addressOf(listing(words), DAY);

test('`words` is a language tag in any case, and a slip is never taken for English', () => {
  const read = (words) => readSettings({ words });
  for (const given of ['es', ' ES ', '“es”', 'es-MX', 'es_419']) assert.equal(read(given).words, 'es');
  for (const given of [undefined, '', 'en', 'en-GB']) assert.deepEqual(read(given), readSettings({}));
  for (const given of ['spanish', '../es', 'e', {}]) {
    assert.deepEqual([read(given).words, read(given).problems.map(({ source }) => source)], ['und', ['words']]);
  }
});

test('a key names any language but English, and reads back', () => {
  const names = [daily('en'), daily('es'), select(listing('fr', { digest: 'abc' }), null).name];
  const keys = [`golf-games:word:thu:${DAY}`, `golf-games:word-es:thu:${DAY}`, 'golf-games:word-fr:own:abc'];
  assert.deepEqual(names.map(keyOf), keys);
  assert.deepEqual(keys.map(nameOf), names);
  for (const name of ['word-en', 'solitaire-es']) assert.equal(nameOf(`golf-games:${name}:thu:${DAY}`), null);
});

test('a link names any language but English, through a messenger too', () => {
  const link = (words, page = 'https://a.example/') => linkTo(page, 'word-golf', daily(words));
  assert.equal(link('en'), `https://a.example/#word-golf=${DAY}&weekday=thursday`);
  assert.equal(link('es'), `https://a.example/#word-golf=${DAY}&words=es&weekday=thursday`);
  assert.equal(link('en', link('es')), link('en'));
  for (const fragment of [`#word-golf=${DAY}&words=es).`, `#word-golf%3D${DAY}%26words%3DES`]) {
    assert.equal(readLink(fragment, 'word-golf').words, 'es');
  }
});

test("another language's puzzle is not an element's business, begun or not", () => {
  for (const begun of [true, false]) {
    assert.equal(barTo(listing('es'), daily('es'), 0, begun), null);
    assert.equal(barTo(listing('es'), daily('en'), 0, begun), 'foreign');
    assert.equal(barTo(listing('en'), daily('fr'), 0, begun), 'foreign');
  }
});

test("a challenge holds any alphabet's letters, and is good for its own language alone", () => {
  const challenge = { actions: 'AÑO OTOÑO > ! > ÑÑ ÖL', help: { hints: 1, takeBacks: 2 }, mark: 77 };
  const code = writeChallenge(keyOf(daily('es')), challenge);
  assert.match(code, /^[a-z\d]+$/i);
  assert.deepEqual(readChallenge(keyOf(daily('es')), code), challenge);
  assert.equal(readChallenge(keyOf(daily('en')), code), null);
});
