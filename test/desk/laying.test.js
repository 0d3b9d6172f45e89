import assert from 'node:assert/strict';
import { test } from 'node:test';
import '../../src/elements/word-golf/rare-english.ts';
import { blankHole, wordsIn } from '../../src/desk/themed/draft.ts';
import { layHole } from '../../src/desk/themed/laying.ts';
import { wordsOf } from '../../src/desk/words/packs.ts';
import { runToEnd } from '../../src/engine/search.ts';

const faultOf = (hole, wind = 'calm') => runToEnd(layHole({ ...blankHole(), ...hole }, wind, 'en')).fault?.text;

test('a chain is read however it is typed or pasted', () => {
  for (const between of ' |,|, |\n|\r\n|\t|\u00a0|->| --> |=>|>|→| ➡️ | - |; |/'.split('|')) {
    const chain = ` ${['Sleigh', 'HAYRIDE', 'éggnog'].join(between)}.\n`;
    assert.deepEqual(wordsIn(chain, wordsOf('en').language), ['SLEIGH', 'HAYRIDE', 'EGGNOG'], JSON.stringify(between));
  }
});

test('a chain that breaks a rule is answered with the word and the reason', () => {
  for (const [chain, answer, wind] of [
    ['holly ivy', /^“IVY” must start with Y, the last letter of HOLLY\.$/],
    ['holly', /^“HOLLY” needs another word/],
    ['ox xylophone', /^“OX” must have at least 3 letters\.$/],
    ['tree e1f', /^“E1F” has something in it that is not a letter/],
    ['<img src=x', /^“<IMG” has something/],
    ['stockings '.repeat(6), /^“STOCKINGS” runs off the course: the chain is 9 letters too/],
    ['holly yule', /^“HOLLY” does not suit the wind: .* use no letter twice/, 'crosswind'],
  ]) {
    assert.match(faultOf({ chain }, wind), answer);
  }
});

test('a hazard or a further word that spoils the hole is named', () => {
  const chain = 'sleigh hayride eggnog';
  for (const [hazards, answer] of [
    [{ water: { from: 4, to: 5 } }, /^“SLEIGH” ends in the water/],
    [{ bunker: { slot: 5, extra: 3 } }, /^“SLEIGH” ends in the bunker/],
    [{ water: { from: 1, to: 2 }, bunker: { slot: 3, extra: 3 } }, /^The water and the bunker are too close/],
    [{ dogleg: { from: 6, to: 9, banned: 'y' } }, /^“HAYRIDE” puts Y in the dogleg, which bans it\.$/],
    [{ break: { slot: 30, letter: 'N' } }, /^The break is off the green/],
  ]) {
    assert.match(faultOf({ chain, hazards }), answer);
  }
  assert.match(faultOf({ chain, extraWords: 'Tiny T1m' }), /^“T1M” must be/);
});
