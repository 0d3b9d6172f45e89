import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { Play } from '../../src/play/play.ts';
import { solitaireGame } from '../../src/play/solitaire/game.ts';
import { wordGolfIn } from '../../src/play/word-golf/game.ts';
import { addDays } from '../../src/engine/calendar.ts';
import { runToEnd } from '../../src/engine/search.ts';
import { cardsLeft, fittingColumns, isOver } from '../../src/engine/solitaire/rules.ts';
import { solve } from '../../src/engine/solitaire/solver.ts';
import { routesFor } from '../../src/engine/word-golf/advice.ts';
import { ENGLISH_WORDS } from '../../src/engine/word-golf/dictionary/english.ts';
import { fileText, readFile } from '../../src/scorecard/export-file.ts';
import { exportAll, importAll } from '../../src/scorecard/transfer.ts';
import { Store } from '../../src/scorecard/store.ts';
import { daily } from '../support/records.js';
import { Origin } from '../support/tabs.js';

const UTC = (time) => new Date(time).toISOString().slice(0, 10);
const NAMES = [daily('2026-03-02'), daily('2026-03-03')];
const DEALS = NAMES.map((name) => runToEnd(solitaireGame.generate(name)));

const selected = (name) => ({ address: name, name, own: null, day: name.seed, subtitle: null });

function load(origin) {
  const tab = origin.openTab();
  const store = new Store(tab, true);
  const plays = NAMES.map((name, i) => new Play(solitaireGame, store, selected(name), DEALS[i]));
  tab.addEventListener('storage', () => plays.forEach((play) => play.catchUp(true)));
  return { tab, store, plays };
}

const step = fc.record({
  kind: fc.constantFrom('moves', 'moves', 'moves', 'undo', 'reload', 'deliver', 'fill', 'free', 'export', 'import'),
  tab: fc.nat(1),
  puzzle: fc.nat(1),
  picks: fc.array(fc.nat(6), { minLength: 1, maxLength: 50, size: 'max' }),
});

test('moves, reloads, two tabs, failed writes, exports and imports neither lose a result nor double one', () => {
  let finishes = 0;
  const property = fc.property(fc.array(step, { maxLength: 40, size: 'max' }), (steps) => {
    const origin = new Origin();
    const tabs = [load(origin), load(origin)];
    const files = [];
    const results = NAMES.map(() => []);
    let now = 0;
    const occasion = () => ({ now: (now += 1000), zone: UTC, followsDays: true });
    const exportFrom = ({ store }) => files.push(fileText(exportAll(store)));
    const importTo = ({ store }, file) => importAll(store, readFile(file));

    for (const { kind, tab, puzzle, picks } of steps) {
      const play = tabs[tab].plays[puzzle];
      // As a session does, whether or not the tab has heard of the other's moves.
      play.catchUp();
      for (const pick of kind === 'moves' ? picks : []) {
        if (isOver(play.position)) break;
        const fitting = fittingColumns(play.position);
        assert.ok(play.act({ kind: 'move', move: fitting[pick % fitting.length] ?? 'stock' }, occasion()));
        const table = play.position;
        if (isOver(table)) results[puzzle].push({ at: now, left: cardsLeft(table) });
      }
      if (kind === 'undo' && play.attempt.actions)
        play.act({ kind: 'undo', kept: play.position.moves.length - 1 }, occasion());
      if (kind === 'deliver') tabs[tab].tab.deliver();
      if (kind === 'fill' || kind === 'free') origin.full = kind === 'fill';
      if (kind === 'export') exportFrom(tabs[tab]);
      if (kind === 'import' && files.length > 0) importTo(tabs[tab], files[picks[0] % files.length]);
      if (kind === 'reload') {
        // What storage refused lives only in the tab, so the reader who was told of it exports first.
        if (tabs[tab].store.memory.size > 0) exportFrom(tabs[tab]);
        tabs[tab] = load(origin);
      }
    }

    origin.full = false;
    tabs.forEach(exportFrom);
    const last = load(origin);
    for (const file of files) importTo(last, file);
    for (const { tab } of tabs) tab.deliver();
    const finished = last.store.entries(NAMES).filter(({ record }) => record.first);
    assert.equal(finished.length, results.filter((list) => list.length > 0).length);
    results.forEach((list, puzzle) => {
      const record = last.store.read(NAMES[puzzle]);
      finishes += list.length;
      assert.deepEqual(
        record?.first && [record.first.at, record.first.score[0]],
        list[0] ? [list[0].at, list[0].left] : record?.first,
      );
      assert.equal(record?.best?.score[0] ?? Infinity, Math.min(...list.map(({ left }) => left)));
      for (const { plays } of tabs) {
        plays[puzzle].catchUp();
        assert.equal(plays[puzzle].attempt.actions, record?.attempts[0].actions ?? '');
      }
    });
  });
  fc.assert(property, { seed: 3, numRuns: 150 });
  assert.ok(finishes > 200, `only ${finishes} games were finished`);
});

test('five years of both dailies fit in 1.1 million characters, for a player who is well over par', () => {
  const origin = new Origin();
  const store = new Store(origin.openTab(), true);
  const first = '2026-03-02';
  const occasion = { now: Date.parse(first), zone: UTC, followsDays: true };
  const table = new Play(solitaireGame, store, selected(daily(first)), DEALS[0]);
  for (const move of runToEnd(solve(table.position)).moves) table.act({ kind: 'move', move }, occasion);
  const course = runToEnd(wordGolfIn(ENGLISH_WORDS).generate(daily(first, 'word-golf')));
  const holes = new Play(wordGolfIn(ENGLISH_WORDS), store, selected(daily(first, 'word-golf')), course);
  for (const hole of course.holes) {
    for (const word of runToEnd(routesFor(hole, course.wind, ENGLISH_WORDS)).par)
      holes.act({ kind: 'word', word }, occasion);
    holes.act({ kind: 'next-hole' }, occasion);
  }
  assert.ok(table.attempt.over && holes.attempt.over);

  // A first finish that was later bettered, after ten minutes, is the longest that a record gets.
  const bettered = {
    ...table.record,
    attempts: [{ ...table.attempt, revision: 120, elapsed: 600_000, counters: [12, 34] }],
    first: { at: occasion.now - 1, score: [11, 400, 12, 34], actions: table.attempt.actions.slice(0, 40), hints: 0 },
  };
  // Nine more strokes cost two characters each: a space, and the letter that two words share.
  const long = { hints: 12, actions: holes.attempt.actions + ' A'.repeat(9) };
  const overPar = {
    ...holes.record,
    attempts: [{ ...holes.attempt, ...long, revision: 40, counters: [3, 2, 4] }],
    first: { ...holes.record.first, ...long },
  };
  for (let i = 0; i < 1827; i++) {
    store.save(daily(addDays(first, i)), bettered);
    store.save(daily(addDays(first, i), 'word-golf'), overPar);
  }
  const characters = Object.entries(origin.items).flat().join('').length;
  assert.equal(Object.keys(origin.items).length, 2 * 1827);
  assert.ok(characters <= 1_100_000, `${characters} characters`);
});
