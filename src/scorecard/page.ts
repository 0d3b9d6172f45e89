/** As much of a window as scorecards need. */
export type Page = EventTarget & { localStorage: Storage; sessionStorage: Storage; document?: { hidden: boolean } };

/** What lasts as long as the page. It is plain data, since each game's own script may be on one page. */
export interface Memory {
  /** What storage refused, and is tried again. */
  unsaved: Map<string, string>;
  /** What was played with storage off. */
  unconsented: Map<string, string>;
  /** What `sessionStorage` holds, or would hold. */
  tab: Map<string, string>;
  /** The sync ledger as this page last wrote it. */
  ledger?: string;
  /** Rises whenever scores may have been deleted on purpose. A page's own `localStorage.clear()` does not mean that. */
  deletions: number;
}

export function memoryOf(page: Page): Memory {
  const holder = page as unknown as Record<symbol, Memory | undefined>;
  return (holder[Symbol.for('golf-games:memory')] ??= {
    unsaved: new Map(),
    unconsented: new Map(),
    tab: new Map(),
    deletions: 0,
  });
}

/** Blocked storage throws on the mere reading of `localStorage`, and full storage on a write. Both give null here. */
export function unlessRefused<Outcome>(use: () => Outcome): Outcome | null {
  try {
    return use();
  } catch {
    return null;
  }
}

/** Listens until the signal aborts. A server has nothing to listen to, and jsdom refuses Node's signal as an option. */
export function listen(
  target: EventTarget,
  type: string,
  listener: (event: Event) => unknown,
  signal: AbortSignal,
  options?: AddEventListenerOptions,
): void {
  target.addEventListener?.(type, listener, options);
  signal.addEventListener('abort', () => target.removeEventListener?.(type, listener, options));
}
