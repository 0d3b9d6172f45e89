import type { Day } from '../../engine/calendar.js';
import type { PuzzleName } from '../../scorecard/puzzle-name.js';
import { type GameRecord, UNTOUCHED, merge } from '../../scorecard/record.js';
import type { Store } from '../../scorecard/store.js';
import { sameRecord } from '../../scorecard/stored-form.js';
import type { Game } from './game.js';

/** What one action does to a record. */
export type Action = Partial<Pick<GameRecord, 'actions' | 'counters'>>;

/** When and where an action is taken. */
export interface Occasion {
  now: number;
  today: Day;
  unseeded: boolean;
}

/** One puzzle in play: its record, the position that the record replays to, and its timer. */
export class Play<Puzzle, Position> {
  record = UNTOUCHED;
  position: Position;
  /** Why the moves are not being saved, if they are not. */
  aside: 'practice' | 'unreadable' | null = null;

  readonly name: PuzzleName;
  readonly puzzle: Puzzle;
  readonly #game: Game<Puzzle, Position, unknown>;
  readonly #store: Store;
  /** Since when the timer has run beyond `record.elapsed`, or null while it stands. */
  #since: number | null = null;
  #watched = false;

  constructor(game: Game<Puzzle, Position, unknown>, store: Store, name: PuzzleName, puzzle: Puzzle) {
    this.#game = game;
    this.#store = store;
    this.name = name;
    this.puzzle = puzzle;
    this.position = game.replay(puzzle, '') as Position;
    this.catchUp();
  }

  /** Whether a move has been made since the deal, the tee or Play again. */
  get started(): boolean {
    const { begun, actions, elapsed, counters } = this.record;
    // The last counter is of undos or mulligans, which may have taken every move back.
    return begun !== null && (actions !== '' || elapsed > 0 || !!counters.at(-1));
  }

  get inPlay(): boolean {
    return this.started && !this.record.over;
  }

  /** Whether the finish on screen is not the puzzle's first. No two actions of a record share a time. */
  get repeat(): boolean {
    return this.record.first?.at !== this.record.played;
  }

  get running(): boolean {
    return this.#since !== null;
  }

  get elapsed(): number {
    // The wall clock can be set back or forward; this one cannot.
    return this.record.elapsed + (this.#since === null ? 0 : Math.round(performance.now() - this.#since));
  }

  /** The timer runs only while the reader can see the game. */
  set watched(watched: boolean) {
    if (watched === this.#watched) return;
    const record = { ...this.record, elapsed: this.elapsed };
    this.#watched = watched;
    // Time alone is no reason to bring back a record that has been deleted.
    if (this.running && this.#store.read(this.name)) this.#save(record);
    else this.#adopt(record);
  }

  /** Takes an action that the rules allow, and saves it. */
  act(action: Action, { now, today, unseeded }: Occasion): void {
    const before = this.record;
    const played = Math.max(now, before.played + 1, (before.first?.at ?? 0) + 1);
    const begins = before.begun === null && !!action.actions;
    const record: GameRecord = {
      ...before,
      ...action,
      revision: before.revision + 1,
      begun: begins ? played : before.begun,
      daily: before.daily || (begins && this.name.seed === today),
      elapsed: this.elapsed,
      played,
      unseeded,
    };
    const position = this.#positionOf(record);
    const score = this.#game.score(position as Position, record);
    const finish = score && { at: played, score };
    this.#save(merge(before, { ...record, over: !!score, first: finish, best: finish }), position);
  }

  /** Starts the puzzle afresh. Its finishes are kept. */
  restart(occasion: Occasion, practice: boolean): void {
    if (practice) this.aside = 'practice';
    this.#since = null;
    this.record = { ...this.record, elapsed: 0 };
    this.act({ actions: '', counters: [] }, occasion);
  }

  /** Takes in what another tab, another element or an import has stored, and stores what they lack. */
  catchUp(): void {
    if (this.aside) return;
    const stored = this.#store.read(this.name);
    if (!stored) return;
    const merged = merge(this.record, stored);
    if (!sameRecord(merged, this.record)) this.#adopt(merged);
    // localStorage has no lock, so a write from another tab may have crossed this one's.
    if (!this.aside && !sameRecord(merged, stored)) this.#store.save(this.name, merged);
  }

  /** Saves the record as it stands, where the store may have lost sight of it. */
  keep(): void {
    if (this.record.revision > 0) this.#save({ ...this.record, elapsed: this.elapsed });
  }

  /** Null where the rules refuse one of the record's actions. */
  #positionOf({ actions }: GameRecord): Position | null {
    return actions === this.record.actions ? this.position : this.#game.replay(this.puzzle, actions);
  }

  #save(record: GameRecord, position = this.#positionOf(record)): void {
    this.#adopt(record, position);
    if (this.aside) return;
    const saved = this.#store.save(this.name, record);
    if (!sameRecord(saved, record)) this.#adopt(saved);
  }

  #adopt(record: GameRecord, position = this.#positionOf(record)): void {
    if (!position || record.over !== !!this.#game.score(position, record)) {
      // Actions that the rules refuse are damage too, so their record is left as it is.
      this.aside = 'unreadable';
      return;
    }
    this.record = record;
    this.position = position;
    this.#since = this.#game.timed && this.#watched && this.inPlay ? performance.now() : null;
  }
}
