import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { zoneOf } from '../../play/programme.js';
import type { Session } from '../../play/session.js';
import { type Streaks, streaksOf } from '../../scorecard/streaks.js';
import { soon } from '../ui/slices.js';

/** All that a streak depends on. */
const stateOf = ({ changes, today, play }: Session): string => `${changes} ${today} ${play?.record.first?.at}`;

/** A reader's streak. It takes all of their records, so it is worked out again only when those may have changed. */
export class StreakKeeper implements ReactiveController {
  #streak: Streaks = { current: 0, longest: 0, ended: 0 };
  #asOf = '';
  #cancel?: () => void;

  constructor(readonly host: ReactiveControllerHost) {
    host.addController(this);
  }

  now(session: Session): Streaks {
    const { store, game, programme } = session;
    if (this.#asOf !== stateOf(session)) {
      this.#streak = streaksOf(store.entries(store.names(game.name)), zoneOf(programme), Date.now());
      this.#asOf = stateOf(session);
    }
    return this.#streak;
  }

  /** As it was last known, so that no board waits for it. The host is drawn again once it is up to date. */
  lastKnown(session: Session): Streaks {
    if (this.#asOf !== stateOf(session)) {
      this.#cancel?.();
      this.#cancel = soon(() => {
        this.now(session);
        this.host.requestUpdate();
      });
    }
    return this.#streak;
  }

  hostDisconnected(): void {
    this.#cancel?.();
  }
}
