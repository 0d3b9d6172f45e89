import assert from 'node:assert/strict';
import { test } from 'node:test';
import { runToEnd } from '../../src/engine/search.ts';
import { ENGLISH_WORDS } from '../../src/engine/word-golf/dictionary/english.ts';
import { Play } from '../../src/play/play.ts';
import { solitaireGame } from '../../src/play/solitaire/game.ts';
import { HINTED_START, HINTED_WORD, wordGolfIn } from '../../src/play/word-golf/game.ts';
import { Store } from '../../src/scorecard/store.ts';
import { daily } from '../support/records.js';
import { Origin } from '../support/tabs.js';

const UTC = (time) => new Date(time).toISOString().slice(0, 10);
const DAY = '2026-03-02';
const HOLE = { par: 3, tee: 'T', green: { from: 7, to: 9, letter: 'T' }, cup: { slot: 11, letter: 'M' } };

/** A game whose every action is followed by a reload. */
function begin(game, puzzle) {
  const origin = new Origin();
  const name = daily(DAY, game.name);
  const load = () => new Play(game, new Store(origin.openTab(), true), { address: name, name, day: DAY }, puzzle);
  const act = (action) => load().act(action, { now: Date.parse(DAY), zone: UTC, followsDays: true });
  return { load, act };
}

const solitaire = () => begin(solitaireGame, runToEnd(solitaireGame.generate(daily(DAY))));
const wordGolf = () => begin(wordGolfIn(ENGLISH_WORDS), { wind: 'calm', holes: [HOLE, HOLE] });
const STOCK = { kind: 'move', move: 'stock' };
const word = (word) => ({ kind: 'word', word });

test('an undo counts once however far it goes, and there is none at the deal', () => {
  const { load, act } = solitaire();
  assert.equal(act({ kind: 'undo', kept: 0 }), false);
  [STOCK, STOCK, STOCK, { kind: 'undo', kept: 1 }].forEach(act);
  assert.deepEqual([load().attempt.actions, solitaireGame.helpIn(load().attempt)], ['s', { hints: 0, takeBacks: 1 }]);
});

test('a move that the rules refuse changes nothing', () => {
  const { load, act } = solitaire();
  for (let turn = 0; turn < 15; turn++) act(STOCK);
  const { attempt, position } = load();
  const misfit = [0, 1, 2, 3, 4, 5, 6].find((move) => !solitaireGame.replay(load().puzzle, attempt.actions + move));
  assert.equal(act({ kind: 'move', move: misfit }), false);
  assert.deepEqual([load().attempt, load().position], [attempt, position]);
});

test("solitaire's hint outlasts a reload, and counts once for each position", () => {
  const { load, act } = solitaire();
  assert.deepEqual([{ kind: 'hint' }, { kind: 'hint' }].map(act), [true, false]);
  assert.deepEqual([load().attempt.hinted, load().started], [1, false]);
  act(STOCK);
  assert.equal(load().attempt.hinted, 0);
  act({ kind: 'hint' });
  assert.equal(solitaireGame.helpIn(load().attempt).hints, 2);
});

test("Word Golf's hint outlasts a reload, and counts only when it tells more", () => {
  const { load, act } = wordGolf();
  const hint = (whole) => [act({ kind: 'hint', whole }), load().attempt.hinted, load().attempt.hints];
  assert.deepEqual(hint(false), [true, HINTED_START, 1]);
  assert.deepEqual(hint(false), [false, HINTED_START, 1]);
  assert.deepEqual(hint(true), [true, HINTED_WORD, 2]);
  assert.deepEqual(hint(true), [false, HINTED_WORD, 2]);
  act(word('TIGER'));
  assert.deepEqual([load().attempt.hinted, load().attempt.hints], [0, 2]);
});

test('a mulligan takes back words of the hole in play, and counts on that hole', () => {
  const { load, act } = wordGolf();
  [{ kind: 'concede' }, { kind: 'next-hole' }].forEach(act);
  assert.equal(act({ kind: 'mulligan', kept: 0 }), false);
  [word('TIGER'), word('ROAST'), { kind: 'mulligan', kept: 0 }].forEach(act);
  assert.deepEqual([load().attempt.actions, load().attempt.counters], ['! >', [0, 1]]);
});

test('a closed hole takes only Next hole, an open one anything but, and a finished round nothing', () => {
  const { load, act } = wordGolf();
  const all = [word('TIGER'), { kind: 'mulligan', kept: 0 }, { kind: 'hint', whole: true }, { kind: 'concede' }];
  assert.deepEqual([{ kind: 'next-hole' }, word('TIGRE'), word('ROAST')].map(act), [false, false, false]);
  ['TIGER', 'ROAST', 'TEAM'].map(word).forEach(act);
  assert.deepEqual(all.map(act), [false, false, false, false]);
  assert.deepEqual([{ kind: 'next-hole' }, { kind: 'concede' }, { kind: 'next-hole' }].map(act), [true, true, false]);
  assert.deepEqual(load().record.first.score, [11, 3, 3, 0, 3, 8, 0]);
});
