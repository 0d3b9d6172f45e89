import type { Play } from '../../play/play.js';
import { select } from '../../play/programme.js';
import type { Session } from '../../play/session.js';
import { emit } from './events.js';

/** Tells the page of what a game has drawn. It remembers what it has told, so that each thing is told once. */
export class Herald {
  #ready: { play: Play; appearances: number } | null = null;
  #denial: unknown;

  constructor(readonly element: HTMLElement) {}

  announceReady({ play, info }: Session): void {
    if (!play || (this.#ready?.play === play && this.#ready.appearances === play.appearances)) return;
    this.#ready = { play, appearances: play.appearances };
    emit(this.element, 'game-ready', info);
  }

  announceLock(session: Session): void {
    const { denial, programme } = session;
    if (denial === this.#denial) return;
    this.#denial = denial;
    if (denial?.bar === 'locked') emit(this.element, 'game-locked', session.infoOn(select(programme, denial.address)));
  }
}
