import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { usualChoices } from '../../src/desk/embed/choices.ts';
import { readDay } from '../../src/desk/schedule/entries.ts';
import { dealAgain, rename, restore } from '../../src/desk/schedule/replacing.ts';
import { discard, roundFor, roundsInHand, scheduleRound } from '../../src/desk/themed/rounds.ts';
import { joined } from '../../src/desk/work/merging.ts';
import { fileText, readWorkFile } from '../../src/desk/work/stored-form.ts';
import { blankWork, put } from '../../src/desk/work/work.ts';
import { WORK_KEY, Workspace } from '../../src/desk/work/workspace.ts';
import { COURSE, DAY, RELEASED } from './samples.js';

const OTHER_DAY = '2027-03-01';
const THEMED = { course: COURSE, subtitle: 'Cup' };
const plain = (value) => JSON.parse(JSON.stringify(value));

/** A browser's storage, and a way to open the desk in one more tab. */
function browser(stored = {}) {
  const texts = new Map(Object.entries(stored));
  const storage = {
    full: false,
    getItem: (key) => texts.get(key) ?? null,
    removeItem: (key) => texts.delete(key),
    setItem(key, text) {
      if (storage.full) throw new DOMException('Full', 'QuotaExceededError');
      texts.set(key, text);
    },
  };
  const openTab = () => {
    const tab = new Workspace({ localStorage: storage });
    return Object.assign(tab, tab.open());
  };
  return { storage, openTab };
}

const replace = (tab, day, entry, series = 'word-golf') =>
  tab.change((work) => put(work, { kind: 'day', series, day, entry }), 'Replaced.');
const daysOf = (tab, series = 'word-golf') => plain(tab.work.schedules[series] ?? {});
const historyOf = (tab) => plain(tab.work.history.map(({ piece }) => piece));

function openRound(tab, day, words = 'en') {
  const round = roundFor(tab.work, words, day);
  tab.change((work) => put(work, round));
  return round.id;
}

const type = (tab, id, chain) => tab.change((work) => (work.drafts[id].holes[0].chain = chain));
const schedule = (tab, id, changes) =>
  tab.change((work) => scheduleRound(work, { id, draft: { ...work.drafts[id], ...changes } }, COURSE), 'Scheduled.');

test('work that the released desk stored opens whole, and stays whole once it is saved again', () => {
  const { openTab } = browser({ [WORK_KEY]: RELEASED });
  const { schedules, draft, embed } = JSON.parse(RELEASED);
  for (let visit = 0; visit < 2; visit++) {
    const tab = openTab();
    assert.deepEqual([tab.unread, tab.work.history], [[], []]);
    assert.deepEqual(tab.work.schedules, schedules);
    assert.deepEqual(Object.values(tab.work.drafts), [{ ...draft, words: 'en' }]);
    assert.deepEqual(tab.work.embed, { ...usualChoices(), ...embed });
    tab.change(() => {});
  }
  for (const [series, entries] of Object.entries(schedules)) {
    for (const entry of Object.values(entries)) assert.equal(readDay(series, entry).fault, undefined);
  }
});

test('work that the released desk set aside comes back, under what has been made since', () => {
  const since = JSON.stringify({ schedules: { 'word-golf': { '2027-12-25': { seed: 'since' } } } });
  const { openTab } = browser({ [WORK_KEY]: since, [`${WORK_KEY}-unreadable`]: RELEASED });
  const tab = openTab();
  assert.deepEqual([tab.recovered, openTab().recovered], [true, false]);
  assert.deepEqual(Object.keys(daysOf(tab)).sort(), ['2027-12-25', '2027-12-26']);
  assert.equal(daysOf(tab)['2027-12-25'].seed, 'since');
  assert.deepEqual(historyOf(tab)[0].entry.course, COURSE);
});

test('a themed round outlives two presses of Deal again and a reload', () => {
  const { openTab } = browser();
  const tab = openTab();
  replace(tab, DAY, THEMED);
  for (let press = 0; press < 2; press++) tab.change((work) => dealAgain(work, 'word-golf', DAY), 'Dealt.');
  const dealt = daysOf(tab)[DAY];
  assert.deepEqual(Object.keys(dealt), ['seed', 'weekday']);

  const later = openTab();
  later.change((work) => put(work, work.history.at(-1).piece), 'Back.');
  assert.deepEqual(daysOf(later), { [DAY]: THEMED });
  assert.deepEqual(historyOf(later)[0].entry, dealt);
});

test('Undo goes back step by step, and keeps what was typed in between', () => {
  const tab = browser().openTab();
  replace(tab, DAY, THEMED);
  tab.change((work) => dealAgain(work, 'word-golf', DAY), 'Dealt.');
  tab.change((work) => (work.embed.subtitle = 'Typed'));
  tab.change((work) => restore(work, 'word-golf', DAY), 'Restored.');
  tab.undo();
  tab.undo();
  assert.deepEqual([daysOf(tab), tab.work.embed.subtitle], [{ [DAY]: THEMED }, 'Typed']);
});

