import { Slices } from '../elements/ui/slices.js';
import type { Search } from '../engine/search.js';

/** Some months of both games. The oldest answers go first. */
const ANSWERS_KEPT = 400;

/**
 * Works out what the views ask for, in the order of asking. A view asks again each time it is drawn, so a search that
 * nobody asks for any more is dropped.
 */
export class Searches {
  #answers = new Map<string, unknown>();
  #wanted = new Map<string, () => Search<unknown>>();
  #slices = new Slices();
  /** The key of the search under way. */
  #running: string | undefined;

  constructor(private onAnswer: () => void) {}

  get busy(): boolean {
    return this.#wanted.size > 0;
  }

  /** Draws the views, and then turns to the first answer that they lacked. */
  during(draw: () => void): void {
    this.#wanted.clear();
    draw();
    const [key] = this.#wanted.keys();
    if (key === this.#running) return;
    this.#running = key;
    const start = this.#wanted.get(key);
    if (start) this.#slices.run(start(), (answer) => this.#keep(key, answer));
    else this.#slices.drop();
  }

  /** The answer, or undefined while it is being worked out. The inputs are plain data. */
  ask<Inputs extends unknown[], Answer>(
    search: (...inputs: Inputs) => Search<Answer>,
    ...inputs: Inputs
  ): Answer | undefined {
    const key = search.name + JSON.stringify(inputs);
    if (!this.#answers.has(key)) this.#wanted.set(key, () => search(...inputs));
    return this.#answers.get(key) as Answer | undefined;
  }

  #keep(key: string, answer: unknown): void {
    this.#answers.set(key, answer);
    const [oldest] = this.#answers.keys();
    if (this.#answers.size > ANSWERS_KEPT) this.#answers.delete(oldest);
    this.onAnswer();
  }
}
