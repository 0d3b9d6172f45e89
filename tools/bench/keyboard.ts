// Play by keyboard, which asks the page for no work but the game's own.
import type { Page } from 'puppeteer-core';
import { keyFor, newGesture, waitForText } from '../../test/support/reader.js';
import { type Course, type Move, wordGolf } from '../../src/headless.js';
import { each } from './lab.js';

export function focus(page: Page, game: string): Promise<void> {
  return page.$eval(game, ({ shadowRoot }) =>
    shadowRoot?.querySelector<HTMLElement>('[part~="stock"], [part~="input"]')?.focus(),
  );
}

/** Presses a key, and gives the time from the press until solitaire has written a new message. */
async function timeKey(page: Page, key: string): Promise<number> {
  const watch = await page.evaluateHandle(() => {
    const message = document.querySelector('golf-solitaire')?.shadowRoot?.querySelector('[part~="message"]') as Element;
    let start = 0;
    addEventListener('keydown', () => (start = performance.now()), { capture: true, once: true });
    const written = new Promise((heard) =>
      new MutationObserver((_, observer) => heard(observer.disconnect())).observe(message, { childList: true }),
    );
    return { time: written.then(() => performance.now() - start) };
  });
  await page.keyboard.type(key);
  return watch.evaluate(({ time }) => time);
}

/** Makes the moves, and gives their times. */
export async function timeMoves(page: Page, moves: Move[]): Promise<number[]> {
  await focus(page, 'golf-solitaire');
  return each(moves, (move) => timeKey(page, keyFor(move)));
}

/** Asks for a hint before each move, and gives the hints' times. */
export async function playWithHints(page: Page, moves: Move[]): Promise<number[]> {
  await focus(page, 'golf-solitaire');
  return each(moves, async (move) => {
    const time = await timeKey(page, 'h');
    await timeKey(page, keyFor(move));
    return time;
  });
}

/** Types each hole's shortest route, and waits for the routes that the game then shows. */
export async function typeRound(page: Page, { wind, holes }: Course): Promise<void> {
  await focus(page, 'word-golf');
  for (const [i, hole] of holes.entries()) {
    await newGesture(page);
    if (i > 0) await page.keyboard.press('Enter');
    for (const word of wordGolf.solve(hole, wind) ?? []) await page.keyboard.type(`${word}\n`, { delay: 20 });
    await waitForText(page, 'word-golf', 'routes', /Your words/);
  }
  await waitForText(page, 'word-golf', 'result', /Share/);
}
