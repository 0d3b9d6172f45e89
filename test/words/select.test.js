import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ENGLISH_WORDS } from '../../src/engine/word-golf/dictionary/english.ts';
import { withIseForms } from '../../tools/words/english/both-spellings.ts';
import { readOwnLists } from '../../tools/words/english/own-lists.ts';
import { selectWords } from '../../tools/words/english/select.ts';
import { repack, wholeList } from './repack.js';

const NO_LISTS = { courseAdded: [], courseExcluded: [], supplement: [], refused: [], withheld: [] };
const SAMPLE = {
  familiar: [['KILL', 'SKILL'], ['KILLER', 'TEE'], ['PUTT']],
  wide: ['KILL', 'KILLER', 'MASHIE', 'TEE'],
  listed: [],
};

test('a mend of the supplement, the refused and the withheld words leaves course words and rarities alone', () => {
  const course = wholeList(ENGLISH_WORDS, 'course');
  const publicLists = {
    familiar: [0, 1, 2].map((rarity) => course.filter((word) => ENGLISH_WORDS.rarityOf(word) === rarity)),
    wide: ['NIBLICK'],
    listed: [],
  };
  const own = { ...readOwnLists(), supplement: [] };
  const mended = repack(
    selectWords(publicLists, {
      ...own,
      supplement: [...own.supplement, 'GOLFSOME', 'GREEN'],
      refused: [...own.refused, 'NIBLICK'],
      withheld: [...own.withheld, 'TABLE'],
    }),
  );
  const lists = (dictionary, word) => ['accepted', 'course', 'everyday'].filter((list) => dictionary.has(word, list));

  assert.deepEqual(lists(ENGLISH_WORDS, 'GOLFSOME'), []);
  assert.deepEqual(lists(mended, 'GOLFSOME'), ['accepted']);
  assert.deepEqual(lists(ENGLISH_WORDS, 'NIBLICK'), ['accepted']);
  assert.deepEqual(lists(mended, 'NIBLICK'), []);
  assert.deepEqual(lists(mended, 'TABLE'), ['accepted', 'course']);
  assert.deepEqual(
    wholeList(mended, 'everyday'),
    wholeList(ENGLISH_WORDS, 'everyday').filter((word) => word !== 'TABLE'),
  );
  assert.deepEqual(wholeList(mended, 'course'), course);
  assert.deepEqual(...[mended, ENGLISH_WORDS].map((lexicon) => course.map((word) => lexicon.rarityOf(word))));
});

test('an excluded stem leaves the course list, stays accepted, and spares words that only contain it', () => {
  const { byRarity } = selectWords(SAMPLE, { ...NO_LISTS, courseExcluded: ['KILL*'] });
  assert.deepEqual(byRarity, [['SKILL'], ['TEE'], ['PUTT'], ['KILL', 'KILLER', 'MASHIE']]);
});

test('a merely listed word is taken only as an inflection of an accepted word that is no course word', () => {
  const listed = ['MASHIES', 'CLEEKS', 'PUTTED', 'BAFFIES', 'BAFFY', 'SPOONS'];
  const own = { ...NO_LISTS, supplement: ['CLEEK', 'SPOON'], refused: ['SPOON'] };
  assert.deepEqual(selectWords({ ...SAMPLE, listed }, own).byRarity[3], ['CLEEK', 'CLEEKS', 'MASHIE', 'MASHIES']);
});

test('a course word cannot be refused', () => {
  assert.throws(() => selectWords(SAMPLE, { ...NO_LISTS, refused: ['TEE'] }), /TEE\. Withhold it instead/);
});

test('only a course word can be withheld', () => {
  assert.throws(() => selectWords(SAMPLE, { ...NO_LISTS, withheld: ['MASHIE'] }), /MASHIE is not a course word/);
});

test('a word in -ize or -yze brings its British form, unless the Z is of its root', () => {
  for (const word of ['TOKENIZE', 'WEAPONIZING', 'MONETIZATION', 'DIALYZED', 'EMPHASIZES']) {
    assert.deepEqual(withIseForms([word]), [word, word.replace('Z', 'S')]);
  }
  const roots = ['SIZE', 'CAPSIZED', 'DOWNSIZING', 'PRIZES', 'SEIZE', 'MAIZE', 'CITIZEN'];
  assert.deepEqual(withIseForms(roots), roots);
});
