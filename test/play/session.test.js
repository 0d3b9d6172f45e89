import assert from 'node:assert/strict';
import { test } from 'node:test';
import { zoneOf } from '../../src/play/programme.ts';
import { watchChanges } from '../../src/scorecard/changes.ts';
import { addressOfRecord } from '../../src/play/record-address.ts';
import { fileOf } from '../../src/scorecard/export-file.ts';
import { keyOf } from '../../src/scorecard/puzzle-name.ts';
import { streaksOf } from '../../src/scorecard/streaks.ts';
import { deleteAll, exportAll, importAll } from '../../src/scorecard/transfer.ts';
import { Origin } from '../support/tabs.js';
import {
  DAY_MS,
  TODAY,
  actionsIn,
  bestMoves,
  finish,
  newGame,
  open,
  pick,
  play,
  reload,
  seedIn,
  set,
  takeOffer,
  world,
} from './sessions.js';

const keyIn = (session) => keyOf(session.selection.name);
const importTo = (session, value) => importAll(session.store, fileOf([[keyIn(session), value]]));
const streakOf = ({ store, programme }) =>
  streaksOf(store.entries(store.names('golf-solitaire')), zoneOf(programme), Date.now()).current;

test('an action says what it did, and is saved by then', () => {
  const session = open();
  assert.deepEqual(world.origin.items, {});
  assert.deepEqual([play(session, 's').began, play(session, 's').began], [true, false]);
  assert.equal(actionsIn(open()), 'ss');
  assert.equal(finish(session).finished, true);
  assert.deepEqual([session.play.repeat, session.info.daily, session.info.day], [false, true, TODAY]);
});

test('an action that was meant for a position which another tab has left is not taken', () => {
  const [one, other] = [open(), open()];
  play(other, 'ss');
  assert.equal(play(one, 's'), null);
  assert.equal(actionsIn(one), 'ss');
});

for (const bogus of [
  { r: 99, a: '0000000' },
  { r: 1e9, a: 's'.repeat(20) },
  { r: 99, a: 'sss', o: 1 },
]) {
  test(`importing ${JSON.stringify(bogus)} leaves the good game, which can still be saved`, () => {
    const session = open();
    play(session, 'ss');
    importTo(session, { v: 1, b: 1, p: 2, ...bogus });
    assert.equal(actionsIn(open()), 'ss');
    play(session, 'sss');
    assert.deepEqual([session.play.failure, actionsIn(open())], [null, 'sssss']);
  });
}

test('a finish that is imported under a longer attempt can be shown, and left again', () => {
  const elsewhere = open({ storage: 'off' });
  finish(elsewhere);
  const session = open();
  play(session, 's');
  for (let i = 0; i < 30; i++) assert.ok(play(session, 's') && session.act({ kind: 'undo', kept: 1 }));
  importAll(session.store, exportAll(elsewhere.store));
  const { play: reopened } = open();
  assert.equal(reopened.attempt.actions, 's');
  reopened.show(reopened.otherAttempt);
  assert.deepEqual([reopened.attempt.actions, reopened.repeat], [actionsIn(elsewhere), false]);
  assert.equal(reopened.otherAttempt.actions, 's');
});

test('practice is not saved, and has a way back to the result', () => {
  const session = open();
  finish(session);
  const stored = { ...world.origin.items };
  session.playAgain(true);
  play(session, 's');
  assert.deepEqual([finish(session).finished, session.play.repeat], [true, true]);
  assert.deepEqual(world.origin.items, stored);
  session.play.show(session.play.otherAttempt);
  assert.deepEqual([session.play.attempt.over, session.play.practice, session.play.repeat], [true, false, false]);
});

test('consent keeps the moves on screen, and they are what a reload opens', () => {
  play(open(), 's'.repeat(10));
  const session = open({ storage: 'off' });
  const moves = bestMoves(session).slice(0, 8);
  assert.match(moves, /\d/);
  play(session, moves);
  assert.equal(actionsIn(set(session, {})), moves);
  session.hear({ cause: 'play', keys: null });
  assert.deepEqual([actionsIn(session), actionsIn(open())], [moves, moves]);
});

