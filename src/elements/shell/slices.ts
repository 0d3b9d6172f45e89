import type { Search } from '../../engine/search.js';

/** Short enough to leave a frame its time, and to stay a short task on a phone several times as slow. */
const SLICE_MS = 8;

/** Runs one search at a time, in slices that leave the page responsive. */
export class Slices {
  #port: MessagePort | null = null;

  get busy(): boolean {
    return this.#port !== null;
  }

  /** Drops the search under way, and starts this one. */
  run<Answer>(search: Search<Answer>, done: (answer: Answer) => void): void {
    this.drop();
    // Unlike a timer, a message is neither held back for 4 ms nor throttled in a hidden tab.
    const { port1, port2 } = new MessageChannel();
    this.#port = port1;
    port1.onmessage = () => {
      const until = performance.now() + SLICE_MS;
      let step = search.next();
      while (!step.done && performance.now() < until) step = search.next();
      if (!step.done) return port2.postMessage(0);
      this.drop();
      done(step.value);
    };
    port2.postMessage(0);
  }

  drop(): void {
    if (!this.#port) return;
    this.#port.onmessage = null;
    this.#port.close();
    this.#port = null;
  }
}
