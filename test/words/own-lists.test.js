import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ENGLISH_WORDS } from '../../src/engine/word-golf/dictionary/english.ts';
import { parseList, readOwnLists } from '../../tools/words/english/own-lists.ts';
import { matcher } from '../../tools/words/matcher.ts';
import { wholeList } from './repack.js';

const own = readOwnLists();

test('a list is words parted by any space, with comments after #', () => {
  assert.deepEqual(parseList('# clubs\r\nwood  iron # not putter\n\twedge*', 'clubs.txt'), ['WOOD', 'IRON', 'WEDGE*']);
});

test('a mark after a slash adds the regular inflections', () => {
  const forms = (entry) => parseList(entry, 'forms.txt').join(' ');
  assert.equal(forms('tee/s inbox/s caddy/s bogey/s'), 'TEE TEES INBOX INBOXES CADDY CADDIES BOGEY BOGEYS');
  assert.equal(forms('vape/v gamify/v'), 'VAPE VAPES VAPED VAPING GAMIFY GAMIFIES GAMIFIED GAMIFYING');
  assert.equal(forms('tee/v vlog/vv'), 'TEE TEES TEED TEEING VLOG VLOGS VLOGGED VLOGGING');
  assert.equal(forms('hangry/a'), 'HANGRY HANGRIER HANGRIEST');
});

test('an entry that is no word is refused with its file', () => {
  for (const entry of ['e-mail', "don't", 'tee/x', 'te*e', 'café']) {
    assert.throws(() => parseList(`tee ${entry}`, 'bad.txt'), /en\/bad\.txt: cannot read the entry/);
  }
});

test('the packed dictionary accepts the whole supplement and nothing on the refused list', () => {
  assert.deepEqual(
    own.supplement.filter((word) => !ENGLISH_WORDS.has(word, 'accepted')),
    [],
  );
  assert.deepEqual(
    own.refused.filter((word) => ENGLISH_WORDS.has(word, 'accepted')),
    [],
  );
});

test('the everyday words are the course words less the withheld ones', () => {
  const expected = wholeList(ENGLISH_WORDS, 'course').filter((word) => !own.withheld.includes(word));
  assert.deepEqual(wholeList(ENGLISH_WORDS, 'everyday'), expected);
});

test('no course word is on a list of exclusions', () => {
  assert.deepEqual(wholeList(ENGLISH_WORDS, 'course').filter(matcher(own.courseExcluded)), []);
});