/** Has consent come when the reader has begun again a game that they had left after ten turns and a hint. */
function begunAgain() {
  const earlier = open();
  play(earlier, 's'.repeat(10));
  earlier.act({ kind: 'hint' });
  const session = open({ storage: 'off' });
  play(session, bestMoves(session).slice(0, 8));
  return set(session, {});
}

test('the stored game whose place consent gives to the one on screen is offered, however far that is played', () => {
  const session = begunAgain();
  play(session, bestMoves(session).slice(0, 3));
  session.play.show(session.play.otherAttempt);
  assert.equal(actionsIn(session), 's'.repeat(10));
  play(session, 's');
  assert.deepEqual([actionsIn(open()), session.play.otherAttempt], ['s'.repeat(11), null]);
});

test('a first finish counts the hints of a game that consent set aside, or that another device played', () => {
  const session = begunAgain();
  finish(session);
  assert.deepEqual([session.play.record.first.score[2], session.play.otherAttempt], [1, null]);

  const [laptop, phone] = [open({ seed: 'cup', storage: 'off' }), open({ seed: 'cup' })];
  laptop.act({ kind: 'hint' });
  play(phone, 'sss');
  importAll(phone.store, exportAll(laptop.store));
  finish(phone);
  assert.equal(phone.play.record.first.score[2], 1);
});

test('consent takes up a stored game that carries on from the moves on screen', () => {
  play(open(), 'sssss');
  for (const moves of ['', 'ss']) {
    const session = open({ storage: 'off' });
    play(session, moves);
    assert.equal(actionsIn(set(session, {})), 'sssss');
  }
});

test("consent leaves a picked day on screen, and saves this element's games alone", () => {
  const session = open({ storage: 'off' });
  play(open({ storage: 'off', seed: 'other' }, { page: session.visit.page }), 's');
  play(session, 's');
  const today = keyIn(session);
  pick(session, '2026-12-01');
  assert.equal(world.origin.touches, 0);
  assert.equal(seedIn(set(session, {})), '2026-12-01');
  assert.deepEqual(Object.keys(world.origin.items), [today]);
  assert.equal(seedIn(reload(session)), '2026-12-01');
});

test('once consent is withdrawn the game goes on, for a new element too, and storage is left alone', () => {
  const session = open();
  session.play.attend(true);
  play(session, 'ss');
  world.ticks += 5000;
  world.origin.touches = 0;
  set(session, { storage: 'off', seed: 'another' });
  play(set(session, { storage: 'off' }), 's');
  assert.equal(actionsIn(open({ storage: 'off' }, { page: session.visit.page })), 'sss');
  assert.equal(world.origin.touches, 0);
});

/** A session that hears of changes, with two moves made and its timer running. */
function underWay() {
  const session = open();
  watchChanges(session.visit.page, (changes) => session.hear(changes), new AbortController().signal);
  session.play.attend(true);
  play(session, 'ss');
  world.ticks += 5000;
  return session;
}

test('a game does not write back a record that has been deleted, in its tab or another', () => {
  for (const tabOf of [(session) => session.visit.page, () => world.origin.openTab()]) {
    const session = underWay();
    deleteAll(tabOf(session));
    session.visit.page.deliver();
    session.play.attend(false);
    assert.deepEqual([world.origin.items, actionsIn(session)], [{}, '']);
  }
});

for (const [when, after, actions] of [
  ['at its next move', (session) => play(session, 's'), 'sss'],
  ['as it goes out of sight', (session) => session.play.attend(false), 'ss'],
  ['at once, if another tab did it', (session) => session.visit.page.deliver(), 'ss'],
]) {
  test(`after the page has cleared its own storage a game goes on, and is saved again ${when}`, () => {
    const session = underWay();
    world.origin.openTab().localStorage.clear();
    session.comeBack();
    after(session);
    assert.deepEqual([actionsIn(session), actionsIn(open())], [actions, actions]);
  });
}

