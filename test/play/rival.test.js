import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fittingColumns } from '../../src/engine/solitaire/rules.ts';
import { writeChallenge } from '../../src/play/challenge.ts';
import { codeToSend, gameToSend, ownSide, verdictOn } from '../../src/play/rival.ts';
import { keyOf } from '../../src/scorecard/puzzle-name.ts';
import { deleteAll } from '../../src/scorecard/transfer.ts';
import { Origin } from '../support/tabs.js';
import { TODAY, actionsIn, bestMoves, finish, open, play, seedIn, set, world } from './sessions.js';

const linkTo = (session, code) => `#golf-solitaire=${seedIn(session)}&shuffle=random&beat=${code}`;
const linkFrom = (session) => linkTo(session, codeToSend(session.play));
const verdictIn = (session) => verdictOn(ownSide(session.play), session.rival);

/** A reader in a browser of their own. */
function friend(hash, attributes) {
  world.origin = new Origin();
  return open(attributes, { hash });
}

function finishBadly(session) {
  play(session, 's'.repeat(16));
  while (!session.play.attempt.over) play(session, `${fittingColumns(session.play.position)[0]}`);
  return session;
}

function finishWithHints(session) {
  for (const move of bestMoves(session)) assert.ok(session.act({ kind: 'hint' }) && play(session, move));
  return session;
}

test('a challenge lasts as long as its record: in a new tab with no link, and not past Delete my scores', () => {
  const sender = finishBadly(open());
  play(friend(linkFrom(sender)), 's');
  const back = open();
  assert.equal(back.rival.score, ownSide(sender.play).score);
  finish(back);
  assert.equal(verdictIn(open()), 'won');
  deleteAll(back.visit.page);
  assert.equal(open().rival, null);
});

test('less help breaks a tie, for either side, and the same help does not', () => {
  const helped = finishWithHints(open());
  const unaided = friend(linkFrom(helped));
  finish(unaided);
  assert.equal(unaided.rival.help.hints, actionsIn(helped).length);
  assert.equal(verdictIn(unaided), 'won-on-help');
  assert.equal(verdictIn(finishWithHints(friend(linkFrom(unaided)))), 'lost-on-help');
  assert.equal(verdictIn(finishWithHints(friend(linkFrom(helped)))), 'tied');
});

test('a link that holds no help breaks no tie', () => {
  const sender = open();
  finish(sender);
  const code = writeChallenge(keyOf(sender.selection.name), { actions: actionsIn(sender), help: null, mark: null });
  assert.equal(verdictIn(finishWithHints(friend(linkTo(sender, code)))), 'tied');
});

test('first finishes are sent and compared, whatever is played afterwards', () => {
  for (const retry of [(session) => session.playAgain(true), (session) => session.act({ kind: 'undo', kept: 0 })]) {
    const sender = finishBadly(friend());
    const [first, link] = [actionsIn(sender), linkFrom(sender)];
    retry(sender);
    finish(sender);
    assert.notEqual(actionsIn(sender), first);
    assert.equal(linkFrom(sender), link);

    const receiver = finishBadly(friend(link));
    retry(receiver);
    finish(receiver);
    assert.equal(verdictIn(receiver), 'tied');
  }
});

test('a record that has lost the moves of its first finish sends the game that stands, and no practice', () => {
  const session = open();
  const [key, moves] = [keyOf(session.selection.name), bestMoves(session)];
  world.origin.items[key] = JSON.stringify({ v: 1, r: 90, b: 1, p: 9, a: moves, o: 1, c: [0, 1], f: [5, 35, 9, 0, 0] });
  const older = open();
  older.playAgain(true);
  finishBadly(older);
  assert.deepEqual([gameToSend(older.play).actions, gameToSend(older.play).counters], [moves, [0, 1]]);
});

test("a reader's own link is no challenge and displaces none, though a friend's with the same moves is one", () => {
  const sender = finishBadly(open());
  const { origin } = world;
  const echo = linkFrom(finishBadly(friend()));
  world.origin = origin;
  const own = open({}, { hash: linkFrom(sender) });
  assert.deepEqual([own.reception, own.rival], ['own', null]);
  assert.equal(verdictIn(open({}, { hash: echo })), 'tied');
  assert.equal(verdictIn(open({}, { hash: linkFrom(sender) })), 'tied');
});

test("a reader's own link displaces no challenge when consent comes late", () => {
  const reader = friend(linkFrom(finishBadly(open())));
  finish(reader);
  const session = set(open({ storage: 'off' }, { hash: linkFrom(reader) }), {});
  assert.deepEqual([verdictIn(session), verdictIn(open())], ['won', 'won']);
});

test('a link that is cut short, unfinished or against the rules is dropped, and displaces no challenge', () => {
  const sender = finishBadly(open());
  const forged = (actions) => writeChallenge(keyOf(sender.selection.name), { actions, help: null, mark: null });
  friend(linkFrom(sender));
  for (const code of [codeToSend(sender.play).slice(0, -1), forged('ss'), forged('0'.repeat(35))]) {
    const session = open({}, { hash: linkTo(sender, code) });
    assert.deepEqual([session.reception, session.rival.score], ['dropped', ownSide(sender.play).score]);
  }
});

test('a contest neither takes a challenge nor shows one', () => {
  const link = linkFrom(finishBadly(open()));
  assert.deepEqual([friend(link, { assists: 'off' }).rival, world.origin.items], [null, {}]);
  open({}, { hash: link });
  assert.equal(open({ assists: 'off' }).rival, null);
});

test('nothing leads away from a challenge that is a day ahead, and no older puzzle is offered as the new one', () => {
  const session = friend(linkFrom(finishBadly(open({ timezone: 'Pacific/Auckland' }))));
  assert.deepEqual([seedIn(session), session.offer], ['2026-12-26', null]);
  play(session, 's');
  session.comeBack();
  assert.deepEqual([seedIn(session), seedIn(open())], ['2026-12-26', '2026-12-26']);
  finish(session);
  assert.deepEqual([session.offer.reason, session.offer.address.seed], ['earlier', TODAY]);
});