test('a discarded round and colours that were reset wait in the history, which stays empty once emptied', () => {
  const { openTab } = browser();
  const [tab, other] = [openTab(), openTab()];
  const id = openRound(tab, DAY);
  type(tab, id, 'snow wreath');
  tab.change((work) => discard(work, id), 'Discarded.');
  const untouched = openRound(other, OTHER_DAY);
  tab.change((work) => discard(work, untouched), 'Discarded.');
  tab.change((work) => (work.embed.palettes.light.accent = '#8a1538'));
  tab.change((work) => (work.embed.palettes.light = {}), 'Reset.');
  const [settings, round, ...rest] = historyOf(tab);
  assert.deepEqual(
    [settings.choices.palettes.light.accent, round.draft.holes[0].chain, rest],
    ['#8a1538', 'snow wreath', []],
  );
  other.catchUp();
  tab.change((work) => (work.history = []), 'Emptied.');
  other.change(() => {});
  assert.deepEqual(historyOf(openTab()), []);
  tab.undo();
  assert.equal(historyOf(tab).length, 2);
});

test('a round that is opened in a second tab leaves alone the one being typed in the first', () => {
  const { openTab } = browser();
  const [first, second] = [openTab(), openTab()];
  replace(second, OTHER_DAY, THEMED);
  const id = openRound(first, DAY);
  type(first, id, 'snow wreath');
  const typed = plain(first.work.drafts[id]);
  for (const day of [OTHER_DAY, '2027-04-01']) type(second, openRound(second, day), 'holly yule');
  first.catchUp();
  assert.deepEqual(plain(first.work.drafts[id]), typed);
  assert.equal(roundsInHand(first.work).length, 3);
  assert.equal(openRound(second, DAY), id);
});

test('a scheduled round that is given another day moves there', () => {
  const tab = browser().openTab();
  replace(tab, DAY, THEMED);
  replace(tab, OTHER_DAY, { seed: 'roses' });
  schedule(tab, openRound(tab, DAY), { day: OTHER_DAY });
  assert.deepEqual(daysOf(tab), { [OTHER_DAY]: THEMED });
  assert.ok(historyOf(tab).some(({ entry }) => entry?.seed === 'roses'));
  assert.deepEqual(tab.work.drafts, {});
});

test('a round that moves leaves alone whatever has taken its old day meanwhile', () => {
  const tab = browser().openTab();
  replace(tab, DAY, THEMED);
  const id = openRound(tab, DAY);
  replace(tab, DAY, { seed: 'roses' });
  schedule(tab, id, { day: OTHER_DAY });
  assert.deepEqual(daysOf(tab), { [DAY]: { seed: 'roses' }, [OTHER_DAY]: THEMED });
});

test('a day that the game would refuse stays in the schedule with its fault, and costs no other', () => {
  // This letter becomes two when it is normalised.
  const name = '\u0958'.repeat(41);
  const days = { [DAY]: { ...THEMED, subtitle: name }, '2027-02-15': { course: 1 }, [OTHER_DAY]: { seed: 'roses' } };
  const tab = browser({ [WORK_KEY]: JSON.stringify({ schedules: { 'word-golf': days } }) }).openTab();
  assert.deepEqual(daysOf(tab), days);
  const [named, broken, sound] = Object.values(days).map((entry) => readDay('word-golf', entry));
  assert.match(named.fault, /The name .* has 82 characters\. Use at most 80/);
  assert.deepEqual(named.entry, { course: COURSE });
  assert.match(broken.fault, /^The game would leave this day out\. Course:/);
  assert.deepEqual(sound, { entry: { seed: 'roses' }, fault: undefined });
  assert.equal(roundFor(tab.work, 'en', DAY).draft.name, name);
  tab.change((work) => rename(work, 'word-golf', DAY, 'Cup'));
  assert.equal(readDay('word-golf', daysOf(tab)[DAY]).fault, undefined);
});

test('a part with no known shape is named, its text is kept, and the rest opens', () => {
  const released = JSON.parse(RELEASED);
  const damaged = structuredClone(released);
  Object.assign(damaged.schedules['word-golf'], { [DAY]: 'roses', someday: { seed: 'lilies' } });
  damaged.draft.holes[0].hazards.water = { from: 'here' };
  damaged.embed.form = 'fax';
  const { openTab } = browser({ [WORK_KEY]: JSON.stringify(damaged) });
  const tab = openTab();
  assert.deepEqual(tab.unread, [`Word Golf, ${DAY}`, 'Word Golf, someday', 'A round in hand', 'The setting “form”']);
  tab.change(() => {});
  const later = openTab();
  assert.deepEqual([later.unread, later.work.schedules], [[], released.schedules]);
  assert.deepEqual(later.work.embed, { ...usualChoices(), ...released.embed });
  assert.match(
    historyOf(later)
      .map(({ text }) => text)
      .join(),
    /^roses,.*lilies.*blossom, meadow.*,fax$/,
  );
});

