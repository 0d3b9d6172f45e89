import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { RuleError, solitaire, wordGolf } from '../../dist/headless.js';

const { holes, cases } = JSON.parse(readFileSync('test/fixtures/word-golf.json', 'utf8'));
const refusal = (code, index) => (error) => error instanceof RuleError && error.code === code && error.index === index;

test('every worked example replays through the built script, in any case', () => {
  assert.ok(cases.length > 40);
  for (const { rule, hole, wind, words, ball, refused } of cases) {
    const replay = () =>
      wordGolf.replay(
        holes[hole],
        wind,
        words.map((word) => ` ${word.toLowerCase()}`),
      );
    if (refused) assert.throws(replay, refusal(refused, words.length - 1), rule);
    else assert.deepEqual(replay(), ball, rule);
  }
});

test('options are read as the attributes are', () => {
  const deal = solitaire.deal({ seed: '2026-03-05' });
  assert.deepEqual(solitaire.deal({ seed: 'March 5, 2026', weekday: 4, shuffle: ' Winnable' }), deal);
  assert.notDeepEqual(solitaire.deal({ seed: '2026-03-05', weekday: 0 }), deal);
  assert.deepEqual(
    wordGolf.course({ seed: ' SPRING', weekday: '' }),
    wordGolf.course({ seed: 'spring', weekday: 'Wed' }),
  );
});

test('solving goes on from the moves or words played', () => {
  const deal = solitaire.deal({ seed: 'spring' });
  const { cardsLeft, moves } = solitaire.solve(deal, ['stock', 'stock']);
  assert.equal(solitaire.replay(deal, ['stock', 'stock', ...moves]).cardsLeft, cardsLeft);
  const rest = wordGolf.solve(holes.plain, 'calm', { played: ['table'] });
  assert.equal(wordGolf.replay(holes.plain, 'calm', ['table', ...rest]).lie, 'holed');
});

test('a refused move names its rule and its place in the list', () => {
  const deal = solitaire.deal({ seed: 'spring' });
  const { moves } = solitaire.solve(deal);
  assert.throws(() => solitaire.replay(deal, [...moves, 'stock']), refusal('finished', moves.length));
});

test('case, spaces and accents do not matter to a word', () => {
  assert.deepEqual(
    [' Café ', 'naïve', 'ıdea', 'İDEA', 'ta ble', '', null].map((word) => wordGolf.isWord(word)),
    [true, true, true, true, false, false, false],
  );
  assert.deepEqual(
    ['table', 'colour'].map((word) => wordGolf.isWord(word, 'everyday')),
    [true, false],
  );
});

test('a malformed argument is a TypeError that names it', () => {
  const deal = solitaire.deal({ seed: 'spring' });
  const calls = {
    seed: () => solitaire.deal({}),
    weekday: () => wordGolf.course({ seed: 'a', weekday: 9 }),
    shuffle: () => solitaire.deal({ seed: 'a', shuffle: 'easy' }),
    deal: () => solitaire.solve({ ...deal, waste: deal.stock[0] }),
    moves: () => solitaire.replay(deal, [7]),
    hole: () => wordGolf.replay({ ...holes.plain, tee: '' }, 'calm', []),
    wind: () => wordGolf.solve(holes.plain, 'gale'),
    words: () => wordGolf.replay(holes.plain, 'calm', [5]),
    vocabulary: () => wordGolf.isWord('table', 'course'),
  };
  for (const [name, call] of Object.entries(calls))
    assert.throws(call, { name: 'TypeError', message: new RegExp(`^${name}: `) });
});
