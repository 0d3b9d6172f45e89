import assert from 'node:assert/strict';
import { test } from 'node:test';
import { solitaire } from '../../../src/engine/headless/solitaire.ts';
import { seededRandom, shuffled } from '../../../src/engine/random.ts';
import { runToEnd } from '../../../src/engine/search.ts';
import { DECK, rankOf } from '../../../src/engine/solitaire/cards.ts';
import { advise, proCardsLeft } from '../../../src/engine/solitaire/pro.ts';
import { review } from '../../../src/engine/solitaire/review.ts';
import { after, cardsLeft, fittingColumns, isOver, layOut, replay } from '../../../src/engine/solitaire/rules.ts';
import { weigh } from '../../../src/engine/solitaire/skill.ts';
import { SOLVED_DEALS, gameBy, plainSearch, randomGame } from './tables.js';

const DAILIES = Array.from({ length: 28 }, (_, i) => solitaire.deal({ seed: `2027-02-${i + 1}` }));

const pro = (table) => runToEnd(advise(table));
const casual = (random) => (table) => shuffled(fittingColumns(table), random)[0] ?? 'stock';

function withUnturnedShuffled(deal, moves, seed) {
  const turned = moves.filter((move) => move === 'stock').length;
  return {
    ...deal,
    stock: [...deal.stock.slice(0, turned), ...shuffled(deal.stock.slice(turned), seededRandom(seed))],
  };
}

test("the pro's move does not depend on the order of the unturned stock", () => {
  let choices = 0;
  for (let seed = 0; seed < 30; seed++) {
    const { deal, moves } = randomGame(seed);
    for (const played of moves.map((_, i) => moves.slice(0, i))) {
      if (fittingColumns(replay(deal, played)).length < 2) continue;
      const other = withUnturnedShuffled(deal, played, `${choices++}`);
      assert.equal(solitaire.advise(other, played), solitaire.advise(deal, played));
    }
  }
  assert.ok(choices > 200);
});

test("following the advice gives the pro's score, a skill of 99, and nothing to blame but luck", () => {
  for (const deal of [...DAILIES, ...SOLVED_DEALS.slice(0, 20).map((solved) => solved.deal)]) {
    const moves = gameBy(pro, deal);
    const { cardsLeft } = solitaire.replay(deal, moves);
    const { skill, moments } = runToEnd(review(deal, moves));
    assert.deepEqual(
      [runToEnd(proCardsLeft(deal)), skill, moments.filter(({ knowable }) => knowable)],
      [cardsLeft, 99, []],
    );
    assert.equal(solitaire.advise(deal, moves), null);
  }
});

test('once the stock is spent, the pro leaves the fewest cards that can be left', () => {
  for (let seed = 0; seed < 200; seed++) {
    let { table } = randomGame(seed, 0);
    const fewest = plainSearch(table);
    while (!isOver(table)) table = after(table, pro(table));
    assert.equal(cardsLeft(table), fewest);
  }
});

test('a deal with a great many runs is played in slices, like any other', () => {
  const byRank = DECK.toSorted((a, b) => rankOf(a) - rankOf(b));
  const columns = [0, 1, 2, 3, 4, 5, 6].map((column) => [4, 3, 2, 1, 0].map((row) => byRank[12 + 7 * row + column]));
  const [waste, ...stock] = byRank.filter((card) => !columns.flat().includes(card));
  assert.ok([...proCardsLeft({ columns, waste, stock })].length > 100);
});

test('skill weighs the choices, whatever cards were still to come', () => {
  for (let seed = 0; seed < 20; seed++) {
    const { deal, moves } = randomGame(seed, 8);
    assert.deepEqual(runToEnd(weigh(withUnturnedShuffled(deal, moves, 'a'), moves)), runToEnd(weigh(deal, moves)));
  }
});

test("the casual player's mean skill is under 70, and only turning the stock is far worse", () => {
  const meanSkill = (player) =>
    DAILIES.reduce((sum, deal) => sum + runToEnd(weigh(deal, gameBy(player, deal))).skill, 0) / DAILIES.length;
  const skill = meanSkill(casual(seededRandom('casual')));
  assert.ok(skill > 40 && skill < 70, `${skill}`);
  assert.ok(meanSkill((table) => (table.stock.length > 0 ? 'stock' : fittingColumns(table)[0])) < 30);
});

test('the stock is kind when the cards that start long runs come first, and unkind when they come last', () => {
  const longest = (table) => Math.max(0, ...fittingColumns(table).map((move) => 1 + longest(after(table, move))));
  for (const deal of DAILIES.slice(0, 7)) {
    const runOn = (card) => longest(layOut({ ...deal, waste: card }));
    const best = deal.stock.toSorted((a, b) => runOn(b) - runOn(a));
    if (runOn(best[0]) < 5) continue;
    const verdict = (stock) => runToEnd(weigh({ ...deal, stock }, Array(6).fill('stock'))).stock;
    assert.deepEqual([verdict(best), verdict(best.toReversed())], ['kind', 'unkind']);
    assert.equal(runToEnd(weigh(deal, [])).stock, 'fair');
    return;
  }
  assert.fail('No deal has a long first run.');
});

test('advice and reviews refuse moves that the rules refuse', () => {
  const turns = Array(17).fill('stock');
  for (const call of [solitaire.advise, solitaire.review]) {
    assert.throws(() => call(DAILIES[0], turns), { index: 16 });
    assert.throws(() => call(DAILIES[0], [7]), /moves/);
    assert.throws(() => call({}, []), /deal/);
  }
});
