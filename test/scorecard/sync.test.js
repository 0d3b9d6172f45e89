import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setImmediate as settled } from 'node:timers/promises';
import fc from 'fast-check';
import { reportOf, takeAnswer } from '../../src/scorecard/account.ts';
import { watchChanges } from '../../src/scorecard/changes.ts';
import { fileOf, readFile } from '../../src/scorecard/export-file.ts';
import { LEDGER_KEY, writeLedger } from '../../src/scorecard/ledger.ts';
import { mergeFiles } from '../../src/scorecard/merge-files.ts';
import { merge } from '../../src/scorecard/record.ts';
import { Store } from '../../src/scorecard/store.ts';
import { keepInSync } from '../../src/scorecard/sync.ts';
import { deleteAll, exportAll, importAll } from '../../src/scorecard/transfer.ts';
import { addDays } from '../../src/engine/calendar.ts';
import { daily, recordOf } from '../support/records.js';
import { Origin } from '../support/tabs.js';

const overTheWire = (file) => readFile(JSON.stringify(file));

class Account {
  file = mergeFiles([]);
  exchange = (file) => overTheWire((this.file = mergeFiles([this.file, overTheWire(file)])));
}

class Device {
  origin = new Origin();
  store = new Store(this.origin.openTab(), true);

  constructor(account) {
    this.account = account;
  }

  /** Makes one more move, on a page that knows nothing of syncing. */
  play(seed, move = 's', fields = {}) {
    const before = this.store.read(daily(seed));
    const { actions = '', revision = 0 } = before?.attempts[0] ?? {};
    const record = recordOf({ actions: actions + move, revision: revision + 1, ...fields });
    this.store.save(daily(seed), merge(before ?? record, record));
  }

  /** Sends its file, and gives the function that takes the answer. */
  send() {
    const report = reportOf(this.store);
    writeLedger(this.store.page, report.ledger);
    const answer = this.account.exchange(report.file);
    return () => takeAnswer(this.store, report, answer);
  }

  sync = () => this.send()();
  delete = (reach) => deleteAll(this.store.page, reach);

  /** Such as `a s, b ss`. */
  get games() {
    const entries = this.store.entries(this.store.names('golf-solitaire'));
    const games = entries.map(({ name, record }) => [name.seed, ...record.attempts.map(({ actions }) => actions)]);
    return games
      .map((game) => game.join(' '))
      .sort()
      .join(', ');
  }
}

/** Three devices that have all seen one move on puzzle `a`. */
function household() {
  const account = new Account();
  const devices = [0, 1, 2].map(() => new Device(account));
  /** Syncs them all, and gives the games on which they agree. */
  const agreed = () => {
    for (const device of [...devices, ...devices]) device.sync();
    for (const { store } of devices) assert.deepEqual(exportAll(store).records, account.file.records);
    return devices[0].games;
  };
  devices[0].play('a');
  agreed();
  const [laptop, phone, tablet] = devices;
  return { account, devices, laptop, phone, tablet, agreed };
}

test('a deletion reaches every device, and spares what a phone played offline', () => {
  const { laptop, phone, agreed } = household();
  phone.play('b');
  laptop.delete();
  assert.equal(agreed(), 'b s');
});

test('further play on a deleted puzzle keeps it whole, but a timer that ran on does not', () => {
  const { laptop, phone, agreed } = household();
  phone.play('a', '0');
  laptop.delete();
  assert.equal(agreed(), 'a s0');
  phone.store.save(daily('a'), recordOf({ actions: 's0', revision: 2, elapsed: 9000 }));
  laptop.delete();
  assert.equal(agreed(), '');
});

test('a replay after a deletion takes the place of the deleted game, however far behind a device is', () => {
  const { laptop, phone, agreed } = household();
  phone.play('a');
  phone.sync();
  laptop.sync();
  laptop.delete();
  laptop.play('a', '3');
  assert.equal(agreed(), 'a 3');
});

test('play whose reply was lost is deleted like any other', () => {
  const { laptop, phone, agreed } = household();
  phone.play('b');
  phone.send();
  laptop.sync();
  laptop.delete();
  assert.equal(agreed(), '');
});

test('an answer that was on its way undoes neither a deletion nor signing out', () => {
  for (const reach of ['account', 'device']) {
    const { laptop } = household();
    const arrive = laptop.send();
    laptop.delete(reach);
    arrive();
    assert.equal(laptop.games, '');
  }
});

test("signing out leaves nothing on the device, and like a page's own clearing deletes nothing from the account", () => {
  const { laptop, phone, agreed } = household();
  laptop.delete('device');
  assert.deepEqual(laptop.origin.items, {});
  phone.store.page.localStorage.clear();
  assert.equal(agreed(), 'a s');
});

