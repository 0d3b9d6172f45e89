import { type TemplateResult, html, nothing } from 'lit';
import { icon } from './icons.js';

interface ButtonOptions {
  icon?: string;
  /** A `bare` button shows its icon alone. */
  look?: 'primary' | 'bare' | 'link';
  /** An idle button can still hold the focus, which a disabled one would lose. */
  idle?: boolean;
  /** It takes the focus when the focus has nowhere else to go. */
  lead?: boolean;
  /** Every press counts, however fast they come. */
  repeats?: boolean;
  /** A part of its own, besides those of every button. */
  part?: string;
  /** Whether a switch is on. */
  pressed?: boolean;
}

export function button(label: string, press: (event: Event) => void, options: ButtonOptions = {}): TemplateResult {
  const { look = '', idle, lead, repeats, part = '', pressed } = options;
  const bare = look === 'bare';
  return html`<button
    class="button ${look}"
    part="button ${look && `${look}-button`} ${part}"
    aria-label=${bare ? label : nothing}
    title=${bare ? label : nothing}
    aria-disabled=${idle || nothing}
    aria-pressed=${pressed ?? nothing}
    ?data-lead=${lead}
    ?data-repeats=${repeats}
    @click=${idle ? nothing : press}
  >
    ${options.icon && icon(options.icon)}${bare ? nothing : html`<span>${label}</span>`}
  </button>`;
}

export type Figure = [label: string, value: string | number, part?: string];

/** A row of numbers, each with its name. */
export function figures(list: Figure[]): TemplateResult {
  return html`<dl class="figures">
    ${list.map(
      ([label, value, part]) =>
        html`<div>
          <dt>${label}</dt>
          <dd part=${part ?? nothing} translate="no" .textContent=${`${value}`}></dd>
        </div>`,
    )}
  </dl>`;
}
