// One tab's copy of the work, kept in step with the browser's storage and so with the other tabs.
import { type Page, unlessRefused } from '../../scorecard/page.js';
import { joined, merged, stepped } from './merging.js';
import { type ReadWork, readWork, unreadable } from './stored-form.js';
import { type Work, blankWork, isSame, workOf } from './work.js';

/** Outside the games' own prefix, so that their Delete my scores leaves it alone. */
export const WORK_KEY = 'golf-games-desk';
/** Where the desk of 1.1 put all the work if it could not read any part. */
const SET_ASIDE_KEY = `${WORK_KEY}-unreadable`;

export interface Step {
  /** What it did, in words. */
  text: string;
  before: Work;
  after: Work;
}

function nothingBut(text: string): ReadWork {
  const piece = unreadable('Saved work', text);
  return { work: workOf([], [{ time: Date.now(), piece }]), unread: [piece.name] };
}

export class Workspace {
  work = blankWork();
  /** Whether storage holds all of it. */
  saved = true;
  /** Those that this tab can undo, the latest last. */
  readonly steps: Step[] = [];
  /** What storage held when this tab last looked. Whatever differs from it here is this tab's own change. */
  #stored: { text: string | null; work: Work } = { text: null, work: this.work };

  constructor(private page: Pick<Page, 'localStorage'>) {}

  /** Gives the names of the parts that could not be read, and whether work that had been set aside is back. */
  open(): { unread: string[]; recovered: boolean } {
    const unread = this.#takeIn();
    const text = this.#read(SET_ASIDE_KEY);
    if (text === null) return { unread, recovered: false };
    const before = this.work;
    this.work = joined((readWork(text, Date.now()) ?? nothingBut(text)).work, before, Date.now());
    this.#save();
    if (this.saved) this.page.localStorage.removeItem(SET_ASIDE_KEY);
    return { unread, recovered: !isSame(before, this.work) };
  }

  /** For when another tab has written. */
  catchUp(): void {
    this.#takeIn();
    if (isSame(this.work, this.#stored.work)) this.saved = true;
    else this.#save();
  }

  /** A change with a `text` is a step: it can be undone, and the history keeps what it displaces. Typing has none. */
  change(edit: (work: Work) => void, text?: string): void {
    this.#takeIn();
    const before = this.work;
    this.work = structuredClone(before);
    edit(this.work);
    if (text) {
      this.work = stepped(before, this.work, Date.now());
      this.steps.push({ text, before, after: this.work });
    }
    this.#save();
  }

  /** Takes back the last step alone. What has been typed since, here or in another tab, stays. */
  undo(): void {
    const step = this.steps.pop();
    if (!step) return;
    this.#takeIn();
    this.work = stepped(this.work, merged(step.after, step.before, this.work, Date.now()), Date.now());
    this.#save();
  }

  #read(key: string): string | null {
    return unlessRefused(() => this.page.localStorage.getItem(key));
  }

  #takeIn(): string[] {
    const text = this.#read(WORK_KEY);
    if (text === this.#stored.text) return [];
    const read = text === null ? null : readWork(text, Date.now());
    const { work, unread } = read ?? (text === null ? { work: blankWork(), unread: [] } : nothingBut(text));
    // Storage that has been cleared or spoilt is no editor's wish to remove anything.
    this.work = merged(read ? this.#stored.work : blankWork(), this.work, work, Date.now());
    this.#stored = { text, work };
    return unread;
  }

  #save(): void {
    const text = JSON.stringify(this.work);
    this.saved = unlessRefused(() => this.page.localStorage.setItem(WORK_KEY, text)) !== null;
    if (this.saved) this.#stored = { text, work: this.work };
  }
}
