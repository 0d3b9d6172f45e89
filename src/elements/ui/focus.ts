import type { ReactiveController, ReactiveElement } from 'lit';
import { lineageOf } from './lineage.js';

/** Moves the focus and scrolls nothing. Android ignores `preventScroll`, so whatever has moved is put back. */
export function focusQuietly(element: HTMLElement | null | undefined): void {
  const places = (element ? lineageOf(element) : []).map((box) => ({ box, left: box.scrollLeft, top: box.scrollTop }));
  element?.focus({ preventScroll: true });
  for (const { box, left, top } of places)
    if (box.scrollLeft !== left || box.scrollTop !== top) box.scrollTo({ left, top, behavior: 'instant' });
}

const usable = (element: Element): boolean => element.isConnected && !element.closest('[inert],[hidden],:disabled');

/**
 * Keeps the focus inside an element when the thing that had it goes. It passes back to what had it before, if that is
 * there again, or else to the last thing marked `data-lead`. It is never taken from the page.
 */
export class FocusKeeper implements ReactiveController {
  readonly #host: ReactiveElement;
  #held: HTMLElement | null = null;
  /** What had the focus when it was covered, by a panel for one. */
  #covered: HTMLElement | null = null;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  hostUpdate(): void {
    const { shadowRoot, children } = this.#host;
    // What is in a slot, such as a scorecard under a result, goes when its slot does.
    const slot = [...children].find((child) => child.matches(':focus-within'))?.assignedSlot;
    this.#held = (shadowRoot?.activeElement as HTMLElement | null) ?? slot ?? null;
  }

  hostUpdated(): void {
    const held = this.#held;
    this.#held = null;
    if (!held || usable(held)) return;
    const leads = [...this.#host.renderRoot.querySelectorAll<HTMLElement>('[data-lead]')].filter(usable);
    const next = this.#covered && usable(this.#covered) ? this.#covered : leads.at(-1);
    this.#covered = held.isConnected && held.localName !== 'slot' ? held : null;
    focusQuietly(next);
  }
}
