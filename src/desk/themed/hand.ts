// Which themed round each tab has in hand. The first tab to take a round up holds it, and no other types into it.
import { type Page, unlessRefused } from '../../scorecard/page.js';
import { freshName } from '../schedule/replacing.js';
import type { Work } from '../work/work.js';
import { WORK_KEY } from '../work/workspace.js';
import { roundsInHand } from './rounds.js';

/** In `sessionStorage`, which outlasts a reload. A duplicated tab has a copy, so it cannot say who holds the round. */
const ROUND_KEY = `${WORK_KEY}-round`;
/** In `localStorage`, for as long as a tab holds the round. One that a crash leaves behind costs only a copy. */
const holderKey = (round: string): string => `${WORK_KEY}-holder-${round}`;

export class Hand {
  readonly #tab = freshName();
  #round: string | null;

  constructor(private page: Pick<Page, 'localStorage' | 'sessionStorage'>) {
    this.#round = unlessRefused(() => page.sessionStorage.getItem(ROUND_KEY));
  }

  /** The id of this tab's round. A new tab carries on with the last that was begun, of those that no tab holds. */
  roundIn(work: Work): string {
    if (this.#round) return this.#round;
    const free = roundsInHand(work).filter(({ id }) => !this.isHeldElsewhere(id));
    return this.take(free.at(-1)?.id ?? freshName());
  }

  take(round: string): string {
    this.release();
    this.#round = round;
    unlessRefused(() => this.page.sessionStorage.setItem(ROUND_KEY, round));
    this.hold();
    return round;
  }

  isHeldElsewhere(round: string): boolean {
    const holder = unlessRefused(() => this.page.localStorage.getItem(holderKey(round)));
    return holder !== null && holder !== this.#tab;
  }

  hold(): void {
    const round = this.#round;
    if (!round || this.isHeldElsewhere(round)) return;
    unlessRefused(() => this.page.localStorage.setItem(holderKey(round), this.#tab));
  }

  release(): void {
    const round = this.#round;
    if (!round || this.isHeldElsewhere(round)) return;
    unlessRefused(() => this.page.localStorage.removeItem(holderKey(round)));
  }
}
