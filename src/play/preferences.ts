import { isObject } from '../engine/values.js';
import { type Page, unlessRefused } from '../scorecard/page.js';
import { parseJson } from '../scorecard/stored-form.js';

/** It is no score, so it is not exported, synced or deleted with them. */
const KEY = 'golf-games-preferences';

/** What a reader has switched on, or been told once. With consent it is stored, and without it lasts as long as the element. */
export class Preferences {
  /** The choices that have not been stored. */
  #held: Record<string, boolean> = {};

  constructor(
    readonly page: Page,
    readonly consented: () => boolean,
  ) {}

  isOn(name: string): boolean {
    return this.#held[name] ?? this.#stored[name] === true;
  }

  set(name: string, on: boolean): void {
    this.#held[name] = on;
    this.save();
  }

  /** Stores what is held, if there is consent and room. */
  save(): void {
    if (!this.consented() || Object.keys(this.#held).length === 0) return;
    const text = JSON.stringify({ ...this.#stored, ...this.#held });
    if (unlessRefused(() => this.page.localStorage.setItem(KEY, text)) !== null) this.#held = {};
  }

  get #stored(): Record<string, unknown> {
    const text = this.consented() ? unlessRefused(() => this.page.localStorage.getItem(KEY)) : null;
    const stored = parseJson(text ?? '{}');
    return isObject(stored) ? stored : {};
  }
}
