import { type ReactiveElement, type TemplateResult, html } from 'lit';
import { spell } from '../../engine/word-golf/spelling.js';
import { type KeyUse, isShortcut } from '../shell/keys.js';

/** Far longer than any hole. It only keeps a pasted article from slowing the preview. */
const LONGEST_TEXT = 100;

/**
 * The text field. Phone keyboards compose a whole word as it is typed, and repeat or drop letters if the field is
 * written to meanwhile. So it is only ever read, from `input` events, until a word has been played.
 */
export class WordField {
  /** What has been typed, as the rules read it. */
  text = '';
  readonly #host: ReactiveElement;
  readonly #onInput: () => void;
  #composing = false;

  constructor(host: ReactiveElement, onInput: () => void) {
    this.#host = host;
    this.#onInput = onInput;
  }

  get element(): HTMLInputElement | null {
    return this.#host.renderRoot.querySelector('[part="input"]');
  }

  get focused(): boolean {
    return !!this.element && this.element === this.#host.shadowRoot?.activeElement;
  }

  focus(): void {
    this.element?.focus({ preventScroll: true });
  }

  clear(): void {
    const field = this.element;
    if (field && this.#composing && this.focused) {
      // Losing the focus ends the composition, and getting it back at once keeps the keyboard open.
      field.blur();
      this.focus();
    }
    if (field) field.value = '';
    this.#composing = false;
    this.text = '';
  }

  /** What the field does with a key, wherever in the game the focus is. */
  useOfKey(event: KeyboardEvent, play: () => void): KeyUse {
    if (isShortcut(event) || !this.element || this.element.closest('[hidden]')) return undefined;
    if (!this.focused) {
      if (!/^\p{L}$|^Backspace$/u.test(event.key)) return undefined;
      this.focus();
    }
    // An input method's own Enter has the code 229. Android's has 13, also while it composes.
    if (event.key === 'Enter' && (event.isComposing ? event.keyCode === 13 : event.keyCode !== 229)) return play;
    return /^(Tab|Escape|F\d+)$/.test(event.key) ? undefined : 'native';
  }

  render(label: string, idle: boolean): TemplateResult {
    const read = ({ target }: Event): void => {
      this.text = spell((target as HTMLInputElement).value);
      this.#onInput();
    };
    return html`<input
      part="input"
      type="text"
      aria-label=${label}
      aria-describedby="wind targets"
      placeholder=${label}
      maxlength=${LONGEST_TEXT}
      autocomplete="off"
      autocorrect="off"
      autocapitalize="characters"
      spellcheck="false"
      enterkeyhint="go"
      data-lead
      ?readonly=${idle}
      @input=${read}
      @compositionstart=${() => (this.#composing = true)}
      @compositionend=${() => (this.#composing = false)}
    />`;
  }
}
