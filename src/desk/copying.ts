// Text for the editor to take away.
import { type TemplateResult, html } from 'lit';
import { button } from './controls.js';
import type { Desk } from './desk.js';

interface Copy {
  id: string;
  label: string;
  /** Ends the button's "Copy the…". */
  name: string;
  text: string;
  rows: number;
}

async function copy(field: HTMLTextAreaElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Plain HTTP has no clipboard API. If the old command fails too, the text is left selected.
    field.focus();
    field.select();
    return document.execCommand('copy');
  }
}

export function copyBox(desk: Desk, { id, label, name, text, rows }: Copy): TemplateResult {
  const press = async (): Promise<void> => {
    const copied = await copy(document.getElementById(id) as HTMLTextAreaElement);
    desk.say(copied ? `The ${name} is copied.` : `The ${name} is selected. Copy it with Ctrl+C or ⌘C.`);
  };
  return html`<div class="field">
      <label for=${id}>${label}</label>
      <textarea id=${id} rows=${rows} readonly spellcheck="false" translate="no" .value=${text}></textarea>
    </div>
    <div>${button(`Copy the ${name}`, press, { primary: true })}</div>`;
}

export function saveFile(name: string, text: string): void {
  const link = document.createElement('a');
  // Safari cancels a download whose address is revoked, so that goes with the page.
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  link.download = name;
  link.click();
}

/** Saves one of the built scripts that the desk carries. */
export function saveScript(file: string): void {
  saveFile(file.replace(/.*\//, ''), document.querySelector(`script[data-file="${file}"]`)?.textContent ?? '');
}
