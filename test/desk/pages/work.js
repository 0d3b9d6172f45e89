import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { DAY, RELEASED } from '../samples.js';
import {
  choose,
  download,
  fill,
  inFull,
  onPage,
  openDesk,
  reopen,
  said,
  scheduleOf,
  turnTo,
  valueOf,
} from './editor.js';

const CHRISTMAS = `Word Golf, ${inFull('2027-12-25')}`;
const { schedules } = JSON.parse(RELEASED);

async function openReleasedWork(place) {
  const page = await openDesk('#work');
  await page.evaluate((text) => localStorage.setItem('golf-games-desk', text), RELEASED);
  await page.evaluate((place) => history.replaceState(null, '', place), place);
  await reopen(page);
  return page;
}

test('released work opens, goes to a file, and comes back from it in an empty desk', async (context) => {
  const page = await openReleasedWork('#themed');
  assert.equal(await valueOf(page, 'chain-2'), 'tulip → pe');
  await turnTo(page, 'work');
  const file = await download(context, page, 'Save all my work');
  await page.evaluate(() => localStorage.clear());
  await reopen(page);
  await (await page.$('#work-file')).uploadFile(file);
  await page.waitForSelector('.notice ::-p-text(Opened the file, with 5 replaced days)');
  writeFileSync(file, 'Not work');
  await (await page.$('#work-file')).uploadFile(file);
  await page.waitForSelector('#work-file-problem::-p-text(not a file that the desk saved)');
  for (const game of Object.keys(schedules)) assert.deepEqual(await scheduleOf(page, game), schedules[game]);
  await turnTo(page, 'themed');
  assert.equal(await valueOf(page, 'round-name'), 'Spring Open');
});

test('a round that was dealt away comes back from the history, and moves in a second tab, apart from the first’s', async () => {
  const first = await openReleasedWork('#themed');
  await fill(first, 'chain-2', 'tulip petal');
  const page = await openDesk('#week=2027-12-25');
  for (let press = 0; press < 2; press++) await choose(page, `Deal again: ${CHRISTMAS}`);
  await turnTo(page, 'work');
  await reopen(page);
  await page.click('.entries button[aria-label*="Noël Classic"]');
  await turnTo(page, 'week');
  await choose(page, `Edit the themed round: ${CHRISTMAS}`);
  await onPage(page, 'themed');
  await fill(page, 'round-day', '2027-12-24');
  assert.match(await said(page, '#round-summary'), /It moves from Saturday, December 25/);

  await first.bringToFront();
  await reopen(first);
  const typed = await Promise.all(['round-day', 'chain-2'].map((id) => valueOf(first, id)));
  assert.deepEqual(typed, ['2028-03-20', 'tulip petal']);
  assert.match(await said(first, '[aria-labelledby="others"]'), /Noël Classic/);

  await page.bringToFront();
  await choose(page, 'Put it in the schedule');
  await onPage(page, 'week');
  const { '2027-12-25': round, ...others } = schedules['word-golf'];
  assert.deepEqual(await scheduleOf(page, 'word-golf'), { ...others, '2027-12-24': round });
});

const XMAS = { 'round-name': 'Xmas', 'round-day': '2027-12-25', 'chain-1': 'sleigh, hayride, eggnog' };
const EASTER = { 'round-name': 'Easter', 'round-day': '2027-03-28', 'chain-1': 'rabbit, tulip, parade' };

async function typeRound(page, fields) {
  await page.bringToFront();
  for (const [id, value] of Object.entries(fields)) await fill(page, id, value);
  return page;
}

async function roundOn(page) {
  await page.bringToFront();
  await reopen(page);
  return Object.fromEntries(await Promise.all(Object.keys(XMAS).map(async (id) => [id, await valueOf(page, id)])));
}

const SECOND_TABS = {
  'a new tab': async () => {
    const page = await openDesk('#themed=2027-04-09');
    assert.equal(await valueOf(page, 'round-name'), '');
    return page;
  },
  'a duplicated tab': async (first) => {
    const page = await openDesk('#work');
    await page.evaluate((copy) => Object.assign(sessionStorage, copy), await first.evaluate('({ ...sessionStorage })'));
    await reopen(page);
    await turnTo(page, 'themed');
    assert.equal(await valueOf(page, 'round-name'), 'Xmas');
    return page;
  },
  'a tab that opens it from the list': async () => {
    const page = await openDesk('#themed');
    await page.click('[aria-labelledby="others"] button');
    assert.equal(await valueOf(page, 'round-name'), 'Xmas');
    return page;
  },
};

for (const [name, openSecond] of Object.entries(SECOND_TABS)) {
  test(`typing in ${name} leaves the round that the first tab holds as it is`, async () => {
    const first = await typeRound(await openDesk('#themed'), XMAS);
    await reopen(first);
    const second = await typeRound(await openSecond(first), EASTER);
    assert.deepEqual([await roundOn(first), await roundOn(second)], [XMAS, EASTER]);
  });
}

test('a new tab carries on with a round that was left, and what it types over comes back beside it', async () => {
  const first = await typeRound(await openDesk('#themed'), XMAS);
  await first.goto('about:blank');
  const page = await openDesk('#themed');
  assert.deepEqual(await roundOn(page), XMAS);
  await typeRound(page, EASTER);
  assert.equal(await page.$('#others'), null);
  await turnTo(page, 'work');
  assert.equal((await page.$$('.entries li')).length, 1);
  await page.click('.entries button');
  await onPage(page, 'themed');
  assert.deepEqual(await roundOn(page), XMAS);
  assert.match(await said(page, '[aria-labelledby="others"]'), /Easter/);
});

test('with storage full the warning is in sight, and leaving the page is questioned until the work is in a file', async (context) => {
  const page = await openDesk(`#week=${DAY}`, { viewport: { width: 900, height: 600 } });
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await choose(page, `Deal again: Word Golf, ${inFull('2027-02-20')}`);
  const inSight = await page.$eval('[role="alert"]', (alert) => {
    const { x, y, width, height } = alert.getBoundingClientRect();
    return scrollY > 1000 && alert.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });
  assert.ok(inSight);
  const mayLeave = () => page.evaluate(() => dispatchEvent(new Event('beforeunload', { cancelable: true })));
  assert.equal(await mayLeave(), false);
  await download(context, page, 'Save it to a file');
  assert.equal(await mayLeave(), true);
});
