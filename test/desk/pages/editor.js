// An editor's ways of working the desk, which every test opens from disk.
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { useStage } from '../../support/stage.js';

export const stage = useStage();
export const DESK = pathToFileURL('dist/desk.html').href;

export async function openDesk(place = '', options = {}) {
  const page = await stage.open(DESK + place, { viewport: { width: 1200, height: 1600 }, ...options });
  await worked(page);
  return page;
}

/** Waits until the desk has worked out what it shows. Of a week, which takes seconds, that is only the first day. */
export function worked(page) {
  return page.waitForSelector('main[aria-busy="false"], .lead + .day:not(:has(.waiting))');
}

export async function reopen(page) {
  await page.reload();
  await worked(page);
}

/** Presses a button by its label. */
export async function choose(page, name) {
  const named = (name) =>
    [...document.querySelectorAll('button')].find((each) => (each.ariaLabel ?? each.textContent.trim()) === name);
  const button = await page.waitForFunction(named, {}, name);
  // By keyboard, since the later days of a week may still be moving the page.
  await button.focus();
  await page.keyboard.press('Enter');
  await worked(page);
}

/** Presses a button that saves a file. Gives the file's path, in a folder that lasts as long as the test. */
export async function download(context, page, name) {
  const folder = mkdtempSync(join(tmpdir(), 'golf-desk-'));
  context.after(() => rmSync(folder, { recursive: true }));
  const session = await stage.browser.target().createCDPSession();
  const downloads = { behavior: 'allow', downloadPath: folder, eventsEnabled: true };
  await session.send('Browser.setDownloadBehavior', { ...downloads, browserContextId: page.browserContext().id });
  const saved = new Promise((done) =>
    session.on('Browser.downloadProgress', ({ state }) => state === 'completed' && done()),
  );
  await choose(page, name);
  await saved;
  return join(folder, readdirSync(folder)[0]);
}

export async function onPage(page, name) {
  await page.waitForSelector(`nav [href^="#${name}"][aria-current]`);
  await worked(page);
}

export async function turnTo(page, name) {
  await page.click(`nav [href^="#${name}"]`);
  await onPage(page, name);
}

/** Sets a field's whole value at once, as pasting over it or a browser's picker does. */
export async function fill(page, id, value) {
  await page.$eval(
    `#${id}`,
    (field, value) => Object.assign(field, { value }).dispatchEvent(new Event('input', { bubbles: true })),
    value,
  );
  await worked(page);
}

export async function pick(page, name, value) {
  await page.click(`[name="${name}"][value="${value}"]`);
  await worked(page);
}

export async function unfold(page) {
  for (const summary of await page.$$('details:not([open]) summary')) await summary.click();
}

export const valueOf = (page, id) => page.$eval(`#${id}`, (field) => field.value);

export const said = (page, selector) =>
  page.$eval(selector, (element) => element.innerText.replace(/\s+/g, ' ').trim());

/** Counts squares from 1, as the desk does. */
export async function placeHazard(page, hole, hazard, square) {
  await pick(page, `tool-${hole}`, hazard);
  await page.click(`[aria-labelledby="hole-${hole}"] [aria-label^="Square ${square},"]`);
  await worked(page);
}

export async function scheduleOf(page, game) {
  await turnTo(page, 'schedule');
  return (await page.$(`#schedule-${game}`)) ? JSON.parse(await valueOf(page, `schedule-${game}`)) : {};
}

export async function pasteSchedule(page, game, text) {
  await turnTo(page, 'schedule');
  await fill(page, `paste-${game}`, typeof text === 'string' ? text : JSON.stringify(text));
  await choose(page, `Add these days: ${game === 'word-golf' ? 'Word Golf' : 'Golf Solitaire'}`);
}

export function inFull(day) {
  return new Date(day).toLocaleDateString('en-US', { dateStyle: 'full', timeZone: 'UTC' });
}

export function todayOn(page) {
  return page.evaluate(() => new Date().toLocaleDateString('sv'));
}
