import fc from 'fast-check';
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { test } from 'node:test';
import { ENGLISH_WORDS } from '../../../src/engine/word-golf/dictionary/english.ts';
import { Lexicon } from '../../../src/engine/word-golf/dictionary/lexicon.ts';
import { readPack } from '../../../tools/words/packing/files.ts';

const ALPHABET = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
const LISTS = ['accepted', 'everyday', 'course'];

const whole = (list) => ALPHABET.flatMap((letter) => ENGLISH_WORDS.wordsFrom(letter, list));
const split = (text) => text.toUpperCase().split(/\s+/);
const assertAllIn = (list, text) =>
  assert.deepEqual(
    split(text).filter((word) => !ENGLISH_WORDS.has(word, list)),
    [],
  );
const assertNoneIn = (list, text) =>
  assert.deepEqual(
    split(text).filter((word) => ENGLISH_WORDS.has(word, list)),
    [],
  );

// A failure here means that published puzzles have moved. Mend the cause, never the digest.
test('the course words and their rarities never change', () => {
  const text = whole('course')
    .map((word) => word + ENGLISH_WORDS.rarityOf(word))
    .join();
  assert.equal(
    createHash('sha256').update(text).digest('hex'),
    '58c97cc001264d95a67fae6d44571d079a718f7c4a76b10f8877982a3faf8e52',
  );
});

test('at least 175,000 words are accepted', () => assert.ok(whole('accepted').length >= 175_000));

test('every list is in capitals, in order and without repeats, each word under its initial', () => {
  for (const list of LISTS) {
    for (const letter of ALPHABET) {
      const form = new RegExp(`^${letter}[A-Z]+$`);
      const strays = ENGLISH_WORDS.wordsFrom(letter, list).filter(
        (word, i, words) => !form.test(word) || word <= (words[i - 1] ?? ''),
      );
      assert.deepEqual(strays, []);
    }
  }
});

test('looking a word up agrees with the lists, and so does its rarity', () => {
  const accepted = whole('accepted');
  for (const list of LISTS)
    assert.deepEqual(
      accepted.filter((word) => ENGLISH_WORDS.has(word, list)),
      whole(list),
    );
  assert.deepEqual(
    accepted.filter((word) => ENGLISH_WORDS.rarityOf(word) < 3),
    whole('course'),
  );
});

test('commoner words have a lower rarity', () => {
  assert.deepEqual(
    split('house lemon walrus niblick zzzq').map((word) => ENGLISH_WORDS.rarityOf(word)),
    [0, 1, 2, 3, 3],
  );
});

test('any other text is no word', () => {
  const accepted = new Set(whole('accepted'));
  fc.assert(
    fc.property(fc.oneof(fc.string({ unit: 'binary' }), fc.stringMatching(/^[A-Z]{0,5}$/)), (text) => {
      assert.equal(ENGLISH_WORDS.has(text, 'accepted'), accepted.has(text));
    }),
    { seed: 1, numRuns: 2000 },
  );
  for (const text of ['', 'A', 'table', 'TABLE ', 'TAB LE', '__proto__', 'ÉTÉ', 'T'.repeat(10_000)]) {
    for (const list of LISTS) assert.equal(ENGLISH_WORDS.has(text, list), false);
  }
});

test('only a capital letter has words', () => {
  for (const text of ['', 'a', 'AB', '[', '@', 'É']) assert.deepEqual(ENGLISH_WORDS.wordsFrom(text, 'accepted'), []);
});

test('British and American spellings are accepted alike, and neither is everyday', () => {
  const spellings = `colour color neighbourly neighborly realising realizing organisations organizations analysed
    analyzed travelled traveled marvellous marvelous centre center manoeuvre maneuver defence defense paediatric
    pediatric grey gray pyjamas pajamas aluminium aluminum sceptic skeptic weaponised weaponized plough plow`;
  assertAllIn('accepted', spellings);
  assertNoneIn('everyday', spellings);
});

test('very long, clipped and recent words are accepted', () => {
  assertAllIn('accepted', 'antidisestablishmentarianism incomprehensibilities counterrevolutionaries');
  assertAllIn('accepted', 'admin app carbs celeb decaf intro maths merch prep sync tech uni veg');
  assertAllIn('accepted', 'selfies vaping doomscrolled halloumi paywalls pickleball staycation unfriended vlogging');
});

test('food, informal words, closed compounds and plain derivatives are accepted', () => {
  assertAllIn('accepted', 'beignet rotini adobo fava camo boho trippy doofus morph');
  assertAllIn('accepted', 'daylily packrat tailfin vanpool deboned nonlocal cochair mentorships');
  // No supplement has these: the vote among the public lists brings them.
  assertAllIn('accepted', 'armlike recoated peapods multiunion shawlless');
});

test('misspellings, names and abbreviations are refused', () => {
  assertNoneIn('accepted', 'recieve seperate definately occured accomodate wierd untill alot accidently miniscule');
  assertNoneIn('accepted', 'london monday january english german italian sarah shakespeare microsoft christmas');
  assertNoneIn('accepted', 'etc asap dept govt mph kg km cs kb tv html xiv dont');
});

test('the two-letter words of word games are accepted, and only the best known are course words', () => {
  assertAllIn('accepted', 'aa ax ed ex hm ok oy qi um xi yo za');
  assert.deepEqual(
    whole('course').filter((word) => word.length === 2),
    split('ad ah am an as at be by do go he hi if in is it me my no of oh on or ox so to up us we'),
  );
});

test('a word that would embarrass a family newspaper can be played but is never shown', () => {
  const unfit = `bastards bitching crap raped sexy nipples orgy murdered killers suicide tortured corpse heroin stoned
    retarded cripple spastic moron idiots lunatic slut queer midget slaves vomiting`;
  assertAllIn('accepted', unfit);
  assertNoneIn('course', unfit);
});

test('an innocent word is not lost for containing an unfit one', () => {
  assertAllIn('course', 'skill grape scrape class assess cocktail peacock hello deadline therapist analysis fondly');
});

test('jargon and forced inflections are not course words', () => {
  assertNoneIn('course', 'concatenate subroutine beeves solider livest hes wilier automobiled qua');
});

test('course words are known at once, and no other word is refused before the rare words have come', () => {
  const arrived = [];
  const lexicon = new Lexicon(readPack('en'), () => arrived[0]);
  assert.equal(lexicon.hasRareWords, false);
  assert.equal(lexicon.has('TABLE', 'accepted'), true);
  assert.equal(lexicon.has('NIBLICK', 'everyday'), false);
  assert.ok(lexicon.wordsFrom('T', 'everyday').includes('TABLE'));
  for (const text of ['NIBLICK', 'NIBLIK']) assert.throws(() => lexicon.has(text, 'accepted'), /rare words/);
  assert.throws(() => lexicon.wordsFrom('N', 'accepted'), /rare words/);

  arrived.push(readPack('en-rare').rare);
  assert.equal(lexicon.has('NIBLICK', 'accepted'), true);
  assert.equal(lexicon.has('NIBLIK', 'accepted'), false);
});
