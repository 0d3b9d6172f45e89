import type { ReactiveController, ReactiveElement } from 'lit';
import type { Preferences } from '../../../play/preferences.js';

const PREFERENCE = 'device-keyboard';

/** Whether words are typed on the game's own keys: on a touch screen, unless the reader has chosen the device's. */
export class KeysChoice implements ReactiveController {
  #screen?: MediaQueryList;
  readonly #redraw = (): void => this.host.requestUpdate();

  constructor(
    readonly host: ReactiveElement,
    readonly preferences: () => Preferences | undefined,
  ) {
    host.addController(this);
  }

  get touch(): boolean {
    return !!this.#screen?.matches;
  }

  get ownKeys(): boolean {
    return this.touch && !this.preferences()?.isOn(PREFERENCE);
  }

  toggle(): void {
    this.preferences()?.set(PREFERENCE, this.ownKeys);
    this.#redraw();
  }

  hostConnected(): void {
    // A test's made-up page has no media.
    this.#screen = this.host.ownerDocument.defaultView?.matchMedia?.('(pointer: coarse)');
    this.#screen?.addEventListener('change', this.#redraw);
  }

  hostDisconnected(): void {
    this.#screen?.removeEventListener('change', this.#redraw);
  }
}
