import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { solitaire } from '../../../src/engine/headless/solitaire.ts';
import { seededRandom, shuffled } from '../../../src/engine/random.ts';
import { runToEnd } from '../../../src/engine/search.ts';
import { hint } from '../../../src/engine/solitaire/hint.ts';
import { advise } from '../../../src/engine/solitaire/pro.ts';
import { review } from '../../../src/engine/solitaire/review.ts';
import { after, cardsLeft, fittingColumns, replay } from '../../../src/engine/solitaire/rules.ts';
import { solve } from '../../../src/engine/solitaire/solver.ts';
import { gameBy } from './tables.js';

const bestFrom = (table) => runToEnd(solve(table)).cardsLeft;
const hinted = (table) => runToEnd(hint(table));
const pro = (table) => runToEnd(advise(table));
const leftmost = (table) => fittingColumns(table)[0] ?? 'stock';
const careless = (random) => (table) =>
  shuffled([...fittingColumns(table), ...(table.stock.length > 0 ? ['stock'] : [])], random)[0];

/** Holds a game's review to every law of the story, and returns its moments. */
function assertOneStory(deal, moves) {
  const { moments } = runToEnd(review(deal, moves));
  const before = (index) => replay(deal, moves.slice(0, index));
  const dealsBest = bestFrom(before(0));
  assert.equal(moments.length === 0, cardsLeft(before(moves.length)) === dealsBest);
  assert.ok(moments.length <= 3);
  for (const [place, { index, best, better, knowable }] of moments.entries()) {
    const table = before(index);
    assert.equal(best, bestFrom(table));
    assert.equal(best === dealsBest, place === 0, 'the move that lost the best score comes first');
    assert.ok(bestFrom(before(index + 1)) > best, 'a move that kept the best score is no mistake');
    assert.equal(knowable, bestFrom(after(table, pro(table))) === best);
    assert.ok(knowable || place === 0, 'only the first moment may be luck');
    const end = better.reduce((from, move) => {
      assert.equal(move, hinted(from));
      return after(from, move);
    }, table);
    assert.equal(bestFrom(end), best, 'the run keeps the best score');
    assert.notEqual(better[0], moves[index]);
    assert.ok(better.at(-1) === 'stock' || fittingColumns(end).length === 0, 'the run is whole');
  }
  return moments;
}

test('whoever plays whatever deal, the review agrees with the solver, the hints and the pro', () => {
  const players = fc.constantFrom('hinted', 'pro', 'leftmost', 'careless');
  const seen = new Set();
  const game = fc.property(fc.nat(), fc.constantFrom('winnable', 'random'), players, (seed, shuffle, favourite) => {
    const deal = solitaire.deal({ seed: `story ${seed}`, shuffle });
    const random = seededRandom(`${seed}`);
    const all = { hinted, pro, leftmost, careless: careless(random) };
    const moves = gameBy((table) => (random(8) > 0 ? all[favourite] : all.careless)(table), deal);
    const moments = assertOneStory(deal, moves);
    seen.add(`${moments.length} moments`);
    for (const { knowable, best } of moments) seen.add(knowable ? 'known' : 'luck').add(best ? 'score' : 'win');
  });
  fc.assert(game, { seed: 21, numRuns: 40 });
  assert.equal([...seen].sort().join(), '0 moments,1 moments,2 moments,3 moments,known,luck,score,win');
});

test('a game of hints has no moment', () => {
  const deal = solitaire.deal({ seed: '2026-12-28' });
  assert.deepEqual(solitaire.review(deal, gameBy(hinted, deal)).moments, []);
});

for (const [seed, index] of [
  ['2026-12-26', 17],
  ['2026-12-27', 25],
]) {
  test(`on ${seed}, the leftmost card loses the win at move ${index + 1}, and the headless review says so`, () => {
    const deal = solitaire.deal({ seed });
    const moves = gameBy(leftmost, deal);
    const [{ better }] = assertOneStory(deal, moves);
    const { moments, ...rest } = solitaire.review(deal, moves);
    assert.deepEqual([moments[0], Object.keys(rest)], [{ index, better }, ['proCardsLeft', 'skill']]);
    assert.equal(solitaire.solve(deal, [...moves.slice(0, index), ...better]).cardsLeft, 0);
  });
}
