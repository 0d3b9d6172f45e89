import type { Day } from '../engine/calendar.js';
import type { Fault, Reading } from '../engine/reading.js';
import type { Search } from '../engine/search.js';
import { untilTomorrow } from '../engine/time-zone.js';
import type { Changes } from '../scorecard/changes.js';
import { GAMES } from '../scorecard/games.js';
import { type SeededName, keyOf, nameOf } from '../scorecard/puzzle-name.js';
import { merge } from '../scorecard/record.js';
import { Store } from '../scorecard/store.js';
import { answersShow, lastDayOf } from './contest.js';
import type { Occasion } from './dating.js';
import type { GameInfo } from './events.js';
import type { Game, GameTypes } from './game.js';
import { type Denial, Itinerary, type Visit } from './itinerary.js';
import type { Offer } from './offer.js';
import { Play } from './play.js';
import { Preferences } from './preferences.js';
import { type Programme, type Selection, editionOf, followsDays, isSamePuzzle, zoneOf } from './programme.js';
import { type Reception, type Rival, receiveChallenge, rivalIn, withoutOwnChallenge } from './rival.js';
import type { Problem } from './settings.js';

/** What an action did. */
export interface Outcome<Position> {
  position: Position;
  began: boolean;
  finished: boolean;
}

/** One element's game, without the element: the play of the puzzle that its itinerary has reached. */
export class Session<Types extends GameTypes = GameTypes> {
  /** Null until the puzzle has been made. */
  play: Play<Types> | null = null;
  /** What is wrong with the site's own puzzle. */
  fault: Fault | null = null;
  /** The reader had no record of this game when the puzzle was chosen. */
  newcomer: boolean;
  /** Rises whenever any record may have changed, but for the moves of the game in play. */
  changes = 0;
  readonly preferences: Preferences;

  readonly #itinerary: Itinerary<Types['puzzle']>;
  /** The faults of the scheduled puzzles that could not be made, by their source. */
  readonly #unplayable = new Map<string | undefined, Problem>();

  constructor(
    readonly game: Game<Types>,
    readonly visit: Visit,
    programme: Programme<Types['puzzle']>,
  ) {
    this.#itinerary = new Itinerary(visit, programme, new Store(visit.page, programme.settings.storage));
    this.preferences = new Preferences(visit.page, () => this.store.persistent);
    this.newcomer = !this.store.has(game.name);
  }

  get offer(): Offer | null {
    return this.#itinerary.offer;
  }

  get denial(): Denial | null {
    return this.#itinerary.denial;
  }

  get programme(): Programme<Types['puzzle']> {
    return this.#itinerary.programme;
  }

  get selection(): Selection<Types['puzzle']> {
    return this.#itinerary.selection;
  }

  get store(): Store {
    return this.#itinerary.store;
  }

  get today(): Day {
    return this.#itinerary.today;
  }

  get info(): GameInfo {
    return this.infoOn(this.selection, this.play?.daily);
  }

  /** The time until the next puzzle, while today's is on screen and finished. */
  get countdown(): number | null {
    const done = this.play?.attempt.over && this.selection.day === this.today;
    return done ? untilTomorrow(zoneOf(this.programme), Date.now()) : null;
  }

  /** A friend's game on the puzzle on screen. It holds a solution, so a contest shows none. */
  get rival(): Rival<Types['position']> | null {
    return this.play && this.programme.settings.assists ? rivalIn(this.play) : null;
  }

  /** False while a contest is on. No route, better word, pro's run or review may show then. */
  get answersShow(): boolean {
    return answersShow(this.programme.settings, this.selection.day, this.today);
  }

