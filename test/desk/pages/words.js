import assert from 'node:assert/strict';
import { copyFileSync, cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { wordGolf } from '../../../dist/headless.js';
import spanish from '../../../dist/words/es.mjs';
import { events, waitForEvents } from '../../support/stage.js';
import { choose, fill, inFull, onPage, said, scheduleOf, stage, turnTo, valueOf, worked } from './editor.js';

const DAY = '2027-02-15';

async function chooseWords(page, words) {
  await page.select('#words', words);
  await worked(page);
}

test('the desk names a missing pack, and with it prints, themes, plays and embeds that language', async (context) => {
  const folder = mkdtempSync(join(tmpdir(), 'golf-desk-'));
  context.after(() => rmSync(folder, { recursive: true }));
  copyFileSync('dist/desk.html', join(folder, 'desk.html'));
  const page = await stage.open(`${pathToFileURL(join(folder, 'desk.html'))}#print=${DAY}`);
  await chooseWords(page, 'es');
  assert.match(await said(page, '[role="alert"]'), /words\/es\.js beside desk\.html/);
  assert.equal(await page.$('.sheet'), null);
  cpSync('dist/words', join(folder, 'words'), { recursive: true });
  await choose(page, 'Try again');

  const inSpanish = wordGolf.withWords(spanish);
  const { wind, holes } = inSpanish.course({ seed: DAY });
  const routes = await page.$$eval('.routes span:first-child [lang="es"]', (all) =>
    all.map((route) => route.innerText),
  );
  assert.deepEqual(
    holes.map((hole, index) => inSpanish.replay(hole, wind, routes[index].split(', ')).lie),
    ['holed', 'holed', 'holed'],
  );
  assert.match(await said(page, '.rules'), /They are in Spanish/);

  await turnTo(page, 'themed');
  await fill(page, 'round-day', DAY);
  await fill(page, 'chain-1', 'mañana, año, otoño');
  await choose(page, 'Put it in the schedule');
  await onPage(page, 'week');
  await choose(page, `Play: Word Golf in Spanish words, ${inFull(DAY)}`);
  assert.equal((await waitForEvents(page, 'game-ready'))[0].language, 'es');
  await choose(page, 'Back to the desk');
  assert.deepEqual((await scheduleOf(page, 'word-golf'))[DAY].course.holes[0].route, ['MAÑANA', 'AÑO', 'OTOÑO']);
  await chooseWords(page, 'en');
  assert.match(await said(page, 'main'), /No day is replaced.*In Spanish words you have 1 replaced day/);
  await choose(page, 'Show them: Word Golf in Spanish words');

  await turnTo(page, 'embed');
  await fill(page, 'folder', '/dist');
  const site = await stage.open(stage.site.publish('/spanish.html', await valueOf(page, 'code')));
  assert.equal((await waitForEvents(site, 'game-ready'))[0].language, 'es');
  for (const each of [page, site]) assert.deepEqual(await events(each, 'game-error'), []);
});
