// Headings, buttons and fields, each tied to its label, hint and problem.
import { type TemplateResult, html, noChange, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { type Day, isDay } from '../engine/calendar.js';

export interface Field<Value = string> {
  id: string;
  label: string;
  value: Value;
  set(value: Value): void;
  hint?: string;
  problem?: string;
}

export interface TextField extends Field {
  type?: 'text' | 'date' | 'number';
  placeholder?: string;
  maxLength?: number;
  /** Makes it a text area. */
  rows?: number;
}

const valueOf = (event: Event): string => (event.target as HTMLInputElement).value;

export function lead(title: string, standfirst: string, tools?: TemplateResult): TemplateResult {
  return html`<div class="lead">
    <div>
      <h1 tabindex="-1">${title}</h1>
      <p>${standfirst}</p>
    </div>
    ${tools}
  </div>`;
}

/**
 * `about` tells a screen reader which of several like buttons this is. Unless a button `repeats`, it ignores the second
 * half of a double click, which would remove whatever has moved under the pointer too.
 */
export function button(
  label: string,
  press: () => void,
  { primary = false, disabled = false, repeats = false, about = '' } = {},
): TemplateResult {
  return html`<button
    type="button"
    class="button ${primary ? 'primary' : ''}"
    aria-label=${about ? `${label}: ${about}` : nothing}
    ?disabled=${disabled}
    @click=${({ detail }: MouseEvent) => (repeats || detail < 2) && press()}
  >
    ${label}
  </button>`;
}

/** It is in the page even while empty, so that a screen reader speaks what then appears in it. */
export function problemLine(id: string, problem = ''): TemplateResult {
  return html`<p class="problem" id="${id}-problem" role="status" .textContent=${problem}></p>`;
}

function labelled({ id, label, hint, problem }: Omit<Field, 'value' | 'set'>, control: TemplateResult): TemplateResult {
  return html`<div class="field">
    <label for=${id}>${label}</label>${control}
    <p class="hint" id="${id}-hint" ?hidden=${!hint}>${hint}</p>
    ${problemLine(id, problem)}
  </div>`;
}

export function textField(field: TextField): TemplateResult {
  const { id, value, problem, type = 'text', placeholder = '', maxLength, rows } = field;
  const set = (event: Event): void => field.set(valueOf(event));
  const control = rows
    ? html`<textarea
        id=${id}
        rows=${rows}
        placeholder=${placeholder || nothing}
        maxlength=${maxLength ?? nothing}
        spellcheck="false"
        aria-describedby="${id}-hint ${id}-problem"
        aria-invalid=${!!problem}
        .value=${live(value)}
        @input=${set}
      ></textarea>`
    : html`<input
        id=${id}
        type=${type}
        placeholder=${placeholder || nothing}
        maxlength=${maxLength ?? nothing}
        autocomplete="off"
        autocapitalize="off"
        spellcheck="false"
        aria-describedby="${id}-hint ${id}-problem"
        aria-invalid=${!!problem}
        .value=${live(value)}
        @input=${set}
      />`;
  return labelled(field, control);
}

/** Passes on whole days only. It leaves the field alone meanwhile, where the year 2027 is typed by way of the year 2. */
export function dayField(field: Field<Day>): TemplateResult {
  const set = (event: Event): void => {
    if (isDay(valueOf(event)) && /^[2-8]/.test(valueOf(event))) field.set(valueOf(event));
  };
  const restore = (event: Event): string => ((event.target as HTMLInputElement).value = field.value);
  const isTyping = document.activeElement?.id === field.id;
  return labelled(
    field,
    html`<input
      id=${field.id}
      type="date"
      min="2000-01-01"
      max="8999-12-31"
      aria-describedby="${field.id}-hint"
      .value=${isTyping ? noChange : live(field.value)}
      @input=${set}
      @blur=${restore}
    />`,
  );
}

export function selectField<Value extends string>(field: Field<Value>, options: [Value, string][]): TemplateResult {
  return labelled(
    field,
    html`<select
      id=${field.id}
      aria-describedby="${field.id}-hint"
      @change=${(event: Event) => field.set(valueOf(event) as Value)}
    >
      ${options.map(
        ([value, text]) => html`<option value=${value} .selected=${live(value === field.value)}>${text}</option>`,
      )}
    </select>`,
  );
}

export function choiceField<Value extends string>(field: Field<Value>, options: [Value, string][]): TemplateResult {
  const choice = ([value, text]: [Value, string]): TemplateResult =>
    html`<label>
      <input
        type="radio"
        name=${field.id}
        value=${value}
        .checked=${live(value === field.value)}
        @change=${() => field.set(value)}
      />${text}
    </label>`;
  return html`<fieldset class="field">
    <legend>${field.label}</legend>
    <div class="choices">${options.map(choice)}</div>
    <p class="hint" ?hidden=${!field.hint}>${field.hint}</p>
  </fieldset>`;
}

export function tickField({ id, label, value, set }: Field<boolean>): TemplateResult {
  return html`<label class="tick">
    <input id=${id} type="checkbox" .checked=${live(value)} @change=${() => set(!value)} />${label}
  </label>`;
}

export function figures(pairs: [name: string, value: string | number][]): TemplateResult {
  return html`<dl class="figures">
    ${pairs.map(
      ([name, value]) =>
        html`<div>
          <dt>${name}</dt>
          <dd>${value}</dd>
        </div>`,
    )}
  </dl>`;
}
