import { type TemplateResult, html, nothing } from 'lit';
import { Directive, directive } from 'lit/directive.js';
import { keyed } from 'lit/directives/keyed.js';

/** A line for the player. */
export interface Message {
  text?: string;
  /** Said before the text, to a screen reader alone: what the eye gets from the board. */
  spoken?: string;
  /** Said after it, likewise. */
  after?: string;
  refusal?: boolean;
  /** It answers a question, and like a refusal gives way once the player goes on. */
  aside?: boolean;
  /** Stands in bold before the text. */
  streak?: string;
  /** Marks up what the texts quote. */
  mark?: (text?: string) => unknown;
  /** Tells this message from the last. It is drawn anew when this changes, so one said twice is heard twice. */
  identity?: unknown;
}

export interface Line extends Message {
  /** Not announced, since the reader may be anywhere in the article. */
  quiet?: boolean;
  /** Follows the text, and may come later. */
  warning?: string;
}

/** Unlike a plain space, it is passed on to a screen reader from the edge of a box. */
const GAP = '\u00a0';

/**
 * Draws a line for a live region. A screen reader drops one that is the same as the last, such as a second refusal, so
 * every other line ends in a space.
 */
class Announcement extends Directive {
  #identity: unknown;
  #padded = false;

  render({ streak, text, spoken, after, refusal, identity, quiet, mark = (plain) => plain }: Line): unknown {
    if (identity !== this.#identity) this.#padded = !this.#padded;
    this.#identity = identity;
    return keyed(
      identity,
      html`<span aria-live=${quiet ? 'off' : nothing}
        ><span class="spoken">${mark(spoken && spoken + GAP)}</span
        >${streak ? html`<b part="streak">${streak}</b> ` : nothing}<span class=${refusal ? 'refusal' : ''}
          >${mark(text && this.#padded ? text + GAP : text)}</span
        ><span class="spoken">${mark(after && GAP + after)}</span></span
      >`,
    );
  }
}

export const announce: (line: Line) => unknown = directive(Announcement);

/** The live region. It is live from the start, since a screen reader may miss what comes with a change of that. */
export function renderMessage(line: Line): TemplateResult {
  return html`<p class="message" part="message" role="status" aria-live="polite" aria-atomic="false">
    ${announce(line)}${line.warning ? html`<span class="refusal"> ${line.warning}</span>` : nothing}
  </p>`;
}
