// Pages that hold the built scripts, and a reader's ways of playing them.
import assert from 'node:assert/strict';
import { after, afterEach, before } from 'node:test';
import { launchChromium, startSite } from '../../scripts/stage.ts';

export const SCRIPT = '<script type="module" src="/dist/golf-games.js"></script>';
export const PHONE = { width: 320, height: 640, hasTouch: true, isMobile: true };

export function pageOf(body, head = SCRIPT) {
  return `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>Puzzles</title>
    ${head}<body>${body}</body></html>`;
}

/** Runs in every frame before its own scripts. */
function listen() {
  window.heard = [];
  for (const type of ['game-ready', 'game-start', 'hole-over', 'game-over', 'game-share', 'game-error']) {
    document.addEventListener(type, ({ detail }) => window.heard.push({ type, detail }));
  }
  document.addEventListener('securitypolicyviolation', (event) =>
    reportError(new Error(`CSP: ${event.violatedDirective}`)),
  );
}

/**
 * Starts a site and a browser for one test file. Each test is one reader, with storage of its own, and fails on any
 * uncaught error or CSP violation in that reader's tabs.
 */
export function useStage({ args, folder } = {}) {
  let errors = [];
  let pages = 0;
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
    stage.browser = await launchChromium(args);
  });
  afterEach(async () => {
    await stage.reader?.close();
    stage.reader = null;
    const found = errors;
    errors = [];
    assert.deepEqual(found, []);
  });
  after(async () => {
    await stage.browser?.close();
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

export const part = (game, name) => `${game} >>> [part~="${name}"]`;

export function textOf(page, game, name) {
  return page.$eval(part(game, name), (element) => element.textContent.replace(/\s+/g, ' ').trim());
}

export async function waitForText(page, game, name, wanted) {
  const shows = (game, name, source) => {
    const element = document.querySelector(game).shadowRoot.querySelector(`[part~="${name}"]`);
    return new RegExp(source).test(element?.textContent.replace(/\s+/g, ' ').trim());
  };
  await page.waitForFunction(shows, { polling: 20 }, game, name, wanted.source).catch(async () => {
    assert.fail(`${name} shows "${await textOf(page, game, name).catch(() => '')}", not ${wanted}`);
  });
}

/** Waits until nothing in a game is moving. */
export function settle(page, game) {
  return page.waitForFunction((game) => document.querySelector(game).shadowRoot.getAnimations().length === 0, {}, game);
}

/** Presses a game's button by its accessible name, with `'click'` or `'tap'`. */
export async function press(page, game, name, how = 'click') {
  await settle(page, game);
  const button = await page.waitForSelector(`${game} ::-p-aria([name="${name}"][role="button"])`);
  await button[how]();
}

/** The button of a solitaire column's uncovered card, or of the stock. */
export async function placeOf(page, move, game = 'golf-solitaire') {
  return move === 'stock' ? page.$(part(game, 'stock')) : (await page.$$(`${part(game, 'column')} button`))[move];
}

/** Plays solitaire moves by `'click'`, `'tap'` or `'keys'`. Keys need the focus in the game. */
export async function playMoves(page, moves, how = 'click', game = 'golf-solitaire') {
  for (const move of moves) {
    if (how === 'keys') await (page.keyboard ?? page.page().keyboard).press(move === 'stock' ? 's' : `${move + 1}`);
    else await (await placeOf(page, move, game))[how]();
  }
}

/** Types words, and plays each with Enter or, by `'click'` or `'tap'`, with Play. */
export async function playWords(page, words, how = 'keys', game = 'word-golf') {
  for (const word of words) {
    const field = await page.$(part(game, 'input'));
    await field.type(word.toLowerCase());
    if (how === 'keys') await field.press('Enter');
    else await press(page, game, 'Play', how);
  }
}

/** Plays a list of words on each hole in turn. */
export async function playRound(page, routes, how = 'keys', game = 'word-golf') {
  for (const [i, words] of routes.entries()) {
    if (i > 0 && how === 'keys') await (page.keyboard ?? page.page().keyboard).press('Enter');
    else if (i > 0) await press(page, game, 'Next hole', how);
    await playWords(page, words, how, game);
  }
}
