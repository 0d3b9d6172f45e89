// The pages that the browser benchmarks measure.
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { buildSync } from 'esbuild';
import type { Browser, Page } from 'puppeteer-core';
import { addDays } from '../../src/engine/calendar.js';
import { type Site, launchChromium, startSite } from '../../test/support/site.js';
import { GAMES, SEED } from '../../test/support/views.js';

export interface Visit {
  /** The script that the page loads, if any. */
  script?: string;
  /** By how many times the CPU is slowed. */
  slowdown?: number;
  /** What localStorage holds. */
  stored?: [key: string, text: string][];
}

export const SCRIPT = '/dist/golf-games.js';
export const LOADER = '/dist/lazy/golf-games.js';
/** Defines both tags as bare Lit elements, which draw one line. */
export const BARE_SCRIPT = '/bare.js';
export const EMPTY_SCRIPT = '/empty.js';
export const SLOWED = 4;

const MONDAY = '2026-03-02';
/** For about this long a new window keeps two cores busy with the browser's own work. */
const NEW_TAB_MS = 700;
const PHONE = { width: 360, height: 640 };

export const daysFromMonday = (count: number): string[] => Array.from({ length: count }, (_, i) => addDays(MONDAY, i));

/** The week's easiest day, a middling one and its hardest. */
export const THREE_DAYS = [0, 3, 6].map((i) => addDays(MONDAY, i));

export const markupOf = (game: string, seed: string): string => `<${game} seed="${seed}"></${game}>`;
export const BOTH_GAMES = GAMES.map((game) => markupOf(game, SEED)).join('');

export function median(values: number[]): number {
  return [...values].sort((a, b) => a - b)[values.length >> 1];
}

/** Measures one thing after another. */
export async function each<Item, Answer>(
  items: readonly Item[],
  measure: (item: Item) => Promise<Answer>,
): Promise<Answer[]> {
  const answers: Answer[] = [];
  for (const item of items) answers.push(await measure(item));
  return answers;
}

/** Loads some scripts, and gives the time from asking for them until a frame has shown every game on the page. */
export function load(page: Page, ...scripts: string[]): Promise<number> {
  return page.evaluate(async (scripts) => {
    const games = [...document.querySelectorAll('golf-solitaire, word-golf')];
    const ready = games.map((game) => new Promise((heard) => game.addEventListener('game-ready', heard)));
    const start = performance.now();
    await Promise.all([...scripts.map((script) => import(script)), ...ready]);
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    return performance.now() - start;
  }, scripts);
}

/** Waits until the page has been idle three times running, so that work in slices is over. */
export function rest(page: Page): Promise<void> {
  return page.evaluate(async () => {
    for (let calm = 0; calm < 3;) {
      const idle = await new Promise<IdleDeadline>((heard) => requestIdleCallback(heard));
      calm = idle.timeRemaining() > 10 ? calm + 1 : 0;
    }
  });
}

export class Lab {
  static async open(): Promise<Lab> {
    return new Lab(await startSite(), await launchChromium());
  }

  private constructor(
    private readonly site: Site,
    private readonly browser: Browser,
  ) {
    const bare = buildSync({
      entryPoints: ['tools/bench/bare-element.ts'],
      bundle: true,
      minify: true,
      format: 'esm',
      write: false,
    });
    site.publish(BARE_SCRIPT, bare.outputFiles[0].text);
    site.publish(EMPTY_SCRIPT, '');
  }

  /** Serves the scripts of another build's `dist` too, and gives the paths of its single script and its loader. */
  serveOther(folder: string): string[] {
    for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' }))
      if (name.endsWith('.js'))
        this.site.publish(`/other/${name.replaceAll('\\', '/')}`, readFileSync(join(folder, name), 'utf8'));
    return [SCRIPT, LOADER].map((path) => path.replace('/dist/', '/other/'));
  }

  /** Measures a page as a reader with empty caches meets it. */
  async visit<Answer>(
    body: string,
    { script, slowdown = 1, stored = [] }: Visit,
    measure: (page: Page) => Promise<Answer>,
  ): Promise<Answer> {
    const reader = await this.browser.createBrowserContext();
    try {
      const page = await reader.newPage();
      await page.setViewport(PHONE);
      // The heading has the page lay out text before the game does, as any article would.
      await page.goto(this.site.publish('/', `<!doctype html><body style="margin: 0">${body}<h1>Puzzles</h1>`));
      await page.evaluate((stored) => stored.forEach(([key, text]) => localStorage.setItem(key, text)), stored);
      await sleep(NEW_TAB_MS);
      await page.emulateCPUThrottling(slowdown);
      if (script) await load(page, script);
      return await measure(page);
    } finally {
      await reader.close();
    }
  }

  async close(): Promise<void> {
    await this.browser.close();
    this.site.close();
  }
}
