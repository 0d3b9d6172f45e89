import type { Day } from '../engine/calendar.js';
import {
  type Attempt,
  EARLY,
  type GameRecord,
  NO_ATTEMPT,
  UNTOUCHED,
  carriesOn,
  compareAttempts,
  merge,
} from '../scorecard/record.js';
import type { SaveFailure, Store } from '../scorecard/store.js';
import { HIGHEST_COUNT, LATEST_TIME, writeRecord } from '../scorecard/stored-form.js';
import { type Occasion, datingOf, isUncreditedRerun, wasDaily } from './dating.js';
import type { Game, GameTypes, Progress } from './game.js';
import type { Selection } from './programme.js';
import { Timer } from './timer.js';

/** One attempt's progress, with each count of help raised to another's. */
function withHelpOf(progress: Progress, { counters, hints }: Progress): Progress {
  const longer = counters.length > progress.counters.length ? counters : progress.counters;
  return {
    ...progress,
    counters: longer.map((_, i) => Math.max(progress.counters[i] ?? 0, counters[i] ?? 0)),
    hints: Math.max(progress.hints, hints),
  };
}

/** One puzzle in play: its record, the attempt on screen, the position that this replays to, and its timer. */
export class Play<Types extends GameTypes = GameTypes> {
  record = UNTOUCHED;
  attempt = NO_ATTEMPT;
  position: Types['position'];
  /** The attempt on screen is a replay of a finished game, and is not saved. */
  practice = false;
  /** Why the last save failed, if it did. */
  failure: SaveFailure | null = null;
  /** Rises when the game on screen is another than the reader left, such as a result that has come from storage. */
  appearances = 0;
  inSight = false;
  readonly timer = new Timer();

  #store: Store;
  /** The attempt that the record opens on: the first that replays. */
  #leading = NO_ATTEMPT;
  /** A stored game whose place the one on screen took at consent. It is kept until either is taken up or finished. */
  #setAside = NO_ATTEMPT;
  /** The store's count of deletions when the record was last read. */
  #deletions = 0;

  constructor(
    readonly game: Game<Types>,
    store: Store,
    public selection: Selection<Types['puzzle']>,
    readonly puzzle: Types['puzzle'],
  ) {
    this.#store = store;
    this.position = game.replay(puzzle, '') as Types['position'];
    this.catchUp();
  }

  /** Whether a move has been made since the deal, the tee or Play again. */
  get started(): boolean {
    const { attempt } = this;
    const moved = attempt.actions !== '' || attempt.elapsed > 0 || this.game.helpIn(attempt).takeBacks > 0;
    return this.record.begun !== null && moved;
  }

  /** Whether the finish on screen is not the puzzle's first. No two actions of a record share a time. */
  get repeat(): boolean {
    return this.record.first?.at !== this.attempt.played;
  }

  /** Whether the puzzle's day is that of its first move, or null while none has been made. */
  get daily(): boolean | null {
    return wasDaily(this.record, this.selection);
  }