test("a deletion made offline outlasts signing out, and touches no other reader's account", () => {
  const [{ laptop, account, agreed }, other] = [household(), household()];
  laptop.delete();
  laptop.delete('device');
  laptop.account = other.account;
  laptop.send();
  assert.equal(other.agreed(), 'a s');
  laptop.account = account;
  assert.equal(agreed(), '');
});

test('a backup comes back whole, whether or not its device has heard of the deletion', () => {
  for (const importer of ['laptop', 'phone']) {
    const home = household();
    const backup = exportAll(home.phone.store);
    assert.deepEqual(Object.keys(backup), ['format', 'version', 'records']);
    home.laptop.delete();
    home.laptop.sync();
    importAll(home[importer].store, backup);
    assert.equal(home.agreed(), 'a s');
  }
});

test('an export that a server merges into an account reaches every device, and can be deleted', () => {
  const { account, laptop, agreed } = household();
  const backup = fileOf([['golf-games:solitaire:mon:old', { v: 1, r: 1, b: 1, p: 1, a: '4' }]]);
  for (let i = 0; i < 2; i++) {
    const merged = account.exchange(backup);
    assert.deepEqual(account.exchange(backup), merged);
    laptop.sync();
    assert.match(laptop.games, /old 4/);
    laptop.delete();
    assert.equal(agreed(), '');
  }
});

test('a device whose storage is full, or whose ledger is damaged, deletes nothing', () => {
  const { laptop, phone, tablet, agreed } = household();
  laptop.origin.full = true;
  tablet.origin.items[LEDGER_KEY] = '{"records":{"x":7},"sent":0}';
  phone.play('b');
  laptop.play('c');
  assert.equal(agreed(), 'a s, b s, c s');
  laptop.store = new Store(laptop.store.page.reloaded(), true);
  assert.equal(agreed(), 'a s, b s, c s');
});

test('deletions leave no trace of the puzzles, and do not make the file grow', () => {
  const { account, devices, agreed } = household();
  const sizes = [];
  for (let i = 0; i < 30; i++) {
    for (const device of devices) device.play(addDays('2026-01-01', i));
    agreed();
    devices[i % 3].delete();
    agreed();
    sizes.push(JSON.stringify(account.file).length);
  }
  assert.equal(sizes.at(-1), sizes[0]);
  assert.doesNotMatch(JSON.stringify([account.file, devices[0].origin.items[LEDGER_KEY]]), /solitaire/);
});

test("another tab hears a device's deletion as one, and keeps what only its memory holds", () => {
  const { laptop, phone } = household();
  const other = new Store(phone.origin.openTab(), false);
  other.save(daily('unconsented'), recordOf());
  const heard = [];
  watchChanges(other.page, ({ cause }) => heard.push(cause), new AbortController().signal);
  laptop.delete();
  laptop.sync();
  phone.sync();
  other.page.deliver();
  assert.deepEqual(heard, ['clear']);
  assert.ok(other.read(daily('unconsented')));
});

test('a file whose sync notes are damaged is no scorecard', () => {
  const { file } = household().account;
  for (const damage of [{ seen: null }, { deleted: { constructor: 1 } }, { stamps: { a: { abcdefghijklmn: '1' } } }]) {
    assert.equal(readFile({ ...file, sync: { ...file.sync, ...damage } }), 'not-scores');
  }
});

