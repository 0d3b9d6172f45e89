import assert from 'node:assert/strict';
import { test } from 'node:test';
import { keyOf } from '../../src/scorecard/puzzle-name.ts';
import { Store } from '../../src/scorecard/store.ts';
import { daily, finishedRecord, recordOf } from './records.js';
import { Origin } from './tabs.js';

const [monday, tuesday] = [daily('2026-03-02'), daily('2026-03-03')];

function open(origin, persistent = true) {
  const failures = [];
  const store = new Store(origin.openTab(), (failure) => failures.push(failure));
  store.persistent = persistent;
  return { store, failures };
}

test('a puzzle has one key, however many tabs save it', () => {
  const origin = new Origin();
  open(origin).store.save(monday, finishedRecord({ revision: 40 }));
  open(origin).store.save(monday, recordOf({ revision: 2 }));
  assert.deepEqual(Object.keys(origin.items), ['golf-games:solitaire:mon:2026-03-02']);
  assert.deepEqual(open(origin).store.read(monday), finishedRecord({ revision: 40 }));
});

test('full storage keeps the last good save, and takes the rest once there is room', () => {
  const origin = new Origin();
  const { store, failures } = open(origin);
  store.save(monday, recordOf({ revision: 1 }));
  origin.full = true;
  store.save(monday, recordOf({ revision: 2 }));
  assert.deepEqual(failures, ['refused']);
  assert.equal(store.read(monday).revision, 2);
  assert.equal(open(origin).store.read(monday).revision, 1);

  origin.full = false;
  store.save(tuesday, recordOf());
  assert.equal(open(origin).store.read(monday).revision, 2);
});

test('blocked storage leaves a store that works in memory', () => {
  const origin = Object.assign(new Origin(), { blocked: true });
  const { store, failures } = open(origin);
  assert.deepEqual(store.entries('golf-solitaire'), []);
  store.save(monday, recordOf());
  assert.deepEqual(store.entries('golf-solitaire'), [{ name: monday, record: recordOf() }]);
  assert.deepEqual(failures, ['refused']);
});

for (const text of ['{"v":1,"r":', '', 'null', '{"v":2,"moves":[]}', '{"v":1,"r":1,"p":1,"a":"<b>"}']) {
  test(`the unreadable record ${text} is left as it is, and costs no other`, () => {
    const origin = new Origin();
    origin.items[keyOf(monday)] = text;
    const { store, failures } = open(origin);
    store.save(tuesday, recordOf());
    assert.deepEqual(store.entries('golf-solitaire'), [{ name: tuesday, record: recordOf() }]);
    store.save(monday, recordOf());
    assert.equal(origin.items[keyOf(monday)], text);
    assert.deepEqual(failures, ['unreadable']);
  });
}

test('with storage off localStorage is never touched, and switching on merges', () => {
  const origin = new Origin();
  open(origin).store.save(monday, finishedRecord({ revision: 3 }));
  origin.touches = 0;
  const { store } = open(origin, false);
  store.deleteAll();
  store.save(monday, recordOf({ revision: 8, actions: 'ss' }));
  assert.equal(store.entries('golf-solitaire')[0].record.first, null);
  assert.equal(store.texts().length, 1);
  assert.equal(origin.touches, 0);

  store.persistent = true;
  assert.deepEqual(open(origin).store.read(monday), finishedRecord({ revision: 8, actions: 'ss', over: false }));
});

test("deleting clears both games, and leaves the page's own keys", () => {
  const origin = new Origin();
  origin.items.basket = 'two apples';
  const { store } = open(origin);
  store.save(monday, recordOf());
  store.save(daily('2026-03-02', 'word-golf'), recordOf({ actions: 'TABLE' }));
  store.deleteAll();
  assert.deepEqual(origin.items, { basket: 'two apples' });
});

test('a save touches storage no more often with ten years stored than with none', () => {
  const touchesOfSave = (stored) => {
    const origin = new Origin();
    const { store } = open(origin);
    for (let i = 0; i < stored; i++) store.save(daily(`day ${i}`), finishedRecord());
    origin.touches = 0;
    store.save(monday, recordOf());
    return origin.touches;
  };
  assert.equal(touchesOfSave(3652), touchesOfSave(0));
});
