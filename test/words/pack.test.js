import fc from 'fast-check';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readPack } from '../../tools/words/packing/files.ts';
import { packWords } from '../../tools/words/packing/pack.ts';
import { repack, wholeList } from './repack.js';

/** As many letters as an alphabet may have. */
const LANGUAGE = { ...readPack('en').language, alphabet: 'AÄÅBCDEFGHIJKLMNÑOÖPQRSTUÜVWXYZŽ' };
const ALPHABET = [...LANGUAGE.alphabet];

function assertRoundTrip(byRarity) {
  const lexicon = repack({ byRarity, withheld: [] }, LANGUAGE);
  assert.deepEqual(wholeList(lexicon, 'accepted'), byRarity.flat().sort());
  assert.deepEqual(wholeList(lexicon, 'course'), byRarity.slice(0, 3).flat().sort());
  byRarity.forEach((words, rarity) => words.forEach((word) => assert.equal(lexicon.rarityOf(word), rarity)));
  for (const word of byRarity[3]) assert.ok(lexicon.has(word, 'accepted'), word);
}

test('any words come back from packing, each with its rarity', () => {
  const spelt = (letters, maxLength) => fc.string({ unit: fc.constantFrom(...letters), minLength: 1, maxLength });
  const family = fc.record({
    stem: fc.oneof(spelt('ABÑZ', 6), spelt(ALPHABET, 12)),
    endings: fc.subarray(['', 'S', 'ED', 'ING'], { minLength: 1 }),
    rarity: fc.nat(3),
  });
  fc.assert(
    fc.property(fc.array(family, { maxLength: 400, size: 'max' }), (families) => {
      const rarities = new Map(
        families.flatMap(({ stem, endings, rarity }) => endings.map((end) => [stem + end, rarity])),
      );
      const words = [...rarities.keys()].sort();
      assertRoundTrip([0, 1, 2, 3].map((rarity) => words.filter((word) => rarities.get(word) === rarity)));
    }),
    { seed: 1, numRuns: 25 },
  );
});

test('a letter with many words is cut into pieces, and none is lost at a cut', () => {
  const stems = ALPHABET.flatMap((second) => ALPHABET.map((third) => `S${second}${third}`));
  const endings = ['', 'A', 'AS', 'E', 'ED', 'ER', 'ES', 'S'];
  const words = ['S', ...stems.flatMap((stem) => endings.map((end) => stem + end))];
  const byRarity = [0, 1, 2, 3].map((rarity) => words.filter((_, index) => index % 4 === rarity));
  assertRoundTrip(byRarity);
  assert.equal(Object.keys(packWords(LANGUAGE, { byRarity, withheld: [] }).rare.pieces).length, 3);
});

test('an empty dictionary comes back empty', () => assertRoundTrip([[], [], [], []]));

test('a very long word comes back whole', () =>
  assertRoundTrip([['AB', 'B'.repeat(120), 'BC'], [], [], ['A'.repeat(120)]]));
