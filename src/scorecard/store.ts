import { type GameName, KEY_PREFIX, type PuzzleName, keyOf, nameOf, prefixOf } from './puzzle-name.js';
import { type Entry, type GameRecord, UNTOUCHED, merge } from './record.js';
import { parseJson, readRecord, writeRecord } from './stored-form.js';

/** Storage is blocked or full, or the puzzle's key holds something that must not be overwritten. */
export type SaveFailure = 'refused' | 'unreadable';

/** A null key stands for any record. */
export interface Change {
  key: string | null;
  deleted: boolean;
}

/** A `storage` event does not reach the page that wrote, so the stores on one page tell each other with this one. */
const PAGE_EVENT = 'golf-games:change';

type PageChange = Change & { persistent: boolean; source: Store };

/**
 * The records as one element sees them: those in localStorage, merged with those that could not be written there.
 * A write merges with what is stored, so it never erases another tab's work.
 */
export class Store {
  readonly #page: Window;
  readonly #onFailure: (failure: SaveFailure) => void;
  readonly #unsaved = new Map<string, Entry>();
  /** Years of records are slow to parse, so each is kept for as long as its text stays the same. */
  readonly #parsed = new Map<string, { text: string; record: GameRecord | null }>();
  #persistent = false;

  constructor(page: Window, onFailure: (failure: SaveFailure) => void) {
    this.#page = page;
    this.#onFailure = onFailure;
  }

  /** While this is false, localStorage is never touched. */
  get persistent(): boolean {
    return this.#persistent;
  }

  set persistent(on: boolean) {
    this.#persistent = on;
    this.saveAll([...this.#unsaved.values()]);
  }

  read(name: PuzzleName): GameRecord | null {
    const key = keyOf(name);
    return this.#merged(key, this.#stored(key, name.game));
  }

  entries(game: GameName): Entry[] {
    return this.#keys(prefixOf(game)).flatMap((key) => {
      const name = nameOf(key);
      const record = name && this.#merged(key, this.#stored(key, game));
      return record ? { name, record } : [];
    });
  }

  hasFinished(game: GameName): boolean {
    return this.#keys(prefixOf(game)).some((key) => this.#merged(key, this.#stored(key, game))?.first);
  }

  /** Every key with its text, for an export. What this release cannot read is passed on as it is. */
  texts(): [key: string, text: string][] {
    return this.#keys(KEY_PREFIX).map((key) => {
      const name = nameOf(key);
      const record = name && this.read(name);
      return [key, record ? writeRecord(record) : (this.#text(key) ?? '')];
    });
  }

  /** Merges a record with what is known of its puzzle, and gives the outcome. */
  save(name: PuzzleName, record: GameRecord): GameRecord {
    const { merged, written } = this.#write({ name, record });
    if (written) {
      this.#retry();
      this.#announce({ key: keyOf(name), deleted: false });
    }
    return merged;
  }

  /** Whether all of them are now where they belong. */
  saveAll(entries: Entry[]): boolean {
    const written = entries.filter((entry) => this.#write(entry).written).length;
    if (written > 0) this.#announce({ key: null, deleted: false });
    return written === entries.length || !this.#persistent;
  }

  deleteAll(): void {
    this.#unsaved.clear();
    this.#parsed.clear();
    for (const key of this.#keys(KEY_PREFIX)) this.#attempt((storage) => storage.removeItem(key));
    this.#announce({ key: null, deleted: true });
  }

  /** Reports what other tabs and other elements do, and any `deleteAll`, until the signal aborts. */
  watch(listener: (change: Change) => void, signal: AbortSignal): void {
    const report = ({ key, deleted }: Change): void => {
      if (deleted && key) this.#unsaved.delete(key);
      else if (deleted) this.#unsaved.clear();
      listener({ key, deleted });
    };
    const fromOtherTab = ({ key, newValue }: StorageEvent): void => {
      if (this.#persistent && key?.startsWith(KEY_PREFIX)) report({ key, deleted: newValue === null });
    };
    const fromThisPage = (event: Event): void => {
      const change = (event as CustomEvent<PageChange>).detail;
      if (change.persistent === this.#persistent && (change.deleted || change.source !== this)) report(change);
    };
    this.#page.addEventListener('storage', fromOtherTab, { signal });
    this.#page.addEventListener(PAGE_EVENT, fromThisPage, { signal });
  }

  #announce(change: Change): void {
    const detail: PageChange = { ...change, persistent: this.#persistent, source: this };
    this.#page.dispatchEvent(new CustomEvent(PAGE_EVENT, { detail }));
  }

  #write({ name, record }: Entry): { merged: GameRecord; written: boolean } {
    const key = keyOf(name);
    const stored = this.#stored(key, name.game);
    const merged = merge(this.#merged(key, stored) ?? UNTOUCHED, record);
    const unreadable = !stored && this.#text(key) !== null;
    const put = (storage: Storage): boolean => {
      storage.setItem(key, writeRecord(merged));
      return true;
    };
    const written = !unreadable && !!this.#attempt(put);
    if (written) this.#unsaved.delete(key);
    else this.#unsaved.set(key, { name, record: merged });
    if (!written && this.#persistent) this.#onFailure(unreadable ? 'unreadable' : 'refused');
    return { merged, written };
  }

  /** Room may have been made since a write was refused. One more refusal ends the attempt, so a move stays cheap. */
  #retry(): void {
    [...this.#unsaved.values()].every((entry) => this.#write(entry).written);
  }

  #merged(key: string, stored: GameRecord | null): GameRecord | null {
    const unsaved = this.#unsaved.get(key)?.record;
    return stored && unsaved ? merge(stored, unsaved) : (unsaved ?? stored);
  }

  #stored(key: string, game: GameName): GameRecord | null {
    const text = this.#text(key);
    if (text === null) return null;
    const known = this.#parsed.get(key);
    if (known?.text === text) return known.record;
    const record = readRecord(parseJson(text), game);
    this.#parsed.set(key, { text, record });
    return record;
  }

  #text(key: string): string | null {
    return this.#attempt((storage) => storage.getItem(key));
  }

  #keys(prefix: string): string[] {
    const stored = this.#attempt(Object.keys) ?? [];
    const onlyHere = [...this.#unsaved.keys()].filter((key) => this.#text(key) === null);
    return stored.concat(onlyHere).filter((key) => key.startsWith(prefix));
  }

  /** Blocked storage throws on the mere reading of `localStorage`, and full storage on a write. */
  #attempt<Outcome>(use: (storage: Storage) => Outcome): Outcome | null {
    try {
      return this.#persistent ? use(this.#page.localStorage) : null;
    } catch {
      return null;
    }
  }
}
