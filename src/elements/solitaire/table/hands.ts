import { type Move, type Table, refusalOf } from '../../../engine/solitaire/rules.js';
import { type Drag, startDrag } from './drag.js';
import { cardOn } from './travel.js';

/** What a table's taps and drags work. */
export interface Player {
  table(): Table | undefined;
  /** Makes a move, or says why it is refused. */
  move(move: Move): void;
  touchCovered(): void;
}

/** Turns the taps and drags on one table into moves. */
export class Hands {
  #drag?: Drag;
  /** The move of the place that was last pressed. */
  #pressed: Move = 'stock';

  constructor(readonly player: Player) {}

  get dragging(): boolean {
    return !!this.#drag?.active;
  }

  grab(move: Move, event: PointerEvent): void {
    if (event.button !== 0 || (this.dragging && this.#drag?.moved)) return;
    // A browser makes no click of two thumbs' taps if they overlap. So the first counts now, and the second as it lifts.
    const overlaps = this.dragging && !event.isPrimary;
    if (overlaps) this.player.move(this.#pressed);
    this.letGo();
    this.#pressed = move;
    const [card, table] = [cardOn(event.currentTarget as HTMLElement), this.player.table()];
    this.#drag = card && table && startDrag(event, card, !refusalOf(table, move), () => this.player.move(move));
    if (this.#drag) this.#drag.settles = overlaps;
  }

  tap(move: Move, event: MouseEvent): void {
    // A drag that ends may be followed by a click.
    if (event.detail === 0 || !this.#drag?.settles) this.player.move(move);
    if (!this.dragging) this.#drag = undefined;
  }

  /** Unless its moves are cancelled, Chrome takes a flicked card for a fling, and the next tap for the end of that. */
  readonly keepTouch = {
    passive: false,
    handleEvent: (event: TouchEvent): void => {
      if (this.#drag?.holds && event.cancelable) event.preventDefault();
    },
  };

  readonly tapCovered = (event: MouseEvent): void => {
    if (event.detail < 2 && event.button === 0) this.player.touchCovered();
  };

  /** Puts back any card that is being dragged. */
  letGo(): void {
    this.#drag?.cancel();
  }
}