  /** All that is wrong with what the site has set. */
  get problems(): Problem[] {
    const own = this.fault ? [{ source: GAMES[this.game.name].ownAttribute, fault: this.fault }] : [];
    return [...this.programme.settings.problems, ...this.#unplayable.values(), ...own];
  }

  infoOn({ name, day }: Selection, daily: boolean | null = null): GameInfo {
    const { game, seed, weekday } = name;
    const language = GAMES[game].hasWords && { language: name.words ?? 'en' };
    const edition = editionOf(this.programme, day);
    return { game, ...language, seed, weekday, daily: daily ?? day === this.today, day, edition };
  }

  /** Takes a step on the itinerary, and leaves the game in play if that leads to another puzzle. */
  navigate<Answer>(step: (itinerary: Itinerary<Types['puzzle']>) => Answer): Answer {
    const before = this.selection;
    const answer = step(this.#itinerary);
    if (!isSamePuzzle(before, this.selection)) {
      this.play?.attend(false);
      this.play = this.fault = null;
      this.newcomer = !this.store.has(this.game.name);
    }
    if (this.play) this.play.selection = this.selection;
    return answer;
  }

  /** Takes on changed attributes. */
  configure(programme: Programme<Types['puzzle']>): void {
    const playable = [...programme.schedule].filter(([, { own }]) => !this.#unplayable.has(own?.source));
    const store = programme.settings.storage === this.store.persistent ? this.store : this.#otherStore();
    this.navigate((itinerary) => itinerary.configure({ ...programme, schedule: new Map(playable) }, store));
    this.preferences.save();
    this.changes++;
  }

  /** Catches up after a time in which nothing was heard, and lets an old day's puzzle give way to the new one. */
  comeBack(): void {
    this.play?.catchUp();
    this.navigate((itinerary) => itinerary.comeBack());
    this.changes++;
  }

  /** Takes in what others have stored or deleted. */
  hear({ cause, keys }: Changes): void {
    if (cause === 'clear') this.play?.saveIfLost();
    else if (!keys || keys.has(keyOf(this.selection.name))) this.play?.catchUp(true);
    this.changes++;
  }

  /** Makes a selection's puzzle. That changes nothing, so it may be dropped at any step. */
  *makePuzzle({ name, own }: Selection<Types['puzzle']>): Search<Reading<Types['puzzle']>> {
    return own ? yield* own.make() : { value: yield* this.game.generate(name as SeededName) };
  }

  /** Puts a puzzle that has been made in play, unless another has been chosen since. */
  takePuzzle(selection: Selection<Types['puzzle']>, made: Reading<Types['puzzle']>): void {
    const { own, day } = selection;
    if (!isSamePuzzle(selection, this.selection)) return;
    if (!made.problem) {
      this.play = new Play(this.game, this.store, this.selection, made.value);
      this.play.creditRerun(this.today);
    } else if (day) {
      // A faulty entry of the schedule leaves its day the ordinary puzzle.
      const fault = { code: 'within', place: day, cause: made.problem };
      this.#unplayable.set(own?.source, { source: 'schedule', fault });
      this.configure(this.programme);
    } else {
      this.fault = made.problem;
    }
  }

  /** Deals with any challenge that a link has brought for the puzzle on screen, and says what came of it. */
  receiveChallenge(): Reception | null {
    const code = this.#itinerary.challenge;
    if (!this.play || code === null || !this.programme.settings.assists) return null;
    const reception = receiveChallenge(this.play, code, Date.now());
    if (reception !== 'waiting') this.#itinerary.forgetChallenge();
    return reception;
  }

  /** The one door for an action. Null if the rules refuse it, or another tab has left the position that it was meant for. */
  act(action: Types['action']): Outcome<Types['position']> | null {
    const play = this.#upToDate();
    const started = play?.started;
    if (!play?.act(action, this.#occasion)) return null;
    const finished = play.attempt.over;
    this.#itinerary.notePlay(finished);
    return { position: play.position, began: !started && play.started, finished };
  }

  /** Plays the puzzle again after the first `kept` of its actions: as unsaved practice, or in place of the game so far. */
  playAgain(practice: boolean, kept = 0): void {
    const play = this.#upToDate();
    if (play?.started) play.restart(this.#occasion, practice, kept);
  }

  get #occasion(): Occasion {
    const { programme, selection } = this;
    const closes = lastDayOf(programme.settings, selection.day);
    return { now: Date.now(), zone: zoneOf(programme), followsDays: followsDays(programme), closes };
  }

  #upToDate(): Play<Types> | null {
    const position = this.play?.position;
    this.play?.catchUp();
    return this.play?.position === position ? this.play : null;
  }

  /** Consent saves what this element has played without it, and nothing that another has. */
  #otherStore(): Store {
    const old = this.store;
    const store = new Store(old.page, !old.persistent);
    const { play, selection } = this;
    if (play) {
      play.record = withoutOwnChallenge({ name: selection.name, record: play.record }, store.read(selection.name));
      play.moveTo(store);
    }
    if (!store.persistent) return store;
    const onScreen = play && keyOf(selection.name);
    const names = [...old.written].flatMap((key) => (key !== onScreen && nameOf(key)) || []);
    for (const entry of old.entries(names)) {
      const stored = store.read(entry.name);
      const record = withoutOwnChallenge(entry, stored);
      store.save(entry.name, merge(stored ?? record, record));
    }
    return store;
  }
}
