import { ContextConsumer, ContextRoot } from '@lit/context';
import type { ReactiveController, ReactiveElement } from 'lit';
import { type GameName, GAME_NAMES } from '../../scorecard/games.js';
import { lineageOf } from '../ui/lineage.js';
import { type GameContext, gameContext } from './context.js';

/** The game that an element stands in, if any. */
export interface Around {
  /** It is known by its tag, even before it is defined. */
  name?: GameName;
  provided?: GameContext;
}

/** Tells an element of the game around it, whenever that or its context changes. */
export class GameAround implements ReactiveController {
  /** Asks again for a game that is defined after the element, as under the loader. */
  readonly #waiting = new ContextRoot();
  #game?: HTMLElement;

  constructor(
    readonly host: ReactiveElement,
    readonly tell: (around: Around) => void,
  ) {
    // Before the consumer, whose first request has to be heard.
    host.addController(this);
    new ContextConsumer(host, { context: gameContext, subscribe: true, callback: (provided) => this.#tell(provided) });
  }

  hostConnected(): void {
    this.#game = lineageOf(this.host).find(({ localName }) => GAME_NAMES.includes(localName as GameName));
    if (this.#game) this.#waiting.attach(this.#game);
    this.#tell();
  }

  hostDisconnected(): void {
    if (this.#game) this.#waiting.detach(this.#game);
  }

  #tell(provided?: GameContext): void {
    this.tell({ name: this.#game?.localName as GameName | undefined, provided });
  }
}
