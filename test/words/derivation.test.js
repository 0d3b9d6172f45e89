import assert from 'node:assert/strict';
import { test } from 'node:test';
import { isInflectionOf, isMadeFrom } from '../../tools/words/english/derivation.ts';
import { looksMisspelt } from '../../tools/words/english/slips.ts';

const words = (text) => text.toUpperCase().split(' ');
const ROOTS = new Set(words('bone trip van pool dry pen insulate pass age go'));

test('a word is made from its roots by a prefix, a suffix or joining two', () => {
  for (const word of words('debone boneless bonable trippy drily vanpool')) assert.ok(isMadeFrom(word, ROOTS), word);
});

test('a word that splits by chance is not made from its parts', () => {
  for (const word of words('peninsulate passage ungo vanpol bones')) assert.ok(!isMadeFrom(word, ROOTS), word);
});

test('an inflection may drop an E, double a letter or turn Y into I', () => {
  const candidates = words('boning tripped dries vans boneless vanpools');
  assert.deepEqual(
    candidates.filter((word) => isInflectionOf(word, ROOTS)),
    words('boning tripped dries vans'),
  );
});

test('a slip of a vowel, a double letter or a swap looks like a misspelling, and another start or end does not', () => {
  const known = new Set(words('separate occurred canister receive argument mathematics retagged'));
  for (const word of words('seperate occured cannister recieve arguement mathmatics')) {
    assert.ok(looksMisspelt(word, known), word);
  }
  for (const word of words('separate detagged retagger separates')) assert.ok(!looksMisspelt(word, known), word);
});
