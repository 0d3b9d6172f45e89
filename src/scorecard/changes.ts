// How the games and scripts of a site, in this tab and in others, learn that records have changed.
import { type Page, listen, memoryOf, unlessRefused } from './page.js';
import { nameOf } from './puzzle-name.js';

export type Cause = 'play' | 'import' | 'clear';

/** A `storage` event does not reach the page that wrote, so its scripts tell each other with this one. */
const PAGE_EVENT = 'golf-games:change';

interface PageChange {
  cause: Cause;
  /** Null stands for any record. */
  key: string | null;
  persistent: boolean;
}

/** A `drop` removes what another device has deleted, and so leaves the play that a tab holds in its memory. */
type Batch = 'import' | 'clear' | 'drop';

/** It names the batch while many records are written, and is gone afterwards. Other tabs hear both, in order. */
export const BATCH_KEY = 'golf-games:batch';

/** How long another tab may fall silent before its changes are taken to be complete, alone and within a batch. */
const LULL_MS = 20;
const LULL_IN_BATCH_MS = 2000;

export function announce(page: Page, cause: Cause, persistent: boolean, key: string | null = null): void {
  const detail: PageChange = { cause, key, persistent };
  page.dispatchEvent?.(new CustomEvent(PAGE_EVENT, { detail }));
}

/** Makes changes to localStorage that other tabs are to hear as one. */
export function inBatch(page: Page, batch: Batch, change: () => void): void {
  const open = (): boolean => unlessRefused(() => page.localStorage.setItem(BATCH_KEY, batch)) !== null;
  const refused = !open();
  change();
  // The change may have made the room.
  if (refused) open();
  unlessRefused(() => page.localStorage.removeItem(BATCH_KEY));
}

export interface Changes {
  cause: Cause;
  /** Those of the records that changed, or null if any may have. */
  keys: Set<string> | null;
}

/** Hears each batch of changes once, until the signal aborts. What is played with storage off is heard only `alsoOff`. */
export function watchChanges(
  page: Page,
  listener: (changes: Changes) => void,
  signal: AbortSignal,
  alsoOff = true,
): void {
  let pending: Changes | null = null;
  let batch: Cause | null = null;
  let timer: ReturnType<typeof setTimeout> | undefined;

  const note = (cause: Cause, key: string | null): void => {
    if (pending?.cause !== cause) flush();
    pending ??= { cause, keys: new Set() };
    if (key === null) pending.keys = null;
    else pending.keys?.add(key);
  };
  const flush = (): void => {
    const changes = pending;
    clearTimeout(timer);
    pending = null;
    if (changes && !signal.aborted) listener(changes);
  };
  const endBatch = (): void => {
    flush();
    batch = null;
  };
  const fromOtherTab = (event: Event): void => {
    const { key, newValue, storageArea } = event as StorageEvent;
    if (key === null) {
      // A frame of the same tab may have cleared sessionStorage, which holds no scores.
      if (storageArea === unlessRefused(() => page.sessionStorage)) return;
      note('clear', null);
      return flush();
    }
    if (key === BATCH_KEY) {
      endBatch();
      batch = newValue === 'drop' ? 'clear' : (newValue as Cause | null);
      if (newValue !== 'clear') return;
      forgetAll(page);
      note('clear', null);
    } else if (nameOf(key)) {
      if (newValue === null) noteDeletion(page);
      note(batch ?? (newValue === null ? 'clear' : 'play'), key);
    } else {
      return;
    }
    clearTimeout(timer);
    timer = setTimeout(endBatch, batch ? LULL_IN_BATCH_MS : LULL_MS);
  };
  const fromThisPage = (event: Event): void => {
    const { cause, key, persistent } = (event as CustomEvent<PageChange>).detail;
    if (!persistent && !alsoOff) return;
    note(cause, key);
    queueMicrotask(flush);
  };
  listen(page, 'storage', fromOtherTab, signal);
  listen(page, PAGE_EVENT, fromThisPage, signal);
  signal.addEventListener('abort', flush);
}

/** From here on, a game whose record has gone since it last looked takes it for deleted, and does not save it again. */
export function noteDeletion(page: Page): void {
  memoryOf(page).deletions++;
}

export function forgetAll(page: Page): void {
  const memory = memoryOf(page);
  for (const texts of [memory.unsaved, memory.unconsented, memory.tab]) texts.clear();
  memory.ledger = undefined;
  noteDeletion(page);
}