test('storage that is spoilt or cleared behind an open desk takes none of its work', () => {
  for (const spoil of [
    (storage) => storage.setItem(WORK_KEY, '{"schedules":'),
    (storage) => storage.removeItem(WORK_KEY),
  ]) {
    const { storage, openTab } = browser();
    const tab = openTab();
    replace(tab, DAY, THEMED);
    spoil(storage);
    const text = storage.getItem(WORK_KEY);
    tab.catchUp();
    assert.deepEqual(daysOf(openTab()), { [DAY]: THEMED });
    assert.deepEqual(historyOf(openTab()), text ? [{ kind: 'unreadable', name: 'Saved work', text }] : []);
  }
});

test('with storage full, a change in another tab drops no unsaved day, and all is saved once there is room', () => {
  const { storage, openTab } = browser();
  const [tab, other] = [openTab(), openTab()];
  storage.full = true;
  replace(tab, DAY, THEMED);
  storage.full = false;
  replace(other, DAY, { seed: 'rival' });
  replace(other, OTHER_DAY, { seed: 'roses' });
  storage.full = true;
  tab.catchUp();
  const both = { [DAY]: THEMED, [OTHER_DAY]: { seed: 'roses' } };
  assert.deepEqual([tab.saved, daysOf(tab), historyOf(tab)[0].entry], [false, both, { seed: 'rival' }]);
  storage.full = false;
  tab.catchUp();
  assert.deepEqual([tab.saved, daysOf(openTab())], [true, both]);
});

test('whatever three tabs do, with storage full at times, every entry is in the schedule or the history', () => {
  const move = fc.record({
    tab: fc.nat(2),
    day: fc.constantFrom(DAY, OTHER_DAY),
    action: fc.constantFrom('replace', 'replace', 'restore', 'undo', 'catch up', 'bring back'),
    full: fc.boolean(),
  });
  const property = fc.property(fc.array(move, { maxLength: 25, size: 'max' }), (moves) => {
    const { storage, openTab } = browser();
    const tabs = [openTab(), openTab(), openTab()];
    const typed = [];
    for (const { tab: index, day, action, full } of moves) {
      const tab = tabs[index];
      storage.full = full;
      if (action === 'replace') replace(tab, day, { seed: `seed ${typed.push(`seed ${typed.length + 1}`)}` });
      else if (action === 'restore') tab.change((work) => restore(work, 'word-golf', day), 'Restored.');
      else if (action === 'undo') tab.undo();
      else if (action === 'catch up') tab.catchUp();
      else tab.change((work) => work.history[0] && put(work, work.history[0].piece), 'Back.');
    }
    storage.full = false;
    for (const tab of [...tabs, ...tabs]) tab.catchUp();
    const last = openTab();
    const kept = [...Object.values(daysOf(last)), ...historyOf(last).map(({ entry }) => entry)];
    assert.deepEqual(kept.map(({ seed }) => seed).sort(), typed.sort());
    for (const tab of tabs) assert.deepEqual(daysOf(tab), daysOf(last));
  });
  fc.assert(property, { seed: 20, numRuns: 60 });
});

test('the file holds all the work, however it is saved again', () => {
  const tab = browser({ [WORK_KEY]: RELEASED }).openTab();
  replace(tab, '2027-12-25', { seed: 'año' });
  replace(tab, '2027-12-25', { seed: 'ñu' }, 'word-golf:es');
  const text = fileText(tab.work);
  assert.match(text, /^[ -~]+$/);
  const pretty = JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n');
  for (const file of [text, `\ufeff${pretty}\r\n`]) {
    const { work, unread } = readWorkFile(file, 0);
    assert.deepEqual([plain(joined(blankWork(), work, 0)), unread], [plain(tab.work), []]);
    assert.deepEqual(plain(joined(tab.work, work, 0)), plain(tab.work));
  }
});

test('a file’s work joins the editor’s, and what it displaces goes to the history', () => {
  const tab = browser().openTab();
  replace(tab, '2027-12-25', { seed: 'mine' });
  replace(tab, DAY, { seed: 'mine too' });
  const work = joined(tab.work, readWorkFile(RELEASED, 0).work, 0);
  assert.deepEqual(work.schedules['word-golf'], {
    ...JSON.parse(RELEASED).schedules['word-golf'],
    [DAY]: { seed: 'mine too' },
  });
  assert.deepEqual(historyOf({ work }), [
    { kind: 'day', series: 'word-golf', day: '2027-12-25', entry: { seed: 'mine' } },
  ]);
});

test('any other file is refused, with its cause', () => {
  assert.match(readWorkFile(fileText(blankWork()), 0), /no work in this file/);
  assert.match(readWorkFile(fileText(blankWork()).slice(0, -9), 0), /cut short/);
  for (const text of ['', '[]', `{"${DAY}": {"seed": "roses"}}`, '{"format": "golf-games", "records": {}}']) {
    assert.match(readWorkFile(text, 0), /not a file that the desk saved/);
  }
});
