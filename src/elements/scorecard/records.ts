import type { ReactiveController, ReactiveElement } from 'lit';
import type { Search } from '../../engine/search.js';
import { watchChanges } from '../../scorecard/changes.js';
import type { GameName } from '../../scorecard/games.js';
import { listen } from '../../scorecard/page.js';
import { type PuzzleName, nameOf } from '../../scorecard/puzzle-name.js';
import { type Entry, compareLists } from '../../scorecard/record.js';
import { Store } from '../../scorecard/store.js';
import { Slices } from '../ui/slices.js';

/** As many as are read at a stretch. The newest so many fill this week and this month. */
const BATCH = 50;

function* readAll(store: Store, names: PuzzleName[]): Search<Entry[]> {
  const entries: Entry[] = [];
  for (let i = 0; i < names.length; i += BATCH) {
    entries.push(...store.entries(names.slice(i, i + BATCH)));
    yield;
  }
  return entries;
}

/** One game's records, kept up with play in any tab. Of years of them, the newest are drawn while the rest are read. */
export class Records implements ReactiveController {
  store = new Store(window, false);
  /** A new list whenever a record may have changed. */
  entries: Entry[] = [];
  /** False while `entries` holds only the newest. */
  complete = false;

  readonly #host: ReactiveElement;
  readonly #slices = new Slices();
  #game?: GameName;
  #stale = true;
  #listening?: AbortController;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  /** Reads whatever has changed. It is called before each drawing, so storage is touched only under the latest consent. */
  catchUp(game: GameName, persistent: boolean): void {
    if (game !== this.#game || persistent !== this.store.persistent) {
      this.#game = game;
      this.store = new Store(window, persistent);
      this.complete = false;
      this.#stale = true;
    }
    if (this.#stale && this.#host.isConnected) this.#read(game);
  }

  hostConnected(): void {
    const { signal } = (this.#listening = new AbortController());
    const page = this.#host.ownerDocument;
    const outdate = (): void => {
      this.#stale = true;
      this.#host.requestUpdate();
    };
    watchChanges(
      window,
      ({ keys }) => {
        if (!keys || [...keys].some((key) => nameOf(key)?.game === this.#game)) outdate();
      },
      signal,
    );
    // A page that was frozen has heard of no change, nor has an element that was out of it.
    listen(page, 'visibilitychange', () => page.hidden || outdate(), signal);
    outdate();
  }

  hostDisconnected(): void {
    this.#listening?.abort();
    this.#slices.drop();
  }

  #read(game: GameName): void {
    const { store } = this;
    this.#stale = false;
    this.#slices.drop();
    const names = store.names(game).sort((a, b) => compareLists([b.seed ?? ''], [a.seed ?? '']));
    if (names.length <= BATCH) {
      this.entries = store.entries(names);
      this.complete = true;
      return;
    }
    if (!this.complete) this.entries = store.entries(names.slice(0, BATCH));
    this.#slices.run(readAll(store, names), (entries) => {
      this.entries = entries;
      this.complete = true;
      this.#host.requestUpdate();
    });
  }
}
