import type { GameError, GameInfo } from '../../play/events.js';

// The entries export these from here, which brings the events' types below along.
export type { GameError, GameInfo };

/** Each game adds its result here, so that `game-over` is typed for the scripts that a program imports. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface ResultsByGame {}

declare global {
  interface GlobalEventHandlersEventMap {
    'game-ready': CustomEvent<GameInfo>;
    'game-start': CustomEvent<GameInfo>;
    'game-over': CustomEvent<ResultsByGame[keyof ResultsByGame]>;
    'game-share': CustomEvent<GameInfo>;
    'game-locked': CustomEvent<GameInfo>;
    'game-error': CustomEvent<GameError>;
  }
}

/** A listener may change the `detail`, so it must be made for this event alone. */
export function emit(element: HTMLElement, type: string, detail: object): void {
  element.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
}

/** Tells the site's developer of a fault. */
export function report(element: HTMLElement, error: GameError): void {
  console.warn(`<${element.localName}> ${error.message}`);
  emit(element, 'game-error', { ...error });
}

/** Reports each of an element's faults when it appears, and not again while it stays. */
export class Complaints {
  #known: string[] = [];

  constructor(readonly element: HTMLElement) {}

  report(errors: GameError[]): void {
    const known = this.#known;
    this.#known = errors.map(({ message }) => message);
    for (const error of errors) if (!known.includes(error.message)) report(this.element, error);
  }
}
