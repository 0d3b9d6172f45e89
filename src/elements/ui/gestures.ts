// One gesture, one action. Every control is worked by a click, which a pointer or a key brings about, so the second
// half of a double one is stopped here, on its way down, and no control has to know.

const DOUBLE_MS = 350;
const DOUBLE_PX = 16;

/** What can be worked. One marked `data-repeats`, such as the stock, takes every press. */
export const CONTROLS = 'button,input,a,[data-control]';

interface Press {
  time: number;
  /** Where a pointer went down, or null for a key. */
  at: { x: number; y: number } | null;
  control: Element | undefined;
  /** What each control near the pointer was called, and where it was. */
  near: Map<Element, { name: string; box: DOMRect }>;
  /** A browser makes no click of some taps, such as one that stops a scroll. */
  clicked: boolean;
}

const nameOf = (control: Element): string => `${control.getAttribute('aria-label')}${control.textContent}`;

function holds({ left, right, top, bottom }: DOMRect, { x, y }: { x: number; y: number }, margin = 0): boolean {
  return x >= left - margin && x <= right + margin && y >= top - margin && y <= bottom + margin;
}

/** The controls that can be worked, with those in shadow roots and slots. */
function controlsIn(parent: Element | ShadowRoot): Element[] {
  const slotted = parent instanceof HTMLSlotElement ? parent.assignedElements() : [];
  return [...parent.children, ...slotted]
    .filter((child) => !child.hasAttribute('inert'))
    .flatMap((child) => (child.matches(CONTROLS) ? child : controlsIn(child.shadowRoot ?? child)));
}

function controlsNear(root: ShadowRoot, at: Press['at']): Press['near'] {
  const near: Press['near'] = new Map();
  if (!at) return near;
  for (const control of controlsIn(root)) {
    const box = control.getBoundingClientRect();
    if (holds(box, at, DOUBLE_PX)) near.set(control, { name: nameOf(control), box });
  }
  return near;
}

function isSecondHalf(first: Press, { time, at, control }: Press): boolean {
  const together = first.at && at ? Math.hypot(at.x - first.at.x, at.y - first.at.y) <= DOUBLE_PX : first.at === at;
  if (!control || !together || time - first.time > DOUBLE_MS) return false;
  if (control === first.control) return first.clicked && !control.matches('[data-repeats],input');
  // A neighbour that was there all along has been aimed at.
  const before = first.near.get(control);
  return !(at && before?.name === nameOf(control) && holds(before.box, at));
}

/**
 * Stops the second half of a double tap, click or Enter, and a held Enter, from working anything in `root` or in the
 * shadow roots inside it.
 */
export function guardGestures(root: ShadowRoot): void {
  /** The last press that was let through. */
  let first: Press | null = null;
  /** When the press that is being stopped was last heard of. */
  let stoppedAt: number | null = null;
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    hear: (event: HTMLElementEventMap[Type]) => void,
  ): void => root.addEventListener(type, hear as EventListener, true);
  const stop = (event: Event): void => {
    // A click that a script or a screen reader makes has no press of its own, and must not inherit this one's fate.
    if (stoppedAt === null || event.timeStamp - stoppedAt > DOUBLE_MS) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  const press = (event: Event, at: Press['at'], held = false): void => {
    const time = event.timeStamp;
    const control = event
      .composedPath()
      .find((node): node is Element => node instanceof Element && node.matches(CONTROLS));
    const next = { time, at, control, near: controlsNear(root, at), clicked: false };
    stoppedAt = held || (first && isSecondHalf(first, next)) ? time : null;
    if (stoppedAt === null) first = next;
    // However long a finger drums on, it has not aimed at what came under it. On the same control, its next tap counts.
    else first = first && control !== first.control ? { ...first, time, at } : null;
    stop(event);
  };

  on('pointerdown', (event) => press(event, { x: event.clientX, y: event.clientY }));
  on('pointerup', ({ timeStamp: time, clientX: x, clientY: y }) => {
    // A key acts as it goes down. If that has taken it away, its click would fall on whatever has its place.
    if (stoppedAt !== null || first?.control?.isConnected === false) stoppedAt = time;
    // A press that has travelled was a drag.
    first = first?.at && Math.hypot(x - first.at.x, y - first.at.y) <= DOUBLE_PX ? { ...first, time } : null;
  });
  on('keydown', (event) => {
    if (event.key === 'Enter') return press(event, null, event.repeat);
    first = stoppedAt = null;
  });
  on('input', () => (first = null));
  on('mousedown', stop);
  on('mouseup', stop);
  on('click', (event) => {
    stop(event);
    stoppedAt = null;
    if (first) first.clicked = true;
  });
}
