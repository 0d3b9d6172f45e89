import { listen } from '../../../scorecard/page.js';
import { scaleOf, travel, wasteOf } from './travel.js';

/** In pixels. A card follows a pointer that has gone further than this, which is before any browser gives up the click. */
const STILL = 6;
/** A pointer that never goes further than this has only slipped, and was tapping. */
const SLIP = 26;

export interface Drag {
  active: boolean;
  /** Whether the card has left its place. */
  moved: boolean;
  /** Whether the drag settles what becomes of the card, and no click does. So it is once the card has moved. */
  settles: boolean;
  /** Whether the pointer is carrying the card, and is neither tapping nor on its way to scroll the page. */
  holds: boolean;
  /** Puts the card back. */
  cancel(): void;
}

function overlap(a: DOMRect, b: DOMRect): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

/**
 * Follows one pointer that has gone down on a card, and calls `drop` if the card is let go on the waste or has only
 * slipped. The pointer is measured against the card's place anew at every step, so it does not matter if the page
 * scrolls, shifts or is scaled meanwhile.
 */
export function startDrag(down: PointerEvent, card: HTMLElement, fits: boolean, drop: () => void): Drag {
  const place = down.currentTarget as HTMLElement;
  const waste = wasteOf(place.closest('.board') as HTMLElement);
  const listening = new AbortController();
  const { signal } = listening;
  const offset = ({ clientX, clientY }: PointerEvent): number[] => {
    const { x, y } = place.getBoundingClientRect();
    return [clientX - x, clientY - y].map((length) => length / scaleOf(place));
  };
  const grip = offset(down);
  const scrolls = getComputedStyle(place).touchAction !== 'none';
  let furthest = 0;
  let played = false;

  /** Moves the card under the pointer, and tells whether to let go would be to play it. */
  const follow = (event: PointerEvent): boolean => {
    const [x, y] = offset(event).map((length, axis) => length - grip[axis]);
    furthest = Math.max(furthest, Math.hypot(x, y));
    drag.moved = furthest > STILL;
    drag.holds ||= drag.moved && (!scrolls || Math.abs(x) > Math.abs(y));
    drag.settles ||= drag.moved;
    if (!drag.moved) return drag.settles;
    for (const animation of card.getAnimations?.() ?? []) animation.cancel();
    card.classList.add('dragged');
    card.style.translate = `${x}px ${y}px`;
    const onWaste = overlap(card.getBoundingClientRect(), waste.getBoundingClientRect());
    waste.classList.toggle('target', onWaste && fits);
    return onWaste || furthest <= SLIP;
  };

  const drag: Drag = {
    active: true,
    moved: false,
    settles: false,
    holds: false,
    cancel() {
      if (!drag.active) return;
      drag.active = false;
      listening.abort();
      const from = card.getBoundingClientRect();
      card.classList.remove('dragged');
      card.style.translate = '';
      waste.classList.remove('target');
      if (drag.moved && !played) travel(place, from);
    },
  };

  const on = (type: string, listener: (event: PointerEvent) => void): void => {
    const ours = (event: Event): unknown =>
      (event as PointerEvent).pointerId === down.pointerId && listener(event as PointerEvent);
    // On the way down, so that no listener of the page's can keep the end of the drag from us.
    listen(place.ownerDocument, type, ours, signal, { capture: true });
  };
  on('pointermove', follow);
  on('pointerup', (event) => {
    if (follow(event)) {
      played = fits;
      drop();
    }
    drag.cancel();
  });
  on('pointercancel', () => {
    drag.cancel();
    // A page may be scrolled from the stock, and the browser takes a slipping finger for that.
    const touch = new AbortController();
    const lifted = (event: Event): void => {
      const [{ screenX, screenY }] = (event as TouchEvent).changedTouches;
      if (Math.hypot(screenX - down.screenX, screenY - down.screenY) <= SLIP) drop();
    };
    listen(place, 'touchend', lifted, touch.signal);
    listen(place, 'pointerdown', () => touch.abort(), touch.signal);
  });
  listen(place.ownerDocument.defaultView as Window, 'blur', drag.cancel, signal);
  // Outside an iframe, only a captured pointer is still heard. One that a script made up cannot be captured.
  if (down.isTrusted) place.setPointerCapture(down.pointerId);
  return drag;
}
