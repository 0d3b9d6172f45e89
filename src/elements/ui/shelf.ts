import type { ReactiveController, ReactiveControllerHost } from 'lit';

/**
 * A list that belongs to the page, to which files of data add themselves before or after the games load:
 * `(globalThis[Symbol.for('golf-games:languages')] ??= []).push(…)`. Nothing else reaches a game late.
 */
export type ShelfName = 'languages' | 'words';

const ADDED = 'golf-games:shelved';

/** What stands on a shelf so far. Any script may have put it there, so it has yet to be checked. */
export function shelf(name: ShelfName): unknown[] {
  const list = ((globalThis as Record<symbol, unknown[]>)[Symbol.for(`golf-games:${name}`)] ??= []);
  if (!Object.hasOwn(list, 'push')) {
    list.push = (...added) => {
      list.splice(list.length, 0, ...added);
      globalThis.dispatchEvent?.(new CustomEvent(ADDED));
      return list.length;
    };
  }
  return list;
}

/** Tells an element that something may have been shelved: when it is, and when the element joins the page. */
export class ShelfWatcher implements ReactiveController {
  constructor(
    host: ReactiveControllerHost,
    readonly onAdded: () => void,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    addEventListener(ADDED, this.onAdded);
    this.onAdded();
  }

  hostDisconnected(): void {
    removeEventListener(ADDED, this.onAdded);
  }
}
