// Pages that hold the built scripts, and a reader's ways of playing them.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, afterEach, before } from 'node:test';
import puppeteer from 'puppeteer-core';
import { launchChromium, startSite } from './site.ts';

export * from './reader.ts';

export const SCRIPT = '<script type="module" src="/dist/golf-games.js"></script>';
export const LOADER = '<script type="module" src="/dist/lazy/golf-games.js"></script>';
export const PHONE = { width: 320, height: 640, hasTouch: true, isMobile: true };

export function pageOf(body, head = SCRIPT) {
  return `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>Puzzles</title>
    ${head}<body>${body}</body></html>`;
}

/** Runs in every frame before its own scripts. */
function listen() {
  window.heard = [];
  for (const type of [
    'game-ready',
    'game-start',
    'hole-over',
    'game-over',
    'game-share',
    'game-locked',
    'game-error',
  ]) {
    document.addEventListener(type, ({ detail }) => window.heard.push({ type, detail }));
  }
  document.addEventListener('securitypolicyviolation', (event) =>
    reportError(new Error(`CSP: ${event.violatedDirective}`)),
  );
}

/**
 * Starts a site and a browser for one test file, or borrows the browser of `npm test`. Each test is one reader, with storage of its own, and fails on any
 * uncaught error or CSP violation in that reader's tabs.
 */
export function useStage({ args, folder } = {}) {
  let errors = [];
  let pages = 0;
  const browserWSEndpoint = !args && process.env.SHARED_CHROMIUM;
  const stage = {
    /** Opens an address in a new tab. `prepare` gets the tab first. */
    async open(url, { viewport = { width: 900, height: 1400 }, prepare } = {}) {
      stage.reader ??= await stage.browser.createBrowserContext();
      const page = await stage.reader.newPage();
      page.on('pageerror', (error) => errors.push(error.stack ?? error));
      await page.setViewport(viewport);
      await page.evaluateOnNewDocument(listen);
      await prepare?.(page);
      await page.goto(url);
      return page;
    },
    /** Publishes a page and opens it, then waits until `games` puzzles are on screen. */
    async visit(body, { head, headers, hash = '', games = 1, ...options } = {}) {
      const url = stage.site.publish(`/page-${++pages}.html`, pageOf(body, head), headers);
      const page = await stage.open(url + hash, options);
      await waitForEvents(page, 'game-ready', games);
      return page;
    },
  };
  before(async () => {
    stage.site = await startSite(folder);
    stage.browser = await (browserWSEndpoint ? puppeteer.connect({ browserWSEndpoint }) : launchChromium(args));
  });
  afterEach(async () => {
    await stage.reader?.close();
    stage.reader = null;
    stage.site.gate = null;
    stage.site.requests.length = 0;
    const found = errors;
    errors = [];
    assert.deepEqual(found, []);
  });
  after(async () => {
    await stage.browser?.[browserWSEndpoint ? 'disconnect' : 'close']();
    stage.site?.close();
  });
  return stage;
}

/** The details of the events of one type since the page, or frame, loaded. */
export function events(page, type) {
  return page.evaluate(
    (type) => window.heard.filter((event) => event.type === type).map((event) => event.detail),
    type,
  );
}

export async function waitForEvents(page, type, count = 1) {
  const enough = (type, count) => window.heard.filter((event) => event.type === type).length >= count;
  await page.waitForFunction(enough, { polling: 20 }, type, count);
  return events(page, type);
}

export async function reload(page, games = 1) {
  await page.reload();
  await waitForEvents(page, 'game-ready', games);
}

/** Lists all that axe-core finds, the WCAG 2.2 rule for the size of targets included. */
export async function violationsOf(page) {
  if (!(await page.evaluate(() => 'axe' in window)))
    await page.evaluate(readFileSync('node_modules/axe-core/axe.min.js', 'utf8'));
  const options = { resultTypes: ['violations'], rules: { 'target-size': { enabled: true } } };
  const violations = await page.evaluate(async (options) => (await window.axe.run(options)).violations, options);
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

export async function assertAccessible(page, view) {
  assert.deepEqual(await violationsOf(page), [], view);
}
