// Presses real keys, and prints what Orca says to each.
import { execFileSync } from 'node:child_process';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'puppeteer-core';
import type { Desktop } from './desktop.js';

/** Speech has ended when there has been none for this long. */
const QUIET_MS = 1000;
/** A step is taken to be silent after this long. */
const SILENT_MS = 5000;
const START_MS = 90_000;
const MOST_TABS = 25;

/** Stands among the utterances where Orca stops its voice. What came just before would not have been heard out. */
const STOP = '[cut off]';

function speechIn(log: string): string[] {
  const entries = log.matchAll(/SPEECH STOPPED|SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+)? ?(?:\{|\[|None|$)/gms);
  return [...entries].map(([, words]) => words?.replace(/\s+/g, ' ').trim() ?? STOP).filter(Boolean);
}

export class Listener {
  readonly #log: number;
  /** A line of the log that Orca is still writing. */
  #unfinished = '';

  constructor(readonly desktop: Desktop) {
    this.#log = openSync(desktop.log, 'r');
  }

  async waitForOrca(): Promise<void> {
    if ((await this.#hear(START_MS)).length === 0) throw new Error('Orca has not spoken.');
  }

  close(): void {
    closeSync(this.#log);
  }

  /** Prints what is said, with no key pressed. */
  async listen(step: string, patience = SILENT_MS): Promise<void> {
    this.#print(step, await this.#hear(patience));
  }

  /** `key` is in xdotool's notation. */
  async press(key: string, step: string): Promise<void> {
    this.xdotool('key', key);
    await this.listen(`${step} (${key})`);
  }

  /** Types a word and plays it. */
  async enter(word: string, step = 'Play'): Promise<void> {
    this.xdotool('type', '--delay', '60', word.toLowerCase());
    await this.#hear(0);
    await this.press('Return', `${step}: ${word}`);
  }

  /** Presses keys whose speech has nothing new to show. */
  async skip(keys: string[]): Promise<void> {
    this.xdotool('key', '--delay', '200', ...keys);
    await this.#hear(SILENT_MS);
  }

  /** Tabs to a control of the game, and prints what is said on arriving. */
  async reach(page: Page, name: RegExp, key: 'Tab' | 'shift+Tab' = 'Tab'): Promise<void> {
    let arrival: string[] = [];
    for (let tabs = 0; !name.test(await focusedName(page)); tabs++) {
      if (tabs === MOST_TABS) throw new Error(`${key} does not reach ${name}.`);
      this.xdotool('key', key);
      arrival = await this.#hear(SILENT_MS, QUIET_MS / 4);
    }
    this.#print(`${key} to ${await focusedName(page)}`, [...arrival, ...(await this.#hear(0))]);
  }

  xdotool(...args: string[]): void {
    execFileSync('xdotool', args, { env: this.desktop.env, timeout: START_MS });
  }

  /** Waits for speech to begin, for as long as `patience`, and then for it to end. */
  async #hear(patience: number, quiet = QUIET_MS): Promise<string[]> {
    const speech: string[] = [];
    for (let end = Date.now() + Math.max(patience, quiet); Date.now() < end; await sleep(50)) {
      this.desktop.check();
      const log = this.#unfinished + readFileSync(this.#log, 'utf8');
      const whole = log.lastIndexOf('\n') + 1;
      this.#unfinished = log.slice(whole);
      const more = speechIn(log.slice(0, whole));
      speech.push(...more);
      if (more.some((words) => words !== STOP)) end = Date.now() + quiet;
      // A busy Orca holds a live region's text back until it has caught up.
      if (log.lastIndexOf('handled as live region') > log.lastIndexOf('SPEECH OUTPUT')) end = Date.now() + SILENT_MS;
    }
    return speech;
  }

  #print(step: string, speech: string[]): void {
    const heard = speech.filter((words, i) => words !== STOP || (i > 0 && speech[i - 1] !== STOP));
    console.log(`${step}\n    ${heard.join(' | ') || '[silence]'}`);
  }
}

function focusedName(page: Page): Promise<string> {
  return page.evaluate(() => {
    let focused = document.activeElement;
    while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
    return focused?.matches('button,input,a') ? (focused.ariaLabel ?? focused.textContent.trim()) : '';
  });
}
