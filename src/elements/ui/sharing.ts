import { type ReactiveElement, type TemplateResult, css, html, nothing } from 'lit';

export type ShareOutcome = 'shared' | 'copied' | 'copyByHand';

export const sharingStyles = css`
  textarea {
    width: 100%;
    padding: 8px;
    border: 1px solid var(--muted);
    border-radius: var(--radius);
    background: var(--surface);
    color: inherit;
    /* iOS zooms in on a field whose text is smaller. */
    font: max(1em, 16px) / 1.3 var(--font);
    resize: none;
  }
`;

/** The share sheet on phones, and the clipboard elsewhere. Over plain HTTP or in a sandbox there may be neither. */
async function share(text: string): Promise<ShareOutcome | 'cancelled'> {
  if (navigator.share && matchMedia('(pointer: coarse)').matches) {
    try {
      await navigator.share({ text });
      return 'shared';
    } catch (error) {
      // The reader has closed the sheet, or has pressed again while it is still open.
      if (['AbortError', 'InvalidStateError'].includes((error as Error).name)) return 'cancelled';
    }
  }
  try {
    await navigator.clipboard.writeText(text);
    return 'copied';
  } catch {
    return 'copyByHand';
  }
}

/** Shares a text, and shows it to be copied by hand where the browser would neither share nor copy it. */
export class Sharing {
  #toCopy: string | null = null;

  /** `tell` says what became of the text, and so has the host drawn again. `done` is called once it has left. */
  constructor(
    readonly host: ReactiveElement,
    readonly tell: (outcome: ShareOutcome) => void,
  ) {}

  async offer(text: string, done: () => void): Promise<void> {
    const outcome = await share(text);
    if (outcome === 'cancelled') return;
    this.tell(outcome);
    if (outcome !== 'copyByHand') return done();
    this.#toCopy = text;
    await this.host.updateComplete;
    const field = [...this.host.renderRoot.querySelectorAll('textarea')].find(({ value }) => value === text);
    if (!field) return;
    field.oncopy = done;
    field.focus();
    // The old way of copying still works over plain HTTP. The text stays in case it only seems to.
    if (this.host.ownerDocument.execCommand('copy')) this.tell('copied');
  }

  /** Drops a text that no longer stands. */
  forget(): void {
    this.#toCopy = null;
  }

  render(label: string): TemplateResult | typeof nothing {
    const selectAll = (event: Event): void => (event.target as HTMLTextAreaElement).select();
    return this.#toCopy
      ? html`<textarea readonly rows="4" aria-label=${label} .value=${this.#toCopy} @focus=${selectAll}></textarea>`
      : nothing;
  }
}
