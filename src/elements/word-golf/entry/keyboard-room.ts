import type { ReactiveController, ReactiveElement } from 'lit';
import { listen } from '../../../scorecard/page.js';
import type { WordField } from './text-field.js';

/** The least height at which a low, wide box has room for all of the game. */
const LOWEST_BOX = 260;
/** A browser's own bars take less than this as they come and go. */
const LOWEST_KEYBOARD = 100;
/** Beyond this the reader has pinched to zoom, and chooses what to look at. */
const ZOOMED = 1.1;

/**
 * When a phone's keyboard opens, the browser shows the field. The hole above it must be in sight too, so this measures
 * what the keyboard leaves, for the styles to fit `.play` into, and then brings that into view.
 */
export class KeyboardRoom implements ReactiveController {
  /** The height that is in sight while the field has the focus, if that is too little for the whole game. */
  height: number | null = null;
  /** The height that was in sight when last measured. */
  #seen = 0;
  #listening?: AbortController;

  constructor(
    readonly host: ReactiveElement,
    readonly field: WordField,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    const viewport = this.host.ownerDocument.defaultView?.visualViewport;
    if (!viewport) return;
    const { signal } = (this.#listening = new AbortController());
    // The focus has settled a moment later, also where a word that was being composed has it leave and come back.
    const measure = (): void => queueMicrotask(() => this.#measure(viewport));
    listen(viewport, 'resize', measure, signal);
    for (const type of ['focusin', 'focusout']) listen(this.host.renderRoot, type, measure, signal);
  }

  hostDisconnected(): void {
    this.#listening?.abort();
    this.height = null;
  }

  #measure(viewport: VisualViewport): void {
    const { host, field } = this;
    const typing = field.focused && viewport.scale < ZOOMED;
    const cramped = typing && viewport.height < Math.max(LOWEST_BOX, host.offsetHeight * 0.8);
    const opened = (typing && viewport.height < this.#seen - LOWEST_KEYBOARD) || (cramped && this.height === null);
    const height = cramped ? Math.floor(viewport.height) : null;
    this.#seen = viewport.height;
    if (height !== this.height) host.requestUpdate();
    this.height = height;
    if (opened) void host.updateComplete.then(() => this.#reveal());
  }

  #reveal(): void {
    // In a low, wide box the ground stands beside the rest. The field comes last, in case both cannot be in sight.
    for (const selector of ['.ground', '.play']) {
      this.host.renderRoot.querySelector(selector)?.scrollIntoView({ block: 'nearest' });
    }
  }
}
