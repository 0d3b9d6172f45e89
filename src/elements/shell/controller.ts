import type { ReactiveController, ReactiveElement } from 'lit';
import type { Day } from '../../engine/calendar.js';
import { digest } from '../../engine/random.js';
import type { Reading } from '../../engine/reading.js';
import type { Search } from '../../engine/search.js';
import { type PuzzleName, keyOf } from '../../scorecard/puzzle-name.js';
import type { Entry } from '../../scorecard/record.js';
import { type Change, type SaveFailure, Store } from '../../scorecard/store.js';
import { Chooser } from './chooser.js';
import { type GameError, type GameInfo, emit } from './events.js';
import type { Game } from './game.js';
import { shell } from './labels.js';
import { type Action, type Occasion, Play } from './play.js';
import { type Attributes, type Settings, readSettings } from './settings.js';
import { Slices } from './slices.js';
import { untilTomorrow } from './time-zone.js';

const MINUTE_MS = 60_000;

type Host = ReactiveElement & { readonly result: unknown };

/** Runs a game for its element: chooses the puzzle, resumes and saves it, follows the day, and fires the events. */
export class GameController<Puzzle, Position, Input = Puzzle> implements ReactiveController {
  readonly game: Game<Puzzle, Position, Input>;
  readonly store = new Store(globalThis as unknown as Window, (failure) => this.#cannotSave(failure));
  settings: Settings<Input>;
  chooser: Chooser;
  /** The puzzle on screen, or on its way there. */
  name: PuzzleName | null = null;
  /** Null until the puzzle has been made. */
  play: Play<Puzzle, Position> | null = null;
  /** What is wrong with the site's own puzzle. It is shown in place of the game. */
  fault: string | null = null;
  /** Shown until the next action. */
  notice: string | null = null;

  readonly #host: Host;
  readonly #readAttributes: () => Attributes;
  readonly #making = new Slices();
  #attributes: Attributes = {};
  /** The attributes that decide the puzzle, as they were when it was chosen. */
  #choice = '';
  /** The day on which the reader last picked a puzzle, by link, calendar or New game. */
  #pickedOn: Day | null = null;
  #entries: Entry[] | null = null;
  #failures = new Set<SaveFailure>();
  #announced: unknown;
  #listening: AbortController | null = null;
  #alarm = 0;

  constructor(host: Host, game: Game<Puzzle, Position, Input>, readAttributes: () => Attributes) {
    this.#host = host;
    this.game = game;
    this.#readAttributes = readAttributes;
    this.settings = readSettings({}, game.readOwn);
    this.chooser = new Chooser(game.name, this.store, this.settings);
    host.addController(this);
  }

  /** The time until the next puzzle, while today's is on screen and finished. */
  get countdown(): number | null {
    const done = this.play?.record.over && this.name?.seed === this.chooser.today;
    return done ? untilTomorrow(this.settings.zone, Date.now()) : null;
  }

  get info(): GameInfo {
    const { seed = null, weekday = null } = this.name ?? {};
    const record = this.play?.record;
    const daily = record && record.begun !== null ? record.daily : seed === this.chooser.today;
    return { game: this.game.name, seed, weekday, daily };
  }

  /** Every record of this game. The list is a new one only when something has changed. */
  get entries(): Entry[] {
    return (this.#entries ??= this.store.entries(this.game.name));
  }

  /** Takes one action, saves it and fires its events. `saved` is called before any `game-over`. */
  act(action: Action, saved?: () => void): void {
    const play = this.play;
    if (!play) return;
    const { position, started } = play;
    this.refresh();
    // Another tab has moved on, so the action was meant for a position that is gone.
    if (play.position !== position) return;

    this.notice = null;
    play.act(action, this.#occasion);
    if (play.aside === 'unreadable') this.#cannotSave('unreadable');
    if (!started && action.actions) emit(this.#host, 'game-start', this.info);
    saved?.();
    if (play.record.over) emit(this.#host, 'game-over', this.#host.result);
  }

  /** Replays the puzzle from its start: as unsaved practice, or in place of the moves so far. */
  playAgain(practice: boolean): void {
    this.refresh();
    if (this.play?.started) this.play.restart(this.#occasion, practice);
    this.#announced = null;
  }

  /** Opens a puzzle of the reader's choice. */
  pick(name: PuzzleName): void {
    this.#pickedOn = this.chooser.today;
    this.#open(name);
  }

  /** Catches up with the store. */
  refresh(): void {
    this.#entries = null;
    this.play?.catchUp();
    this.#host.requestUpdate();
  }

  hostConnected(): void {
    const { signal } = (this.#listening = new AbortController());
    const on = (target: EventTarget, type: string, listener: () => void): void =>
      target.addEventListener(type, listener, { signal });
    on(document, 'visibilitychange', () => (document.hidden ? this.#leave() : this.#comeBack()));
    on(document, 'DOMContentLoaded', () => this.#host.requestUpdate());
    on(window, 'pagehide', () => this.#leave());
    on(window, 'focus', () => this.#comeBack());
    on(window, 'pageshow', () => this.#reconnect());
    on(window, 'hashchange', () => this.#followLink());
    this.store.watch((change) => this.#takeIn(change), signal);
    this.#reconnect();
  }

  hostDisconnected(): void {
    this.#listening?.abort();
    this.#making.drop();
    this.#leave();
  }

  hostUpdate(): void {
    // Like a module, the classic script waits for the page to be parsed, so that no listener misses the first events.
    if (!this.#host.isConnected || document.readyState === 'loading') return;
    const attributes = this.#readAttributes();
    if (!this.#choice || Object.keys(attributes).some((name) => !Object.is(attributes[name], this.#attributes[name]))) {
      this.#attributes = attributes;
      this.#configure(readSettings(attributes, this.game.readOwn));
    }
    if (this.name && !this.play && !this.fault && !this.#making.busy) this.#make(this.name);
    if (this.play) this.play.watched = !document.hidden;
  }

  hostUpdated(): void {
    this.#setAlarm();
    if (!this.play || this.#announced === this.play) return;
    this.#announced = this.play;
    emit(this.#host, 'game-ready', this.info);
  }

  get #occasion(): Occasion {
    return { now: Date.now(), today: this.chooser.today, unseeded: this.chooser.unseeded };
  }

  #configure(settings: Settings<Input>): void {
    const known = this.settings.problems.map(({ message }) => message);
    const { today } = this.chooser;
    this.settings = settings;
    this.chooser = new Chooser(this.game.name, this.store, settings);
    for (const problem of settings.problems) if (!known.includes(problem.message)) this.#report(problem);

    const switched = this.store.persistent !== settings.storage;
    if (switched) {
      this.store.persistent = settings.storage;
      this.play?.keep();
      this.refresh();
    }
    const { own, seed, weekday, random } = settings;
    const choice = JSON.stringify(own ?? [seed, weekday, random]);
    const consented = switched && settings.storage && !own && !this.play?.started;
    const inAnotherDay = this.chooser.unseeded && this.chooser.today !== today;
    if (choice === this.#choice && !consented && !inAnotherDay) return;
    const first = !this.#choice;
    this.#choice = choice;
    this.#pickedOn = null;
    if (own)
      this.#open({
        game: this.game.name,
        seed: null,
        weekday: null,
        digest: digest(JSON.stringify(own.value ?? choice)),
      });
    else if (!this.#followLink(first && wasReloaded())) this.#open(this.chooser.resumed(this.chooser.start, true));
  }

  /** Opens the puzzle that the address names, if it may, or after a reload the deal that the reader had come to. */
  #followLink(resume = false): boolean {
    const name = this.chooser.linked();
    if (!name || !this.#choice) return false;
    this.pick(resume ? this.chooser.resumed(name) : name);
    return true;
  }

  #open(name: PuzzleName): void {
    if (this.name && keyOf(name) === keyOf(this.name)) return;
    if (this.play) this.play.watched = false;
    this.#making.drop();
    this.name = name;
    this.play = this.fault = this.notice = null;
    this.#host.requestUpdate();
  }

  #make(name: PuzzleName): void {
    this.#making.run(this.#puzzleFor(name), ({ value, problem }) => {
      if (problem === undefined) {
        this.play = new Play(this.game, this.store, name, value);
      } else {
        this.fault = `${this.game.ownAttribute}: ${problem}`;
        this.#report({ source: this.game.ownAttribute, message: this.fault });
      }
      this.#host.requestUpdate();
    });
  }

  *#puzzleFor(name: PuzzleName): Search<Reading<Puzzle>> {
    if (name.seed !== null) return { value: yield* this.game.generate(name) };
    const own = this.settings.own as Reading<Input>;
    if (own.problem !== undefined) return own;
    const completed = this.game.completeOwn(own.value);
    return 'next' in completed ? yield* completed : completed;
  }

  #takeIn({ key, deleted }: Change): void {
    const play = this.play;
    const concernsPlay = play && (key === null || key === keyOf(play.name));
    if (concernsPlay && deleted) this.play = new Play(this.game, this.store, play.name, play.puzzle);
    this.#entries = null;
    if (concernsPlay) this.play?.catchUp();
    this.#host.requestUpdate();
  }

  #leave(): void {
    clearTimeout(this.#alarm);
    if (this.play) this.play.watched = false;
  }

  /** Out of the page, or in the back-forward cache, the element has heard of no change. */
  #reconnect(): void {
    const play = this.play;
    const deleted = !!play?.record.revision && !play.aside && !this.store.read(play.name);
    this.#takeIn({ key: null, deleted });
    this.#comeBack();
  }

  #comeBack(): void {
    const { chooser } = this;
    const givesWay = chooser.isBehindToday(this.name) && this.#pickedOn !== chooser.today && !this.play?.inPlay;
    if (givesWay && this.play) this.#open(chooser.resumed(chooser.start));
    this.refresh();
  }

  /** Wakes the element when something that it shows will next change, and no sooner. */
  #setAlarm(): void {
    clearTimeout(this.#alarm);
    if (!this.#host.isConnected || document.hidden || !this.play) return;
    const countdown = this.countdown;
    let delay: number;
    if (this.play.running) delay = 1000 - (this.play.elapsed % 1000);
    else if (countdown) delay = countdown % MINUTE_MS || MINUTE_MS;
    else if (this.chooser.unseeded) delay = untilTomorrow(this.settings.zone, Date.now());
    else return;
    this.#alarm = window.setTimeout(() => this.#host.requestUpdate(), delay);
  }

  #cannotSave(failure: SaveFailure): void {
    if (this.#failures.has(failure)) return;
    this.#failures.add(failure);
    this.notice = shell.cannotSave[failure];
    this.#report({ source: 'storage', message: this.notice });
  }

  #report(error: GameError): void {
    console.warn(`<${this.game.name}> ${error.message}`);
    emit(this.#host, 'game-error', error);
  }
}

function wasReloaded(): boolean {
  return (performance.getEntriesByType('navigation')[0] as PerformanceNavigationTiming | undefined)?.type === 'reload';
}
