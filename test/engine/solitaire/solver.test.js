import assert from 'node:assert/strict';
import { test } from 'node:test';
import { runToEnd } from '../../../src/engine/search.ts';
import { hint } from '../../../src/engine/solitaire/hint.ts';
import { after, cardsLeft, fittingColumns, isOver, layOut, replay } from '../../../src/engine/solitaire/rules.ts';
import { advise } from '../../../src/engine/solitaire/pro.ts';
import { dealFor } from '../../../src/engine/solitaire/dealer.ts';
import { eagerWin, isInReach, solve } from '../../../src/engine/solitaire/solver.ts';
import { SOLVED_DEALS, plainSearch, randomGame } from './tables.js';

const MID_GAMES = Array.from({ length: 120 }, (_, seed) => randomGame(seed, seed % 9));

test('every solved deal gets its known score, by moves that end the game so', () => {
  assert.equal(SOLVED_DEALS.length, 200);
  for (const { cards, deal, fewest } of SOLVED_DEALS) {
    const best = runToEnd(solve(layOut(deal)));
    const end = replay(deal, best.moves);
    assert.deepEqual([best.cardsLeft, cardsLeft(end), isOver(end)], [fewest, fewest, true], cards);
  }
});

test('from mid-game positions, the solver leaves as few cards as a plain search', () => {
  for (const { deal, moves, table } of MID_GAMES) {
    const fewest = plainSearch(table);
    const best = runToEnd(solve(table));
    assert.deepEqual([best.cardsLeft, cardsLeft(replay(deal, [...moves, ...best.moves]))], [fewest, fewest]);
    assert.equal(runToEnd(isInReach(table, fewest)), true);
    if (fewest > 0) assert.equal(runToEnd(isInReach(table, fewest - 1)), false);
  }
});

test('a win that never turns the stock while a card fits is found exactly when there is one', () => {
  const found = SOLVED_DEALS.filter(({ fewest }) => fewest === 0).map(({ deal }) => {
    const table = replay(deal, runToEnd(solve(layOut(deal))).moves.slice(0, 8));
    const wins = runToEnd(eagerWin(table)) !== null;
    assert.equal(wins, plainSearch(table, true) === 0);
    return wins;
  });
  assert.deepEqual(new Set(found), new Set([true, false]));
});

test('every hint keeps the best score, and turns the stock only when each card would cost something', () => {
  for (let { table } of MID_GAMES) {
    const known = new Map();
    const fewest = plainSearch(table, false, known);
    while (!isOver(table)) {
      const move = runToEnd(hint(table));
      const passedOver = move === 'stock' ? fittingColumns(table) : [];
      assert.ok(passedOver.every((column) => plainSearch(after(table, column), false, known) > fewest));
      table = after(table, move);
    }
    assert.deepEqual([cardsLeft(table), runToEnd(hint(table))], [fewest, null]);
  }
});

test("where no win is left, the hint is the pro's move if that keeps the best score", () => {
  let choices = 0;
  for (const { table } of MID_GAMES.filter(({ table }) => fittingColumns(table).length > 1)) {
    const [fewest, pros] = [plainSearch(table), runToEnd(advise(table))];
    if (fewest === 0 || plainSearch(after(table, pros)) > fewest) continue;
    assert.equal(runToEnd(hint(table)), pros);
    choices++;
  }
  assert.ok(choices > 10);
});

test('searches that take turns give the answers that they give alone', () => {
  const start = () => [
    ...SOLVED_DEALS.slice(0, 8).map(({ deal }) => solve(layOut(deal))),
    ...['a', 'b'].map((seed) => dealFor(seed, 'sunday', 'winnable')),
  ];
  const searches = start();
  const answers = [];
  let pauses = 0;
  while (Object.keys(answers).length < searches.length) {
    searches.forEach((search, i) => {
      const { done, value } = search.next();
      if (done) answers[i] ??= value;
      else pauses++;
    });
  }
  assert.ok(pauses > searches.length);
  assert.deepEqual(answers, start().map(runToEnd));
});