  /** The attempt to offer beside that on screen: a finished one or one that was set aside, or from there the way back. */
  get otherAttempt(): Attempt | null {
    if (this.attempt !== this.#leading) return this.#leading;
    const isWorthOffering = (other: Attempt): boolean =>
      other.over ? other.played !== this.attempt.played : this.isSetAside(other);
    return this.record.attempts.find((other) => isWorthOffering(other) && this.replay(other)) ?? null;
  }

  isSetAside(attempt: Attempt): boolean {
    return attempt.actions !== '' && compareAttempts(attempt, this.#setAside) === 0;
  }

  /** An attempt's position. Null where the rules refuse one of its actions, or disagree on whether they end the game. */
  replay(attempt: Attempt): Types['position'] | null {
    const position = this.#positionAfter(attempt.actions);
    return position && attempt.over === !!this.game.score(position, attempt) ? position : null;
  }

  /** Shows one of the record's attempts. That changes no record, until an action is taken from there. */
  show(attempt: Attempt): void {
    const deleted = attempt === NO_ATTEMPT && this.attempt !== NO_ATTEMPT;
    if (deleted || attempt.over || this.attempt.over) this.appearances++;
    this.practice = false;
    this.#show(attempt);
  }

  /** Takes an action, and has saved it by the time that it returns. False if the rules refuse it. */
  act(action: Types['action'], occasion: Occasion): boolean {
    const progress = this.game.apply(action, this.position, this.#progress);
    if (progress) this.#advance(progress, occasion);
    return !!progress;
  }

  /** Starts afresh after the first `kept` actions: as `practice`, or in place of the game so far. Its finishes are kept. */
  restart(occasion: Occasion, practice: boolean, kept: number): void {
    this.practice = practice;
    this.appearances++;
    this.timer.set(false, 0);
    this.#advance({ actions: this.game.opening(this.position, kept), counters: [], hints: 0, hinted: 0 }, occasion);
  }

  /** Keeps a friend's challenge, in place of any other, for as long as the record lasts. */
  keepChallenge(code: string, now: number): void {
    this.catchUp();
    const { attempts, challenge } = this.record;
    const at = Math.min(Math.max(now, (challenge?.at ?? 0) + 1), LATEST_TIME);
    this.#save({ ...this.record, challenge: { code, at }, attempts: attempts.length > 0 ? attempts : [NO_ATTEMPT] });
  }

  /** Counts a puzzle that was finished before for the day on which a schedule puts it in again. */
  creditRerun(today: Day): void {
    const { record } = this;
    if (!isUncreditedRerun(record, this.selection, today)) return;
    this.#save({ ...record, scheduled: { ...record.scheduled, [today]: EARLY } });
  }

  /** The timer runs only while the reader can see the game, and has lately given some input. */
  attend(inSight: boolean): void {
    const leaves = this.inSight && !inSight;
    this.inSight = inSight;
    this.timer.set(this.#timerRuns);
    if (!leaves) return;
    this.saveIfLost();
    const { elapsed } = this.timer;
    if (this.attempt !== this.#leading || elapsed <= this.attempt.elapsed) return;
    this.#save(this.record, (this.attempt = { ...this.attempt, elapsed }));
  }

  /**
   * Takes in what another tab, another element or an import has stored. localStorage has no lock, so their write may
   * have crossed this one's. Where that is `feared`, what they lack is stored again.
   */
  catchUp(feared = false): void {
    const stored = this.#store.read(this.selection.name);
    const deleted = this.#deletions !== this.#store.deletions;
    this.#deletions = this.#store.deletions;
    // A record that has gone with no deletion went with the page's own storage, and its game goes on.
    if (!stored) return deleted ? this.#adopt(UNTOUCHED) : undefined;
    // A record that was begun later than this one has not come from it, so this one has been deleted.
    if (!feared || deleted || (stored.begun ?? Infinity) > (this.record.begun ?? Infinity)) return this.#adopt(stored);
    const overtaken = this.#leading === NO_ATTEMPT || this.#leading.revision < stored.attempts[0].revision;
    const mended = merge(stored, { ...this.record, attempts: overtaken ? [] : [this.#leading] });
    this.#adopt(mended);
    if (writeRecord(mended) !== writeRecord(merge(stored, stored))) this.#save(this.record);
  }

  /** Catches up, and stores the game again if the page has cleared its storage for ends of its own. */
  saveIfLost(): void {
    this.catchUp();
    if (this.record.attempts.length > 0 && !this.#store.read(this.selection.name)) this.#save(this.record);
  }

  /** Goes on with another store, as consent is given or withdrawn. The moves on screen stay, or are carried on from. */
  moveTo(store: Store): void {
    this.#store = store;
    const stored = store.read(this.selection.name) ?? UNTOUCHED;
    const { actions } = this.attempt;
    if (this.record.attempts.length === 0) this.#adopt(stored);
    else this.#join(stored);
    if (this.attempt.actions !== actions) this.appearances++;
  }

  #join(stored: GameRecord): void {
    const mine = this.#leading;
    const theirs = stored.attempts.find((attempt) => this.replay(attempt)) ?? NO_ATTEMPT;
    this.record = merge(stored, this.record);
    const kept = carriesOn(theirs, mine) && theirs !== NO_ATTEMPT ? theirs : mine;
    if (!carriesOn(kept, theirs)) this.#setAside = theirs;
    const leads = compareAttempts(kept, this.record.attempts[0]) === 0;
    const elapsed = Math.max(kept.elapsed, this.attempt === kept ? this.timer.elapsed : 0);
    const attempt = { ...kept, elapsed, revision: leads ? kept.revision : this.#nextRevision };
    const others = this.record.attempts.filter((other) => compareAttempts(other, kept) !== 0);
    this.#save({ ...this.record, attempts: others }, attempt);
    if (!this.practice) this.#show(attempt);
  }

  /** Until the first finish, the help that was taken in any attempt counts, on whichever device or page that was. */
  get #progress(): Progress {
    const { attempt, record } = this;
    const others = record.first ? [] : record.attempts.filter((other) => this.replay(other));
    return others.reduce(withHelpOf, attempt);
  }

  get #nextRevision(): number {
    return Math.min((this.record.attempts[0]?.revision ?? 0) + 1, HIGHEST_COUNT);
  }

  get #timerRuns(): boolean {
    return this.game.timed && this.inSight && this.started && !this.attempt.over;
  }

  #positionAfter(actions: string): Types['position'] | null {
    return actions === this.attempt.actions ? this.position : this.game.replay(this.puzzle, actions);
  }

  #advance({ actions, counters, hints, hinted }: Progress, occasion: Occasion): void {
    const { record, attempt: before } = this;
    // No two actions of a record share a time, even if the clock has been set back.
    const played = Math.min(Math.max(occasion.now, before.played + 1, (record.first?.at ?? 0) + 1), LATEST_TIME);
    const [revision, elapsed] = [this.#nextRevision, this.timer.elapsed];
    const attempt: Attempt = { revision, played, actions, over: false, elapsed, counters, hints, hinted };
    const position = this.#positionAfter(actions) as Types['position'];
    const score = this.game.score(position, attempt);
    attempt.over = !!score;
    if (!this.practice) {
      const best = score && { at: played, score };
      const first = best && { ...best, actions, hints };
      const moved = actions !== '' && actions !== before.actions;
      const dating = moved ? datingOf(record, this.selection, occasion) : {};
      const merged = merge(record, { ...UNTOUCHED, ...dating, first, best });
      if (attempt.over || this.isSetAside(before)) this.#setAside = NO_ATTEMPT;
      // The new attempt takes the place of those that it knew, but for a better finish and what cannot be judged here.
      const kept = record.attempts.filter((old) =>
        old.over ? merged.best !== best : this.isSetAside(old) || (old !== this.#leading && !this.replay(old)),
      );
      this.#save({ ...merged, attempts: kept }, attempt);
    }
    this.#show(attempt, position);
  }

  #save(record: GameRecord, leading = this.#leading): void {
    this.#leading = leading;
    this.record = merge({ ...UNTOUCHED, attempts: leading === NO_ATTEMPT ? [] : [leading] }, record);
    this.failure = this.#store.save(this.selection.name, this.record);
  }

  #adopt(record: GameRecord): void {
    const leading = record.attempts.find((attempt) => this.replay(attempt)) ?? NO_ATTEMPT;
    const same = compareAttempts(leading, this.#leading) === 0;
    // The attempt that is known keeps its identity, by which the one on screen is told from the others.
    this.record = {
      ...record,
      attempts: record.attempts.map((each) => (same && each === leading ? this.#leading : each)),
    };
    if (same) return;
    this.#leading = leading;
    if (!this.practice || leading === NO_ATTEMPT) this.show(leading);
  }

  #show(attempt: Attempt, position = this.replay(attempt)): void {
    this.attempt = attempt;
    this.position = position as Types['position'];
    this.timer.set(this.#timerRuns, attempt.elapsed);
  }
}