test('the timer runs from the first move, in sight, and for five minutes after the last input', () => {
  const session = open();
  const after = (seconds) => ((world.ticks += seconds * 1000), session.play.timer.elapsed / 1000);
  session.play.attend(true);
  assert.equal(after(10), 0);
  play(session, 's');
  assert.equal(after(10), 10);
  session.play.attend(false);
  assert.equal(after(10), 10);
  session.play.attend(true);
  assert.equal(after(7200), 310);
  play(session, 's');
  assert.equal(after(5), 315);
  session.play.attend(false);
  assert.equal(open().play.timer.elapsed, 315_000);
});

test("a reload goes back to a link's puzzle until the reader moves on, or the day does", () => {
  const hash = '#golf-solitaire=2027-01-02';
  const linked = reload(open({}, { hash }), {}, hash);
  assert.equal(seedIn(linked), '2027-01-02');
  play(takeOffer(linked), 's');
  const movedOn = reload(linked, {}, hash);
  assert.equal(seedIn(movedOn), TODAY);
  assert.equal(seedIn(open({}, { page: movedOn.visit.page, hash })), '2027-01-02');
  world.clock += DAY_MS;
  assert.equal(seedIn(reload(movedOn, {}, hash)), '2026-12-26');
});

test('a locked day opens when the limit is lifted, also by a reload', () => {
  const hash = '#golf-solitaire=2026-12-01';
  const [live, reloading] = [0, 1].map(() => open({ archive: '3' }, { hash }));
  assert.deepEqual([seedIn(live), live.denial.bar], [TODAY, 'locked']);
  assert.deepEqual([seedIn(set(live, {})), live.denial], ['2026-12-01', null]);
  assert.equal(seedIn(reload(reloading, {}, hash)), '2026-12-01');
  takeOffer(live);
  assert.equal(seedIn(reload(live, {}, hash)), TODAY);
});

test("tomorrow's puzzle, finished today, is no daily, and counts in the streak tomorrow", () => {
  const session = open();
  finish(session);
  finish(pick(session, '2026-12-26'));
  assert.equal(session.info.daily, false);
  assert.equal(streakOf(session), 1);
  world.clock += DAY_MS;
  assert.equal(streakOf(open()), 2);
});

test("a scheduled puzzle is its day's daily, and dropping the entry costs no streak", () => {
  for (const seed of ['roses', '2020-02-14']) {
    world.origin = new Origin();
    const session = open({ since: '2026-12-21', schedule: { [TODAY]: { seed, weekday: 'sun' } } });
    finish(session);
    const { info } = session;
    assert.deepEqual(info, { game: 'golf-solitaire', seed, weekday: 'sunday', daily: true, day: TODAY, edition: 5 });
    assert.equal(streakOf(open()), 1);
  }
});

test('a scheduled puzzle that the reader has finished before counts for its day', () => {
  finish(open({ seed: 'roses' }));
  assert.equal(streakOf(open({ schedule: { [TODAY]: { seed: 'roses' } } })), 1);
});

test('loading reads no record but those of today and the days beside it', () => {
  const session = open();
  for (const day of ['2026-12-01', '2026-12-02', 'text']) play(pick(session, day), 's');
  world.origin.reads = [];
  open();
  assert.deepEqual([...new Set(world.origin.reads.map((key) => key.slice(-10)))].sort(), [
    '2026-12-24',
    TODAY,
    '2026-12-26',
  ]);
});

test('an unfinished daily is offered beside a New game deal, and a new tab opens what was played last', () => {
  for (const attributes of [{}, { seed: TODAY }]) {
    world.origin = new Origin();
    const session = open(attributes);
    play(session, 's');
    play(newGame(session), 's');
    const other = open(attributes);
    assert.deepEqual([seedIn(other), other.offer.reason], [`${TODAY}#2`, 'unfinished']);
    play(takeOffer(session), 's');
    assert.deepEqual([seedIn(open(attributes)), actionsIn(session), session.offer], [TODAY, 'ss', null]);
    finish(session);
    assert.equal(newGame(session).offer, null);
  }
});

test("the offer of today's puzzle opens the daily, whatever deals have followed it", () => {
  const session = open();
  play(session, 's');
  play(newGame(session), 's');
  assert.equal(pick(session, '2026-12-01').offer.reason, 'ready');
  assert.equal(seedIn(takeOffer(session)), TODAY);
});

