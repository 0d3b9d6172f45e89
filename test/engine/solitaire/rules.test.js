import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { DECK, RANKS } from '../../../src/engine/solitaire/cards.ts';
import { after, cardsLeft, isOver, layOut, refusalOf, replay } from '../../../src/engine/solitaire/rules.ts';
import { SOLVED_DEALS, randomGame } from './tables.js';

/** A table whose first column shows `card`, with the other columns empty. */
const showing = (card, waste, stock = ['9C']) => ({ columns: [[card], [], [], [], [], [], []], waste: [waste], stock });
const takenBy = (waste) => [...RANKS].filter((rank) => !refusalOf(showing(`${rank}H`, waste), 0)).join('');

test('a deal is seven columns of five, one card on the waste and sixteen in the stock', () => {
  const { columns, waste, stock } = layOut(SOLVED_DEALS[0].deal);
  assert.deepEqual(columns[0], ['QH', '6D', 'TH', '5H', '4H']);
  assert.deepEqual([columns.map((column) => column.length).join(''), waste, stock.length], ['5555555', ['KS'], 16]);
});

test('a card goes on the rank above or below, whatever the suits', () => {
  assert.deepEqual(['7S', '7H', '2D', 'QC'].map(takenBy), ['68', '68', 'A3', 'JK']);
  assert.equal(refusalOf(showing('7H', '7S'), 0), 'not-adjacent');
});

test('ace and king do not connect', () => assert.equal(takenBy('AS'), '2'));

test('nothing goes on a king, whether it opened the game, was turned or was played', () => {
  const queenUnderKing = { ...showing('QH', 'QS'), columns: [['QH', 'KD'], [], [], [], [], [], []] };
  for (const table of [
    showing('QH', 'KS'),
    after(showing('QH', '2S', ['KS', '9C']), 'stock'),
    after(queenUnderKing, 0),
  ]) {
    assert.equal(refusalOf(table, 0), 'on-king');
  }
  assert.equal(takenBy('KS'), '');
});

test('only the uncovered card of a column is played', () => {
  const table = { ...showing('8H', '7S'), columns: [['8H', '2D'], [], [], [], [], [], []] };
  assert.deepEqual([refusalOf(table, 0), refusalOf(table, 1)], ['not-adjacent', 'empty-column']);
});

test('the stock may be turned while a card fits, and is gone through once', () => {
  const table = showing('8H', '7S');
  assert.equal(refusalOf(table, 'stock'), null);
  assert.deepEqual(after(table, 'stock').waste, ['7S', '9C']);
  assert.equal(refusalOf(after(table, 'stock'), 'stock'), 'empty-stock');
});

test('empty columns win, whatever is left in the stock', () => {
  const won = after(showing('8H', '7S'), 0);
  assert.deepEqual([cardsLeft(won), isOver(won), refusalOf(won, 'stock')], [0, true, 'finished']);
});

test('with the stock empty, the game ends when no card fits', () => {
  assert.deepEqual([isOver(showing('8H', '7S', [])), isOver(showing('2H', '7S', []))], [false, true]);
});

test('a replay stops at the first refused move', () => {
  assert.deepEqual(replay(SOLVED_DEALS[0].deal, ['stock', 0, 'stock']), { code: 'not-adjacent', index: 1 });
});

test('undoing to any move gives the table as it was then, with every card in one place', () => {
  const property = fc.property(fc.nat(), fc.nat(), (seed, back) => {
    const { deal, moves, table } = randomGame(seed);
    const kept = back % (moves.length + 1);
    const undone = replay(deal, moves.slice(0, kept));
    assert.deepEqual([...undone.columns.flat(), ...undone.waste, ...undone.stock].sort(), [...DECK].sort());
    assert.equal(undone.waste.length, kept + 1);
    assert.deepEqual(moves.slice(kept).reduce(after, undone), table);
  });
  fc.assert(property, { seed: 1 });
});
