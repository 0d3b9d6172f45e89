import { type ReactiveElement, type TemplateResult, html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Day } from '../../engine/calendar.js';
import type { Say } from '../../locales/texts.js';
import { IMPORT_LIMIT, decodeFile, fileText, readFile } from '../../scorecard/export-file.js';
import { isSynced } from '../../scorecard/ledger.js';
import { deleteAll, exportAll, importAll } from '../../scorecard/transfer.js';
import { button } from '../ui/controls.js';
import type { Records } from './records.js';

type Outcome = (say: Say) => string;

const REFUSALS = {
  'too-large': 'importTooLarge',
  'not-json': 'importNotJson',
  'not-scores': 'importNotScores',
  newer: 'importNewer',
} as const;

/** Export, Import and Delete my scores. */
export class Keeping {
  #step: 'exported' | 'importing' | 'confirming' | null = null;
  #outcome: Outcome = () => '';
  #exported = '';

  constructor(
    readonly host: ReactiveElement,
    readonly records: Records,
  ) {}

  render(say: Say, today: Day): TemplateResult {
    const { page, persistent } = this.records.store;
    const synced = persistent && isSynced(page);
    return html`<div class="keeping">
      <h3>${say('keeping')}</h3>
      <p class="small">${say(synced ? 'keepingNoteSynced' : 'keepingNote')}</p>
      ${
        this.#step === 'confirming'
          ? html`<div role="group" aria-labelledby="deleting">
              <p id="deleting" class="outcome">
                ${say('deleteQuestion')}${synced ? ` ${say('deleteEverywhere')}` : nothing}
              </p>
              <div class="buttons">
                ${button(say('deleteYes'), () => this.#delete())}
                ${button(say('deleteNo'), () => this.#go(null), { look: 'primary', lead: true })}
              </div>
            </div>`
          : html`<div class="buttons">
              ${button(say('export'), () => this.#export(today))} ${button(say('import'), () => this.#pickFile())}
              ${button(say('deleteScores'), () => this.#go('confirming'))}
            </div>`
      }
      <input type="file" hidden @change=${(event: Event) => this.#importFile(event)} />
      <p class="outcome" role="status">${keyed(this.#outcome, html`<span>${this.#outcome(say)}</span>`)}</p>
      ${this.#renderText(say)}
    </div>`;
  }

  /** A sandbox or an app's web view drops a download, or opens no picker, without a word. So there is always text. */
  #renderText(say: Say): unknown {
    if (this.#step === 'exported') {
      const selectAll = (event: Event): void => (event.target as HTMLTextAreaElement).select();
      return html`<textarea
        readonly
        rows="3"
        aria-label=${say('exportText')}
        .value=${this.#exported}
        @focus=${selectAll}
      ></textarea>`;
    }
    if (this.#step !== 'importing') return nothing;
    const pasted = (): void => this.#import(this.#find<HTMLTextAreaElement>('#pasted')?.value ?? '');
    return html`<textarea
        id="pasted"
        rows="3"
        aria-label=${say('pasteHere')}
        placeholder=${say('pasteHere')}
      ></textarea>
      <div class="buttons">${button(say('importPasted'), pasted)}</div>`;
  }

  #find<Found extends Element>(selector: string): Found | null {
    return this.host.renderRoot.querySelector<Found>(selector);
  }

  #go(step: 'exported' | 'importing' | 'confirming' | null, outcome: Outcome = () => ''): void {
    this.#step = step;
    this.#outcome = outcome;
    this.host.requestUpdate();
    // This is the scorecard's foot, so what has just been added to it may be out of sight.
    void this.host.updateComplete.then(() =>
      this.#find('.keeping')?.lastElementChild?.scrollIntoView({ block: 'nearest' }),
    );
  }

  #export(today: Day): void {
    this.#exported = fileText(exportAll(this.records.store));
    this.#go('exported', (say) => say('exportOffered'));
    const link = document.createElement('a');
    // Safari cancels a download whose address is revoked, so that goes with the page.
    link.href = URL.createObjectURL(new Blob([this.#exported], { type: 'application/json' }));
    link.download = `golf-games-${today}.json`;
    link.click();
  }

  #pickFile(): void {
    this.#go('importing');
    this.#find<HTMLInputElement>('[type="file"]')?.click();
  }

  async #importFile({ target }: Event): Promise<void> {
    const picker = target as HTMLInputElement;
    const file = picker.files?.[0];
    if (!file) return;
    // What cannot be read is taken for empty, which is refused like any file that is cut short.
    const bytes = file.size <= IMPORT_LIMIT && (await file.arrayBuffer().catch(() => []));
    // The same file may be picked again.
    picker.value = '';
    if (bytes) this.#import(decodeFile(new Uint8Array(bytes)));
    else this.#go(this.#step, (say) => say('importTooLarge'));
  }

  #import(text: string): void {
    const file = readFile(text);
    if (typeof file === 'string') return this.#go(this.#step, (say) => say(REFUSALS[file]));
    const { skipped, saved } = importAll(this.records.store, file);
    const count = Object.keys(file.records).length - skipped;
    const lasting = saved ? 'importSaved' : 'importUnsaved';
    this.#go(null, (say) =>
      [say('imported', { count }), skipped && say('importSkipped', { count: skipped }), count && say(lasting)]
        .filter(Boolean)
        .join(' '),
    );
  }

  #delete(): void {
    const gone = deleteAll(this.records.store.page);
    this.#go(null, (say) => say(gone ? 'deleted' : 'notDeleted'));
  }
}
