import { type ReactiveElement, type TemplateResult, html, nothing } from 'lit';
import { type GameInfo, emit } from './events.js';
import { shell } from './labels.js';
import { share } from './share.js';

/** Shares a result, and shows it to be copied by hand where the browser would neither share nor copy it. */
export class Sharing {
  readonly #host: ReactiveElement;
  readonly #tell: (text: string) => void;
  #toCopy: string | null = null;

  /** `tell` gives the player a message, and so has the host drawn again. */
  constructor(host: ReactiveElement, tell: (text: string) => void) {
    this.#host = host;
    this.#tell = tell;
  }

  async offer(text: string, info: GameInfo): Promise<void> {
    const outcome = await share(text);
    if (outcome === 'cancelled') return;
    const shared = (): void => emit(this.#host, 'game-share', info);
    this.#tell(shell.shared[outcome]);
    if (outcome !== 'by-hand') return shared();
    this.#toCopy = text;
    await this.#host.updateComplete;
    const field = this.#host.renderRoot.querySelector('textarea');
    if (!field) return;
    field.oncopy = shared;
    field.focus();
    // The old way of copying still works over plain HTTP. The text stays in case it only seems to.
    if (document.execCommand('copy')) this.#tell(shell.shared.copied);
  }

  /** Drops the text of a result that no longer stands. */
  forget(): void {
    this.#toCopy = null;
  }

  render(): TemplateResult | typeof nothing {
    const selectAll = (event: Event): void => (event.target as HTMLTextAreaElement).select();
    return this.#toCopy
      ? html`<textarea
          readonly
          rows="4"
          aria-label=${shell.toCopy}
          .value=${this.#toCopy}
          @focus=${selectAll}
        ></textarea>`
      : nothing;
  }
}
