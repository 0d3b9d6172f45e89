import { type TemplateResult, html, nothing } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
import { focusQuietly } from '../../ui/focus.js';
import { type KeyUse, isShortcut } from '../../ui/keys.js';

/** Far longer than any hole. It only keeps a pasted article from slowing the preview. */
const LONGEST_TEXT = 100;

export interface FieldView {
  label: string;
  prompt: string;
  /** There is no hole to play yet. */
  idle: boolean;
  /** The game's own field, as against that of the practice. */
  main: boolean;
  /** The game shows keys of its own, so the device's keyboard stays shut. */
  keyed: boolean;
  lang?: string;
}

/**
 * The text field. Phone keyboards compose a whole word as it is typed, and repeat or drop letters if the field is
 * written to meanwhile. So it is only ever read, from `input` events, until a word has been played.
 */
export class WordField {
  /** What has been typed, as the rules read it. */
  text = '';
  readonly #input = createRef<HTMLInputElement>();
  #composing = false;

  constructor(
    readonly spell: (typed: string) => string,
    readonly onInput: () => void,
  ) {}

  get element(): HTMLInputElement | undefined {
    return this.#input.value;
  }

  get focused(): boolean {
    const field = this.element;
    return !!field && field === (field.getRootNode() as ShadowRoot).activeElement;
  }

  focus(): void {
    focusQuietly(this.element);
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

  /** Types a letter at the caret, as a keyboard would. With none, it deletes one. */
  press(letter = ''): void {
    const field = this.element;
    if (!field || field.readOnly || (letter && field.value.length >= LONGEST_TEXT)) return;
    const { length } = field.value;
    const [start, end] = this.focused ? [field.selectionStart ?? 0, field.selectionEnd ?? 0] : [length, length];
    field.setRangeText(letter, letter || start < end ? start : Math.max(0, start - 1), end, 'end');
    if (end === length) field.scrollLeft = field.scrollWidth;
    this.#read();
  }

  /** Opens the device's keyboard, or shuts it. A phone looks at `inputmode` only as the focus arrives. */
  reopen(keyed: boolean): void {
    const field = this.element;
    if (!field) return;
    field.blur();
    field.inputMode = keyed ? 'none' : 'text';
    this.focus();
  }

  /** For `mousedown` on a button. It leaves the focus in the field, so that a phone's keyboard stays open. */
  readonly keepFocus = (event: Event): void => {
    if (this.focused && (event.target as Element).closest('button')) event.preventDefault();
  };

  /** What the field does with a key, wherever in the game the focus is. */
  useOfKey(event: KeyboardEvent, play: () => void): KeyUse {
    if (isShortcut(event) || !this.element) return undefined;
    if (!this.focused) {
      if (event.key === 'Enter' && this.text) return play;
      if (!/^\p{L}$|^Backspace$/u.test(event.key)) return undefined;
      this.focus();
    }
    // An input method's own Enter has the code 229. Android's has 13, also while it composes.
    if (event.key === 'Enter' && (event.isComposing ? event.keyCode === 13 : event.keyCode !== 229)) return play;
    return /^(Tab|Escape|F\d+)$/.test(event.key) ? undefined : 'native';
  }

  render({ label, prompt, idle, main, keyed, lang }: FieldView): TemplateResult {
    const description = main ? 'wind targets' : 'practice-step';
    return html`<input
      ${ref(this.#input)}
      part=${main ? 'input' : nothing}
      type="text"
      lang=${lang ?? nothing}
      aria-label=${label}
      aria-describedby=${description}
      placeholder=${prompt}
      maxlength=${LONGEST_TEXT}
      autocomplete="off"
      autocorrect="off"
      autocapitalize="characters"
      spellcheck="false"
      inputmode=${keyed ? 'none' : 'text'}
      enterkeyhint="go"
      ?data-lead=${main}
      ?readonly=${idle}
      @input=${() => this.#read()}
      @blur=${() => this.element?.setAttribute('aria-describedby', description)}
      @compositionstart=${() => (this.#composing = true)}
      @compositionend=${() => (this.#composing = false)}
    />`;
  }

  #read(): void {
    // From here on the message tells of each change, and a description that changed too would be spoken beside it.
    if (this.focused) this.element?.removeAttribute('aria-describedby');
    this.text = this.spell(this.element?.value ?? '');
    this.onInput();
  }
}
