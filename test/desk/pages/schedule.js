import assert from 'node:assert/strict';
import { test } from 'node:test';
import { solitaire, wordGolf } from '../../../dist/headless.js';
import { waitForEvents } from '../../support/stage.js';
import {
  choose,
  fill,
  inFull,
  openDesk,
  pasteSchedule,
  pick,
  reopen,
  said,
  scheduleOf,
  todayOn,
  turnTo,
  valueOf,
} from './editor.js';

const DAY = '2027-02-14';
const ROUND = { wind: 'calm', holes: [wordGolf.holeFrom(['sleigh', 'hayride', 'eggnog'])] };

test('Deal again keeps the level, survives a reload, and can be restored and undone', async () => {
  const page = await openDesk(`#week=${DAY}`);
  const about = `Golf Solitaire, ${inFull(DAY)}`;
  const cards = () => said(page, `section[aria-label="${about}"] .deal`);
  const ordinary = await cards();
  await choose(page, `Deal again: ${about}`);
  const replacement = await cards();
  assert.notEqual(replacement, ordinary);
  await reopen(page);
  assert.equal(await cards(), replacement);
  await choose(page, `Restore: ${about}`);
  assert.equal(await cards(), ordinary);
  assert.match(await page.evaluate(() => document.activeElement.innerText), /^Golf Solitaire/);
  await choose(page, 'Undo');
  assert.equal(await cards(), replacement);

  const { [DAY]: entry, ...others } = await scheduleOf(page, 'golf-solitaire');
  assert.deepEqual([entry.weekday, others, await scheduleOf(page, 'word-golf')], ['sunday', {}, {}]);
  const { columns, waste, stock } = solitaire.deal(entry);
  const ranks = [...columns.flat(), waste, ...stock].map(([rank]) => (rank === 'T' ? '10' : rank));
  assert.deepEqual(replacement.match(/\b(10|[2-9AJQK])\b/g), ranks);
});

test('the week plays the puzzle that the game makes of each kind of entry', async () => {
  const page = await openDesk('#schedule');
  const today = await todayOn(page);
  let games = 0;
  const nextPuzzle = async () => {
    const { seed, weekday } = (await waitForEvents(page, 'game-ready', ++games))[games - 1];
    return { seed, weekday };
  };
  for (const entry of [{ seed: 'roses' }, { seed: '2020-01-06' }, { weekday: 'monday' }]) {
    await pasteSchedule(page, 'word-golf', { [today]: entry });
    await turnTo(page, 'embed');
    const published = await nextPuzzle();
    await turnTo(page, 'week');
    await choose(page, `Play: Word Golf, ${inFull(today)}`);
    assert.deepEqual(await nextPuzzle(), published);
    await choose(page, 'Back to the desk');
  }
});

test('Embed says which replaced days its code leaves out, and the code that has them can be pasted back', async () => {
  const page = await openDesk('#embed');
  await pick(page, 'game', 'golf-solitaire');
  const schedule = { [DAY]: { subtitle: `Noël's "Cup" <b>&amp;`, course: ROUND } };
  await pasteSchedule(page, 'word-golf', schedule);
  await turnTo(page, 'embed');
  assert.ok((await said(page, '.left-out')).startsWith(`This code leaves out your Word Golf for ${inFull(DAY)}.`));
  await choose(page, 'Show the code that has it: Word Golf');
  assert.equal(await page.$('.left-out'), null);
  const code = await valueOf(page, 'code');
  await turnTo(page, 'schedule');
  await choose(page, `Remove: Word Golf, ${inFull(DAY)}`);
  await pasteSchedule(page, 'golf-solitaire', code);
  assert.deepEqual(await scheduleOf(page, 'word-golf'), schedule);
});

test('a faulty paste is named by its date, and costs neither its good days nor those already there', async () => {
  const page = await openDesk('#schedule');
  await pasteSchedule(page, 'word-golf', 'March 5, 2027\tfirst');
  const faulty = JSON.stringify({ [DAY]: { weekday: 'someday' }, '2027-04-01': { seed: 'fool' } });
  await pasteSchedule(page, 'word-golf', faulty);
  assert.match(await said(page, '#paste-word-golf-problem'), /^2027-02-14: weekday: "someday" is not a weekday/);
  assert.equal(await valueOf(page, 'paste-word-golf'), faulty);
  assert.deepEqual(await scheduleOf(page, 'word-golf'), {
    '2027-03-05': { seed: 'first' },
    '2027-04-01': { seed: 'fool' },
  });
});

test('a double click removes one day, and a second tab keeps up', async () => {
  const page = await openDesk('#schedule');
  const other = await openDesk('#schedule');
  await page.bringToFront();
  await pasteSchedule(page, 'word-golf', { '2027-03-01': { seed: 'a' }, '2027-03-08': { seed: 'b' } });
  await page.click('.entries button', { count: 2 });
  await other.bringToFront();
  await other.waitForFunction(() => document.querySelector('.entries li:only-child'));
  await fill(other, 'name-word-golf-2027-03-08', 'Spring');
  await reopen(other);
  assert.deepEqual(await scheduleOf(other, 'word-golf'), { '2027-03-08': { seed: 'b', subtitle: 'Spring' } });
});

test('a day or a part of the work that cannot be read is named, and the rest is shown', async () => {
  const page = await openDesk('#schedule');
  const days = { [DAY]: { course: 1 }, '2027-03-01': 'roses', '2027-03-08': { seed: 'b' } };
  await page.evaluate(
    (text) => localStorage.setItem('golf-games-desk', text),
    JSON.stringify({ schedules: { 'word-golf': days } }),
  );
  await reopen(page);
  assert.match(await said(page, '.notice'), /^Word Golf, 2027-03-01 could not be read/);
  assert.match(await said(page, '.entries'), /February 14.*The game would leave this day out.*March 8/);
  await turnTo(page, 'work');
  assert.equal(await page.$eval('.entries textarea', (field) => field.value), 'roses');
});