test('a locked day that was picked opens for a reader who comes back as a subscriber that day, and only once', () => {
  const [session, late] = [0, 1].map(() => pick(open({ archive: '3' }), '2026-12-01'));
  const unpaid = reload(session, { archive: '3' });
  assert.deepEqual([seedIn(unpaid), unpaid.offer], [TODAY, null]);
  const back = reload(unpaid);
  assert.equal(seedIn(back), '2026-12-01');
  assert.equal(seedIn(reload(takeOffer(back))), TODAY);
  world.clock += DAY_MS;
  assert.equal(seedIn(reload(late)), '2026-12-26');
});

test('a game in play stays when the limit is lifted, and the locked day is offered', () => {
  for (const lift of [set, reload]) {
    world.origin = new Origin();
    const locked = open({ archive: '3' });
    play(locked, 'ss');
    const session = lift(pick(locked, '2026-12-01'), {});
    assert.deepEqual([actionsIn(session), session.denial, session.offer.reason], ['ss', null, 'unlocked']);
    finish(session);
    session.comeBack();
    assert.equal(seedIn(set(session, { theme: 'dark' })), TODAY);
    assert.equal(seedIn(takeOffer(session)), '2026-12-01');
  }
});

test('a game appears anew when consent or another tab brings a result, and not for its own moves', () => {
  const [watching, waiting, playing] = [open(), open({ storage: 'off' }), open()];
  finish(playing);
  watching.hear({ cause: 'play', keys: null });
  set(waiting, {});
  assert.deepEqual(
    [watching, waiting, playing].map((session) => session.play.appearances > 0),
    [true, true, false],
  );
});

test('a contest shows its answers from the day after it closes, in its own zone', () => {
  const show = (attributes) => open({ assists: 'off', ...attributes }).answersShow;
  assert.equal(open({ closes: '2027-01-01' }).answersShow, true);
  assert.deepEqual([show({}), show({ seed: '2026-12-24' }), show({ seed: 'open' })], [false, true, false]);
  assert.deepEqual(
    [show({ seed: 'open', closes: TODAY }), show({ seed: 'open', closes: '2026-12-24' })],
    [false, true],
  );
  assert.equal(show({ seed: '2026-12-01', closes: TODAY }), false);
  assert.equal(show({ seed: 'open', closes: TODAY, timezone: 'Pacific/Auckland' }), true);
  assert.equal(show({ seed: '2026-12-01', closes: '1/2/26' }), false);
});

test('preferences are stored only with consent, which saves those made before it', () => {
  const session = open({ storage: 'off' });
  session.preferences.set('sound', true);
  assert.deepEqual([session.preferences.isOn('sound'), world.origin.touches], [true, 0]);
  assert.equal(open().preferences.isOn('sound'), false);
  set(session, {});
  assert.deepEqual(
    [open().preferences.isOn('sound'), open({ storage: 'off' }).preferences.isOn('sound')],
    [true, false],
  );
  assert.deepEqual(exportAll(session.store).records, {});
});

test('an entry in a contest on a past day does not unlock that day until the contest is over', () => {
  finish(open({ seed: '2026-12-01', assists: 'off', closes: TODAY }));
  assert.equal(pick(open({ archive: '0' }), '2026-12-01').denial.bar, 'locked');
  world.clock += DAY_MS;
  assert.equal(seedIn(pick(open({ archive: '0' }), '2026-12-01')), '2026-12-01');
});

test("a contest's entry opens in no other game until the contest is over, by a link or the scorecard", () => {
  const contest = { seed: 'open', assists: 'off', closes: TODAY };
  finish(open(contest));
  const reach = (attributes) => {
    const session = open(attributes, { hash: '#golf-solitaire=open&shuffle=random' });
    const [entry] = session.store.entries(session.store.names('golf-solitaire'));
    return [seedIn(session) === 'open', !!addressOfRecord(session.programme, entry, session.today)];
  };
  assert.deepEqual([{}, { assists: 'off' }, { since: TODAY }].flatMap(reach), Array(6).fill(false));
  assert.deepEqual(reach(contest), [true, true]);
  world.clock += DAY_MS;
  assert.deepEqual(reach({}), [true, true]);
});