test('three devices agree, lose no unseen play and keep no deleted puzzle, with wild clocks and lost replies', (t) => {
  t.mock.timers.enable({ apis: ['Date'] });
  const step = fc.record({
    kind: fc.constantFrom('play', 'play', 'play', 'sync', 'sync', 'send', 'arrive', 'delete', 'sign out', 'restore'),
    who: fc.nat(2),
    seed: fc.constantFrom('a', 'b', 'c', 'd'),
    clock: fc.nat(5),
  });
  const outcomes = { kept: 0, deleted: 0 };
  const property = fc.property(fc.array(step, { minLength: 10, maxLength: 40 }), (steps) => {
    // The model: each act of play is a mark, known to some devices. A record shows its marks as scheduled days.
    const account = new Account();
    const devices = [0, 1, 2].map(() => Object.assign(new Device(account), { knows: new Set(), due: [] }));
    const [acts, atAccount, doomed] = [[], new Set(), new Set()];
    const act = (device, seed, days) => device.knows.add(acts[acts.push({ seed, days }) - 1]);
    const send = (device) => {
      for (const known of device.knows) atAccount.add(known);
      const [told, arrive, { knows }] = [[...atAccount], device.send(), device];
      return () => arrive() ?? told.forEach((known) => knows.add(known));
    };
    let backup = fileOf([]);

    for (const { kind, who, seed, clock } of steps) {
      const device = devices[who];
      t.mock.timers.setTime(clock);
      if (kind === 'play') {
        const day = addDays('2026-01-01', acts.length);
        device.play(seed, 's', { scheduled: { [day]: 0 } });
        act(device, seed, [day]);
      } else if (kind === 'sync') send(device)();
      else if (kind === 'send') device.due.push(send(device));
      else if (kind === 'arrive') device.due.splice(clock % 2, 1)[0]?.();
      else if (kind === 'delete') {
        backup = exportAll(device.store);
        for (const known of device.knows) doomed.add(known);
        device.delete();
      } else if (kind === 'sign out') {
        send(device);
        device.delete('device');
        device.knows = new Set();
      } else {
        importAll(device.store, backup);
        for (const [key, { y }] of Object.entries(backup.records)) act(device, key.at(-1), Object.keys(y));
      }
    }

    for (const device of [...devices, ...devices]) device.sync();
    for (const { store } of devices) assert.deepEqual(exportAll(store).records, account.file.records);
    const alive = acts.filter((each) => !doomed.has(each));
    const { records } = account.file;
    assert.deepEqual(new Set(Object.keys(records).map((key) => key.at(-1))), new Set(alive.map(({ seed }) => seed)));
    for (const { seed, days } of alive) {
      for (const day of days) assert.ok(day in records[`golf-games:solitaire:mon:${seed}`].y);
    }
    outcomes.kept += alive.length;
    outcomes.deleted += doomed.size;
  });
  fc.assert(property, { seed: 20, numRuns: 200 });
  assert.ok(outcomes.kept > 300 && outcomes.deleted > 200, JSON.stringify(outcomes));
});

/** A device whose page syncs, under mocked timers. */
function syncing(t) {
  t.mock.timers.enable({ apis: ['setTimeout'] });
  const home = household();
  const line = { calls: 0, answer: home.account.exchange };
  const running = new AbortController();
  const { page } = home.laptop.store;
  keepInSync(page, async (file) => (line.calls++, line.answer(file)), running.signal);
  /** Lets time pass, and gives the exchanges so far. */
  const after = async (seconds) => {
    for (let i = 0; i < seconds; i++) t.mock.timers.tick((await settled(), 1000));
    await settled();
    return line.calls;
  };
  return { ...home, page, line, running, after };
}

test('sync exchanges at the start, once for a run of moves, on reconnecting, and never once undone', async (t) => {
  const { laptop, phone, page, line, running, after } = syncing(t);
  assert.equal(line.calls, 1);
  assert.equal(await after(60), 1);
  for (let i = 0; i < 3; i++) laptop.play('b');
  assert.equal(await after(60), 2);
  phone.play('c');
  phone.sync();
  page.dispatchEvent(new Event('online'));
  assert.equal(await after(60), 3);
  assert.deepEqual([laptop.games, phone.games], Array(2).fill('a s, b sss, c s'));

  laptop.play('d');
  running.abort();
  page.dispatchEvent(new Event('online'));
  assert.equal(await after(60), 3);
});

test('play is sent as the page is hidden, and a deletion in another tab is sent too', async (t) => {
  const { laptop, account, page, line, after } = syncing(t);
  await after(5);
  laptop.play('b');
  page.document = { hidden: true };
  page.dispatchEvent(new Event('visibilitychange'));
  assert.equal(line.calls, 2);
  await after(5);
  deleteAll(laptop.origin.openTab());
  page.deliver();
  await after(5);
  assert.deepEqual(account.file.records, {});
});

test("after a page's own clearing, a deletion reaches the account while sync runs, and not once it has stopped", async (t) => {
  const { account, page, running, after, laptop, agreed } = syncing(t);
  await after(5);
  page.localStorage.clear();
  deleteAll(page);
  await after(5);
  assert.deepEqual(account.file.records, {});

  laptop.play('b');
  await after(5);
  running.abort();
  page.localStorage.clear();
  deleteAll(page);
  assert.equal(agreed(), 'b s');
});

for (const [trouble, answer] of Object.entries({
  fails: () => Promise.reject(new TypeError('Failed to fetch')),
  stalls: () => new Promise(() => {}),
  'gives no scorecard': () => ({ error: 'Sign in' }),
})) {
  test(`an exchange that ${trouble} changes nothing, and is tried again without haste`, async (t) => {
    const warn = t.mock.method(console, 'warn', () => {});
    const { laptop, account, line, after } = syncing(t);
    await after(5);
    line.answer = answer;
    laptop.play('b');
    assert.ok((await after(100)) < 10);
    assert.equal(laptop.games, 'a s, b s');
    assert.equal(warn.mock.callCount() > 0, trouble === 'gives no scorecard');
    line.answer = account.exchange;
    await after(100);
    assert.equal(Object.keys(account.file.records).length, 2);
  });
}
