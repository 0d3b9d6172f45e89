import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { wordGolf } from '../../../dist/headless.js';
import { playRound, textOf, waitForEvents } from '../../support/stage.js';
import {
  choose,
  download,
  fill,
  inFull,
  onPage,
  openDesk,
  pasteSchedule,
  placeHazard,
  reopen,
  said,
  scheduleOf,
  todayOn,
  turnTo,
  valueOf,
  worked,
  stage,
} from './editor.js';

const DAY = '2027-12-25';
const CHAIN = 'sleigh hayride eggnog';

test('hazards are placed, moved and removed on the picture, and a fault shows at once', async () => {
  const page = await openDesk('#themed');
  const fault = () => said(page, '#hazards-1-problem');
  await fill(page, 'chain-1', CHAIN);
  await placeHazard(page, 1, 'water', 5);
  assert.match(await fault(), /^“SLEIGH” ends in the water/);
  assert.equal(await said(page, '#round-summary'), 'Mend hole 1 first.');
  assert.equal(await page.$('.primary:enabled'), null);
  await placeHazard(page, 1, 'water', 2);
  assert.equal(await fault(), '');
  for (let press = 0; press < 2; press++) await placeHazard(page, 1, 'bunker', 6);
  await placeHazard(page, 1, 'bunker', 15);
  assert.match(await said(page, '.notice'), /between the tee and the green/);
  await placeHazard(page, 1, 'dogleg', 7);
  assert.equal(await fault(), '');
  await fill(page, 'dogleg-1-letters', 'y');
  assert.equal(await fault(), '“HAYRIDE” puts Y in the dogleg, which bans it.');
  await page.select('#dogleg-1-rule', 'required');
  await worked(page);

  await page.click('[name="tool-1"][value="break"]');
  for (const key of ['Tab', 'End', 'ArrowLeft', 'ArrowLeft', 'Enter']) await page.keyboard.press(key);
  await worked(page);
  assert.match(await page.evaluate(() => document.activeElement.ariaLabel), /^Square 15, N, .*break/);
  await fill(page, 'chain-1', 'snow wreath');
  assert.match(await fault(), /is off the (green|fairway)/);
  await fill(page, 'chain-1', CHAIN);

  await fill(page, 'round-day', DAY);
  await reopen(page);
  await choose(page, 'Put it in the schedule');
  await onPage(page, 'week');
  assert.deepEqual((await scheduleOf(page, 'word-golf'))[DAY].course.holes, [
    {
      ...wordGolf.holeFrom(CHAIN.split(' ')),
      water: { from: 1, to: 2 },
      dogleg: { from: 6, to: 9, required: 'Y' },
      break: { slot: 14, letter: 'N' },
    },
  ]);
});

test('par can be raised to the chain, and a word added later changes nothing else', async () => {
  const page = await openDesk('#themed');
  await fill(page, 'chain-1', 'santa antlers snowman nutmeg');
  assert.match(await said(page, '#verdict-1'), /^Par 3 .*SANTA is not in the dictionary/);
  await choose(page, 'Make it a par 4');
  assert.match(await said(page, '#verdict-1'), /^Par 4/);

  const byHand = { par: 7, tee: 'T', cup: { slot: 16, letter: 'D' }, green: { from: 10, to: 13, letter: 'R' } };
  await pasteSchedule(page, 'word-golf', { [DAY]: { course: { wind: 'calm', holes: [byHand] } } });
  await page.click('.entries a');
  await choose(page, `Edit the themed round: Word Golf, ${inFull(DAY)}`);
  await onPage(page, 'themed');
  await fill(page, 'extra-1', 'Tim, Rudolph');
  await choose(page, 'Put it in the schedule');
  await onPage(page, 'week');
  assert.deepEqual((await scheduleOf(page, 'word-golf'))[DAY].course.holes, [
    { ...byHand, extraWords: ['TIM', 'RUDOLPH'] },
  ]);
});

test('with the desk alone, a themed round becomes today’s daily on a blank page', async (context) => {
  const page = await openDesk();
  const today = await todayOn(page);
  const chains = [CHAIN, 'santa antlers snowman nutmeg', 'carol lantern noel'];
  const name = 'Noël <i>Cup</i>';
  await choose(page, `Themed round: Word Golf, ${inFull(today)}`);
  await onPage(page, 'themed');
  await page.type('#round-name', name);
  for (const [index, chain] of chains.entries()) await page.type(`#chain-${index + 1}`, chain);
  await worked(page);
  await placeHazard(page, 1, 'water', 3);
  await choose(page, 'Put it in the schedule');
  await onPage(page, 'week');
  await turnTo(page, 'embed');
  await fill(page, 'folder', '');

  const script = await download(context, page, 'Save golf-games.classic.js');
  const folder = dirname(script);
  writeFileSync(join(folder, 'blank.html'), await valueOf(page, 'code'));

  const blank = await stage.open(pathToFileURL(join(folder, 'blank.html')).href);
  await waitForEvents(blank, 'game-ready');
  assert.ok((await textOf(blank, 'word-golf', 'dateline')).includes(name));
  await playRound(
    blank,
    chains.map((chain) => chain.split(' ')),
  );
  const [{ daily, day, strokes, streak }] = await waitForEvents(blank, 'game-over');
  assert.deepEqual({ daily, day, strokes, streak }, { daily: true, day: today, strokes: 10, streak: 1 });
});
