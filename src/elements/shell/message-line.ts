import type { ReactiveControllerHost, TemplateResult } from 'lit';
import { ENGLISH } from '../../locales/english.js';
import type { Texts } from '../../locales/texts.js';
import type { GameError } from '../../play/events.js';
import type { SaveFailure } from '../../scorecard/store.js';
import { type Message, renderMessage } from './message.js';

const SAVE_FAILURES = { refused: 'cannotSave', unreadable: 'cannotReplace' } as const;

/** What a game's line says: its last message, and until the next action, a new failure to save. */
export class MessageLine {
  #said: { word: () => Message; quiet: boolean } = { word: () => ({}), quiet: true };
  #failure: SaveFailure | null = null;
  readonly #failuresTold = new Set<SaveFailure>();

  constructor(readonly host: ReactiveControllerHost) {}

  get message(): Message {
    return { ...this.#said.word(), identity: this.#said };
  }

  /** For the site, which is told of each kind of failure once, as the reader is. */
  get errors(): GameError[] {
    return [...this.#failuresTold].map((failure) => ({ source: 'storage', message: ENGLISH[SAVE_FAILURES[failure]] }));
  }

  /** A `quiet` message is not announced, since the reader may be anywhere in the article. */
  tell(word: () => Message, quiet = false): void {
    this.#said = { word, quiet };
    this.host.requestUpdate();
  }

  noteFailure(failure: SaveFailure | null | undefined): void {
    if (!failure || this.#failuresTold.has(failure)) return;
    this.#failuresTold.add(failure);
    this.#failure = failure;
  }

  dropFailure(): void {
    this.#failure = null;
  }

  /** A game may mark the `message` up, and have a `warning` follow it. */
  render(message: Message, warning: string | undefined, texts: Texts): TemplateResult {
    const failure = this.#failure && texts.say(SAVE_FAILURES[this.#failure]);
    return renderMessage({ ...message, quiet: this.#said.quiet, warning: failure ?? warning });
  }
}
