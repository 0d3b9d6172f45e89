import assert from 'node:assert/strict';
import { test } from 'node:test';
import { solitaire, wordGolf } from '../../../dist/headless.js';
import { addDays } from '../../../src/engine/calendar.ts';
import { assertAccessible, playMoves, playWords, waitForEvents, waitToSee } from '../../support/stage.js';
import { DESK, choose, fill, inFull, openDesk, placeHazard, said, todayOn, turnTo, unfold, worked } from './editor.js';

const DAY = '2027-02-14';

const figuresOf = (page, about) =>
  page.$$eval(`section[aria-label="${about}"] dl div`, (pairs) =>
    Object.fromEntries(pairs.map(({ children }) => [...children].map((part) => part.textContent))),
  );

test('it opens from disk on the seven days from today, and asks for nothing', async () => {
  const requests = [];
  const prepare = (page) => page.on('request', (request) => requests.push(request.url()));
  const page = await openDesk('', { prepare });
  const today = await todayOn(page);
  const days = () => page.$$eval('.day h2', (titles) => titles.map((title) => title.innerText.replace(/ Today/, '')));
  assert.deepEqual(
    await days(),
    [0, 1, 2, 3, 4, 5, 6].map((offset) => inFull(addDays(today, offset))),
  );
  await choose(page, 'Later');
  await page.waitForSelector(`[aria-label="Word Golf, ${inFull(addDays(today, 13))}"]`);
  await fill(page, 'week-from', '2031-12-30');
  await page.waitForSelector(`[aria-label="Word Golf, ${inFull('2032-01-05')}"]`);
  await turnTo(page, 'embed');
  await waitForEvents(page, 'game-ready');
  assert.deepEqual(
    requests.filter((url) => !url.startsWith('data:')),
    [DESK],
  );
});

test('a day shows the wind, hazards, par, routes and scores that the engine gives', async () => {
  const page = await openDesk(`#week=${DAY}`);
  const { wind, holes } = wordGolf.course({ seed: DAY });
  const sum = (numbers) => `${numbers.reduce((a, b) => a + b)}`;
  const round = `Word Golf, ${inFull(DAY)}`;
  assert.deepEqual(await figuresOf(page, round), {
    Level: 'Sunday',
    Wind: wind[0].toUpperCase() + wind.slice(1),
    Par: sum(holes.map((hole) => hole.par)),
    'Course record': sum(holes.map((hole) => wordGolf.solve(hole, wind).length)),
  });
  const notes = await page.$$eval(`[aria-label="${round}"] .hole-notes`, (all) =>
    all.map((note) => [note.firstElementChild.innerText, note.querySelector('.routes b').innerText]),
  );
  for (const [index, hole] of holes.entries()) {
    const [hazards, route] = notes[index];
    for (const kind of ['bunker', 'water', 'dogleg', 'break']) {
      assert.equal(hazards.toLowerCase().includes(kind), kind in hole, kind);
    }
    const { lie, strokes } = wordGolf.replay(hole, wind, route.split(', '));
    assert.deepEqual([lie, strokes], ['holed', hole.par]);
  }
  const { proCardsLeft } = solitaire.review(solitaire.deal({ seed: DAY }), []);
  const score = (await figuresOf(page, `Golf Solitaire, ${inFull(DAY)}`))['The pro’s score'];
  assert.equal(score === 'A win' ? 0 : parseInt(score), proCardsLeft);

  await page.click('#answers');
  assert.doesNotMatch(await said(page, 'main'), /Par route/);
});

test('a game played on the desk is that day’s, leaves no record, and has no way to delete real scores', async () => {
  const page = await openDesk(`#week=${DAY}`);
  const { wind, holes } = wordGolf.course({ seed: DAY });
  await choose(page, `Play: Word Golf, ${inFull(DAY)}`);
  await waitForEvents(page, 'game-ready');
  await playWords(page, wordGolf.solve(holes[0], wind));
  await waitForEvents(page, 'hole-over');
  await choose(page, 'Back to the desk');
  await page.waitForSelector('dialog', { hidden: true });
  assert.equal(await page.evaluate(() => document.activeElement.ariaLabel), `Play: Word Golf, ${inFull(DAY)}`);

  await choose(page, `Play: Golf Solitaire, ${inFull(DAY)}`);
  assert.equal((await waitForEvents(page, 'game-ready', 2))[1].seed, DAY);
  await playMoves(page, ['stock']);
  await waitForEvents(page, 'game-start', 2);
  await page.click('golf-solitaire >>> [aria-label="Scorecard"]');
  await waitToSee(page, 'golf-solitaire >>> [part~="calendar"]');
  assert.equal(await page.$('golf-solitaire >>> .keeping'), null);
  assert.deepEqual(await page.evaluate(() => Object.keys({ ...localStorage, ...sessionStorage })), []);
});

test('every page fits a 280 px phone and is accessible, light and dark', async () => {
  const page = await openDesk('#themed', { viewport: { width: 280, height: 640 } });
  const check = async (view, scheme) => {
    await page.emulateMediaFeatures([
      { name: 'prefers-color-scheme', value: scheme },
      { name: 'prefers-reduced-motion', value: 'reduce' },
    ]);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 280, view);
    await assertAccessible(page, view);
  };
  await fill(page, 'chain-1', 'santa antlers snowman nutmeg');
  await placeHazard(page, 1, 'dogleg', 6);
  await fill(page, 'chain-2', 'holly ivy');
  await check('themed', 'dark');
  await fill(page, 'chain-2', '');
  await choose(page, 'Put it in the schedule');
  await page.waitForSelector('.day');
  await worked(page);
  // One day is like the next, and axe takes a second over each.
  await page.addStyleTag({ content: '.day + .day { display: none }' });
  await check('week', 'light');
  await check('week', 'dark');
  for (const name of ['schedule', 'print', 'embed', 'work']) {
    await turnTo(page, name);
    await unfold(page);
    if (name === 'embed') await waitForEvents(page, 'game-ready');
    await check(name, 'light');
  }
});
