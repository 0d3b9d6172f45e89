import { announce, noteDeletion } from './changes.js';
import { type Page, memoryOf, unlessRefused } from './page.js';
import { type GameName, KEY_PREFIX, type PuzzleName, keyOf, nameOf } from './puzzle-name.js';
import { type Entry, type GameRecord, merge } from './record.js';
import { parseJson, readRecord, writeRecord } from './stored-form.js';

/** Storage is blocked or full, or the puzzle's key holds something that must not be overwritten. */
export type SaveFailure = 'refused' | 'unreadable';

/** Years of records are slow to parse, so each is kept for as long as its text stays the same. */
const parsed = new Map<string, { text: string; record: GameRecord | null }>();

/** All the games of a page ask for the keys as they start, so one listing serves until the script next rests. */
let listing: { storage: Storage; length: number; keys: string[] } | null = null;

function keysIn(storage: Storage): string[] {
  if (listing?.storage !== storage || listing.length !== storage.length) {
    listing = {
      storage,
      length: storage.length,
      keys: Object.keys(storage).filter((key) => key.startsWith(KEY_PREFIX)),
    };
    queueMicrotask(() => (listing = null));
  }
  return listing.keys;
}

function recordIn(text: string | null | undefined, key: string, game: GameName): GameRecord | null {
  if (typeof text !== 'string') return null;
  if (parsed.get(key)?.text !== text) parsed.set(key, { text, record: readRecord(parseJson(text), game) });
  return parsed.get(key)?.record ?? null;
}

/**
 * The records as one reader of them sees them. With consent, those are the ones in localStorage, merged with any that
 * could not be written there. Without it they are in the page's memory, and localStorage is never touched.
 */
export class Store {
  /** The keys that this store has written, which are all that its own consent may save. */
  readonly written = new Set<string>();

  constructor(
    readonly page: Page,
    readonly persistent: boolean,
  ) {}

  /** What is held beside localStorage, or in its place. */
  get memory(): Map<string, string> {
    return memoryOf(this.page)[this.persistent ? 'unsaved' : 'unconsented'];
  }

  get deletions(): number {
    return memoryOf(this.page).deletions;
  }

  /** Every key of ours, whatever it holds. */
  keys(): string[] {
    const stored = (this.persistent && unlessRefused(() => keysIn(this.page.localStorage))) || [];
    return stored.concat([...this.memory.keys()].filter((key) => this.storedText(key) === null));
  }

  has(game: GameName): boolean {
    return this.keys().some((key) => nameOf(key)?.game === game);
  }

  /** The puzzles of a game that have a key. No record is read, and only keys that hold `part` are parsed. */
  names(game: GameName, part = ''): PuzzleName[] {
    return this.keys().flatMap((key) => {
      const name = key.includes(part) ? nameOf(key) : null;
      return name?.game === game ? name : [];
    });
  }

  entries(names: PuzzleName[]): Entry[] {
    return names.flatMap((name) => {
      const record = this.read(name);
      return record ? { name, record } : [];
    });
  }

  read(name: PuzzleName): GameRecord | null {
    const key = keyOf(name);
    const stored = recordIn(this.storedText(key), key, name.game);
    const held = readRecord(parseJson(this.memory.get(key) ?? 'null'), name.game);
    return stored && held ? merge(stored, held) : (held ?? stored);
  }

  storedText(key: string): string | null {
    return this.persistent ? unlessRefused(() => this.page.localStorage.getItem(key)) : null;
  }

  /** Replaces a puzzle's record, which the caller has just read. It is held in memory if that fails. */
  save(name: PuzzleName, record: GameRecord): SaveFailure | null {
    const failure = this.write(name, record);
    if (!failure) this.#retry();
    announce(this.page, 'play', this.persistent, keyOf(name));
    return failure;
  }

  /** As `save`, but nobody is told. What cannot be read is replaced only where `mends` says so. */
  write(name: PuzzleName, record: GameRecord, mends?: (text: string) => boolean): SaveFailure | null {
    const key = keyOf(name);
    const text = writeRecord(record);
    listing = null;
    this.written.add(key);
    this.memory.set(key, text);
    if (!this.persistent) return null;
    const old = this.storedText(key);
    if (old !== null && !recordIn(old, key, name.game) && !mends?.(old)) return 'unreadable';
    if (unlessRefused(() => this.page.localStorage.setItem(key, text)) === null) return 'refused';
    this.memory.delete(key);
    return null;
  }

  /** Removes whatever a key holds. Nobody is told. */
  remove(key: string): void {
    listing = null;
    this.memory.delete(key);
    noteDeletion(this.page);
    if (this.persistent) unlessRefused(() => this.page.localStorage.removeItem(key));
  }

  /** Room may have been made since a write was refused. One more refusal ends the attempt, so a move stays cheap. */
  #retry(): void {
    if (!this.persistent) return;
    const waiting = [...this.memory.keys()].flatMap((key) => nameOf(key) ?? []);
    for (const name of waiting) {
      const record = this.read(name);
      if (record && this.write(name, record) === 'refused') return;
    }
  }
}
