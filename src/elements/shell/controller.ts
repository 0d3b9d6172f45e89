import type { ReactiveController, ReactiveElement } from 'lit';
import type { Fault, Reading } from '../../engine/reading.js';
import type { Game, GameTypes } from '../../play/game.js';
import { readLink } from '../../play/links.js';
import { followsDays } from '../../play/programme.js';
import { readProgramme } from '../../play/read-programme.js';
import type { Reception } from '../../play/rival.js';
import { Session } from '../../play/session.js';
import type { Attributes, Problem } from '../../play/settings.js';
import { noteDeletion } from '../../scorecard/changes.js';
import { ShelfWatcher } from '../ui/shelf.js';
import { Slices } from '../ui/slices.js';
import { thisVisit, watchSurroundings } from './surroundings.js';

/** Ties a session to its element. Whatever the site, the page or the reader does goes through `change`. */
export class GameController<Types extends GameTypes> implements ReactiveController {
  /** Null until the element is on a page that has been parsed. */
  session: Session<Types> | null = null;
  /** Why there is no session, where the attributes ask for a game that cannot be had. */
  missing: Fault | null = null;
  /** What is wrong with the link that was last followed. */
  linkProblems: Problem[] = [];
  /** What came of a link's challenge, until the reader has been told. */
  reception: Reception | null = null;

  readonly #making = new Slices();
  #inSight = false;
  #covered = false;
  #listening?: AbortController;

  constructor(readonly host: ReactiveElement) {
    host.addController(this);
    // The game, a typed word or a challenge may have been waiting for words.
    new ShelfWatcher(host, () => this.change(() => {}));
  }

  /** Takes on the element's attributes, and the game that they ask for. A game in other words is another session. */
  configure(attributes: Attributes, { value: game, problem }: Reading<Game<Types>>): void {
    // A file of words may stand anywhere on the page, so it is not missing until the page has loaded.
    this.missing = (document.readyState === 'complete' && problem) || null;
    if (this.session && this.session.game.lexicon !== game?.lexicon) {
      this.#making.drop();
      this.session = null;
      this.linkProblems = [];
    }
    if (!game) return;
    if (this.session) return this.change((session) => session.configure(readProgramme(game, attributes)));
    // Like a module, the classic script waits for the page to be parsed, so that no listener misses the first events.
    if (!this.host.isConnected || document.readyState === 'loading') return;
    this.session = new Session(game, thisVisit(), readProgramme(game, attributes));
    this.change((session) => this.#followLink(session, true));
  }

  /** Changes the session, does what follows from that, and has the element drawn again. */
  change<Answer>(step: (session: Session<Types>) => Answer): Answer | undefined {
    const { session, host } = this;
    host.requestUpdate();
    if (!session) return undefined;
    const answer = step(session);
    if (host.isConnected) this.#carryOn(session);
    return answer;
  }

  /** The timer stands while a panel covers the game. */
  cover(covered: boolean): void {
    this.change(() => (this.#covered = covered));
  }

  hostConnected(): void {
    const comeBack = (): void => this.change((session) => session.comeBack());
    const attend = (inSight: boolean): void => {
      this.#inSight = inSight;
      this.change(({ play }) => play?.attend(inSight && !this.#covered));
    };
    // Out of the page, the element has heard of no change, not even a deletion.
    if (this.session) noteDeletion(window);
    comeBack();
    this.#listening = new AbortController();
    addEventListener('load', () => this.host.requestUpdate(), { signal: this.#listening.signal });
    watchSurroundings(
      this.host,
      {
        comeBack,
        attend,
        followLink: () => this.change((session) => this.#followLink(session, false)),
        hear: (changes) => this.change((session) => session.hear(changes)),
      },
      this.#listening.signal,
    );
  }

  hostDisconnected(): void {
    this.#listening?.abort();
    this.#making.drop();
    this.#inSight = false;
    this.session?.play?.attend(false);
  }

  /** Makes a puzzle that has been chosen, and for one that is made, sees to its timer and any challenge. */
  #carryOn(session: Session<Types>): void {
    const { play, fault, selection } = session;
    if (!play && !fault && this.#making.subject !== selection) {
      const take = (made: Reading<Types['puzzle']>): void => this.change(() => session.takePuzzle(selection, made));
      this.#making.run(session.makePuzzle(selection), take, selection);
    }
    const inSight = this.#inSight && !this.#covered;
    if (play && play.inSight !== inSight) play.attend(inSight);
    const reception = session.receiveChallenge();
    if (reception && reception !== 'waiting') this.reception = reception;
  }

  /** A link that is only `lingering` was in the page's address before the game was there. */
  #followLink(session: Session<Types>, lingering: boolean): void {
    const link = readLink(location.hash, session.game.name);
    if (!link) return;
    const followed = session.navigate((itinerary) => itinerary.follow(link, lingering));
    if (!followsDays(session.programme) && link.beat === null) return;
    this.linkProblems = link.problems;
    if (followed) void this.host.updateComplete.then(() => this.host.scrollIntoView?.({ block: 'nearest' }));
  }
}
