import type { ReactiveController, ReactiveElement } from 'lit';
import { untilTomorrow } from '../../engine/time-zone.js';
import { zoneOf } from '../../play/programme.js';
import type { Session } from '../../play/session.js';

const [SECOND_MS, MINUTE_MS] = [1000, 60_000];

/** The time until the timer or the countdown shows another figure, or else until midnight. */
function untilNextChange({ play, countdown, programme }: Session): number {
  if (play?.timer.running) return SECOND_MS - (play.timer.elapsed % SECOND_MS);
  if (countdown) return countdown % MINUTE_MS || MINUTE_MS;
  return untilTomorrow(zoneOf(programme), Date.now());
}

/** Has a game drawn again when the clock next changes something that it shows, and no sooner. */
export class Alarm implements ReactiveController {
  #timeout?: ReturnType<typeof setTimeout>;

  constructor(
    readonly host: ReactiveElement,
    readonly session: () => Session | null,
  ) {
    host.addController(this);
  }

  hostUpdated(): void {
    const { host } = this;
    const session = this.session();
    clearTimeout(this.#timeout);
    if (!session?.play || !host.isConnected || host.ownerDocument.hidden) return;
    this.#timeout = setTimeout(() => host.requestUpdate(), untilNextChange(session));
  }

  hostDisconnected(): void {
    clearTimeout(this.#timeout);
  }
}
