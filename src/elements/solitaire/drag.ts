import { scaleOf, travel } from './travel.js';

/** A finger that slips less than this, in pixels, is tapping. */
const SLIP = 12;

function overlap(a: DOMRect, b: DOMRect): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

/**
 * Follows one pointer that has gone down on a column's card. The pointer is measured against the card's place anew at
 * every step, so it does not matter if the page scrolls, shifts or is scaled meanwhile.
 */
export class Drag {
  /** Whether it has gone far enough to be no tap. */
  moved = false;
  readonly #place: HTMLElement;
  readonly #card: HTMLElement;
  readonly #waste: HTMLElement;
  readonly #grip: { x: number; y: number };
  readonly #listening = new AbortController();

  /** `drop` is called while the card lies on the waste. If it does not play the card, the card goes back. */
  constructor(down: PointerEvent, card: HTMLElement, waste: HTMLElement, drop: () => void) {
    const place = (this.#place = down.currentTarget as HTMLElement);
    this.#card = card;
    this.#waste = waste;
    this.#grip = this.#offset(down);

    const { signal } = this.#listening;
    const on = (type: string, listener: (event: PointerEvent) => void): void => {
      const ours = (event: Event): unknown =>
        (event as PointerEvent).pointerId === down.pointerId && listener(event as PointerEvent);
      // On the way down, so that no listener of the page's can keep the end of the drag from us.
      place.ownerDocument.addEventListener(type, ours, { signal, capture: true });
    };
    on('pointermove', (event) => this.#follow(event));
    on('pointercancel', () => this.cancel());
    on('pointerup', (event) => {
      if (this.#follow(event)) drop();
      this.cancel();
    });
    addEventListener('blur', () => this.cancel(), { signal });
    // Outside an iframe, only a captured pointer is still heard. One that a script made up cannot be captured.
    if (down.isTrusted) place.setPointerCapture(down.pointerId);
  }

  get active(): boolean {
    return !this.#listening.signal.aborted;
  }

  /** Puts the card back. */
  cancel(): void {
    if (!this.active) return;
    this.#listening.abort();
    if (!this.moved) return;
    const from = this.#card.getBoundingClientRect();
    this.#card.classList.remove('dragged');
    this.#card.style.removeProperty('translate');
    this.#waste.classList.remove('target');
    if (this.#card.isConnected) travel(this.#place, from);
  }

  #offset({ clientX, clientY }: PointerEvent): { x: number; y: number } {
    const { x, y } = this.#place.getBoundingClientRect();
    const scale = scaleOf(this.#place);
    return { x: (clientX - x) / scale, y: (clientY - y) / scale };
  }

  /** Moves the card under the pointer, and tells whether it lies on the waste. */
  #follow(event: PointerEvent): boolean {
    const now = this.#offset(event);
    const [x, y] = [now.x - this.#grip.x, now.y - this.#grip.y];
    this.moved ||= Math.hypot(x, y) > SLIP;
    if (!this.moved) return false;
    for (const animation of this.#card.getAnimations()) animation.cancel();
    this.#card.classList.add('dragged');
    this.#card.style.setProperty('translate', `${x}px ${y}px`);
    return this.#waste.classList.toggle(
      'target',
      overlap(this.#card.getBoundingClientRect(), this.#waste.getBoundingClientRect()),
    );
  }
}
