import type { ReactiveElement } from 'lit';

/** What may have to scroll for the message to be seen, the inner box first. */
const BOXES = ['.caddie', '.page'];

/**
 * Where the game is taller than its box, this brings each new answer into view, and scrolls nothing outside the box. The
 * message goes as high as it can. The dock comes last and is no taller than the box, so the keys then lie at the foot.
 */
export class AnswerInView {
  #answer: unknown[] = [];

  constructor(readonly host: ReactiveElement) {}

  /** Takes all that makes or moves the answer. While none of it changes, the scrolling is the player's. */
  follow(...answer: unknown[]): void {
    if (answer.every((each, i) => each === this.#answer[i])) return;
    this.#answer = answer;
    // A test's made-up page draws no frames.
    this.host.ownerDocument.defaultView?.requestAnimationFrame?.(() => this.#reveal());
  }

  #reveal(): void {
    const line = this.host.renderRoot.querySelector('.line');
    for (const selector of BOXES) {
      const box = line?.closest(selector);
      if (line && box) box.scrollTop += line.getBoundingClientRect().top - box.getBoundingClientRect().top;
    }
  }
}
