import { type Day, defaultWeekday } from '../engine/calendar.js';
import { nextSeed } from '../engine/sequence.js';
import type { Page } from '../scorecard/page.js';
import { KEY_PREFIX, keyOf, namedIn } from '../scorecard/puzzle-name.js';
import type { Store } from '../scorecard/store.js';
import { type Records, type Situation, choosePuzzle, isInPlay } from './choose.js';
import type { Link } from './links.js';
import { type Offer, offerBeside } from './offer.js';
import { type Address, type Bar, type Programme, type Selection, barTo, select, zoneOf } from './programme.js';
import { type TabNote, readNote, writeNote } from './tab.js';

/** The page on which a game is played. */
export interface Visit {
  page: Page;
  /** Tells this page from others of the site. */
  path: string;
  /** Tells this load of the page from others. */
  load: number;
  /** The page was reloaded or gone back to, so a link in its address may have been followed before. */
  again: boolean;
}

/** What a reader asked for and was not given. */
export interface Denial {
  bar: Exclude<Bar, 'foreign'>;
  address: Address;
}

/** The attributes that name an element's puzzle, as one text. */
function identityOf({ game, own, settings: { seed, weekday, random, words } }: Programme): string {
  return [words ? `${game}-${words}` : game, ...(own ? [own.digest] : [weekday, random, seed])].join(':');
}

/** Which puzzle one element shows, as the site, the reader and the days change it. It asks `choosePuzzle` each time. */
export class Itinerary<Puzzle> {
  selection!: Selection<Puzzle>;
  denial: Denial | null = null;
  #note: TabNote;

  constructor(
    readonly visit: Visit,
    public programme: Programme<Puzzle>,
    public store: Store,
  ) {
    this.#note = readNote(store, this.#noteKey);
    this.#choose({});
    this.#releaseAwaited();
  }

  get today(): Day {
    return zoneOf(this.programme)(Date.now());
  }

  /** The puzzle to offer beside the one on screen. */
  get offer(): Offer | null {
    const awaited = this.#awaited;
    if (awaited?.offered && !this.#barTo(awaited.address)) return { reason: 'unlocked', address: awaited.address };
    return offerBeside(this.selection, this.programme, this.#records, this.today);
  }

  /** Takes on changed attributes, and the store that their consent allows. */
  configure(programme: Programme<Puzzle>, store: Store): void {
    const renamed = identityOf(programme) !== identityOf(this.programme);
    const [today, consented] = [this.today, store.persistent && !this.store.persistent];
    this.programme = programme;
    this.store = store;
    if (renamed) {
      this.#note = { ...readNote(store, this.#noteKey), link: undefined };
      this.denial = null;
    } else if (consented && Object.keys(this.#note).length > 0) {
      this.#remember({});
    }
    this.#choose({ shown: renamed || today !== this.today ? null : this.selection.address });
    this.#releaseAwaited();
  }

  /** Opens a puzzle of the reader's choice, or says in `denial` why not. Tells whether it is this element's business. */
  ask(address: Address): boolean {
    const bar = this.#choose({ asked: address, shown: this.selection.address });
    if (bar === 'foreign') return false;
    this.denial = bar && { bar, address };
    if (bar === 'locked') this.#remember({ awaited: { address, askedOn: this.today, offered: false } });
    if (!bar) this.#remember({ awaited: undefined, last: { address, chosenOn: this.today } });
    return true;
  }

  /** Opens the next deal of the sequence that the reader has not begun. */
  newGame(): void {
    let { address } = this.selection;
    if (!address) return;
    do address = { ...address, seed: nextSeed(address.seed) };
    while (this.store.read(address)?.begun);
    this.ask(address);
  }

  /**
   * Follows a link, and tells whether it named this element. One that is only `lingering` in the page's address is
   * followed once.
   */
  follow({ text, seed, weekday, random, words, beat }: Link, lingering: boolean): boolean {
    const { programme, visit } = this;
    if (words !== programme.settings.words) return false;
    const followed = this.#note.link;
    if (lingering && followed?.text === text && (visit.again || followed.load === visit.load)) return false;
    const address =
      seed === null
        ? null
        : { ...namedIn(programme.game, words), seed, weekday: weekday ?? defaultWeekday(seed), random };
    if (address ? !this.ask(address) : !programme.own) return false;
    this.#remember({ link: { text, load: visit.load } });
    if (beat !== null) this.#remember({ challenge: { key: keyOf(select(programme, address).name), code: beat } });
    return true;
  }

  /** The challenge that a link has brought for the puzzle on screen, until it is `forgotten`. */
  get challenge(): string | null {
    const { challenge } = this.#note;
    return challenge?.key === keyOf(this.selection.name) ? challenge.code : null;
  }

  forgetChallenge(): void {
    if (this.#note.challenge) this.#remember({ challenge: undefined });
  }

  /** Lets an old day's puzzle give way to the new one. */
  comeBack(): void {
    this.#choose({ shown: this.selection.address, returning: true });
  }

  /** Notes that the reader is playing the puzzle on screen. One that they have `finished` stays for the day. */
  notePlay(finished: boolean): void {
    const { address } = this.selection;
    const { last } = this.#note;
    if (address && (finished || !last || keyOf(last.address) !== keyOf(address))) {
      this.#remember({ last: { address, chosenOn: finished ? this.today : null } });
    }
  }

  get #noteKey(): string {
    return `${KEY_PREFIX}tab:${this.visit.path}:${identityOf(this.programme)}`;
  }

  get #records(): Records {
    return { names: (part) => this.store.names(this.programme.game, part), read: (name) => this.store.read(name) };
  }

  /** A wish for a locked day lapses at midnight. */
  get #awaited(): TabNote['awaited'] {
    const { awaited } = this.#note;
    return awaited?.askedOn === this.today ? awaited : undefined;
  }

  #barTo(address: Address): Bar | null {
    return barTo(this.programme, address, Date.now(), false);
  }

  #choose(request: Partial<Pick<Situation, 'asked' | 'shown' | 'returning'>>): Bar | null {
    const { programme } = this;
    const { asked = null, shown = null, returning = false } = request;
    const [records, last] = [this.#records, this.#note.last ?? null];
    const { address, bar } = choosePuzzle({ programme, now: Date.now(), records, asked, shown, returning, last });
    this.selection = select(programme, address);
    return bar;
  }

  /** Once its lock is lifted, the day that the reader asked for opens, or is offered beside a game in play. */
  #releaseAwaited(): void {
    const awaited = this.#awaited;
    if (!awaited || awaited.offered || this.#barTo(awaited.address)) return;
    this.denial = null;
    if (isInPlay(this.store.read(this.selection.name))) this.#remember({ awaited: { ...awaited, offered: true } });
    else this.ask(awaited.address);
  }

  #remember(change: TabNote): void {
    this.#note = { ...this.#note, ...change };
    writeNote(this.store, this.#noteKey, this.#note);
  }
}
