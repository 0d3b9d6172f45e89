// The file of all the work, and the history of what has left it.
import { type TemplateResult, html, nothing } from 'lit';
import { decodeFile } from '../../scorecard/export-file.js';
import { button, lead, problemLine } from '../controls.js';
import { saveFile } from '../copying.js';
import { type Desk, today } from '../desk.js';
import { GAME_NAMES, seriesName } from '../games.js';
import { describeEntry } from '../schedule/entries.js';
import { freshName } from '../schedule/replacing.js';
import { describeDraft } from '../themed/draft.js';
import { counted, inFull, listed, moment } from '../wording.js';
import { joined } from './merging.js';
import { FILE_LIMIT, fileText, readWorkFile } from './stored-form.js';
import { type Earlier, type Piece, isSame, piecesOf, put } from './work.js';

const SHOWN_AT_A_TIME = 30;

export function saveWork(desk: Desk): void {
  saveFile(`golf-games-desk-${today()}.json`, fileText(desk.work));
  desk.filed = desk.work;
}

export function unreadNotice(unread: string[]): string {
  const names = unread.length > 3 ? `${unread.length} parts` : listed(unread);
  return unread.length > 0 ? `${names} could not be read, and can be copied from the history under Your work.` : '';
}

async function openWork(desk: Desk, picker: HTMLInputElement): Promise<void> {
  const file = picker.files?.[0];
  if (!file) return;
  const read =
    file.size > FILE_LIMIT
      ? 'This file is over 10 MB, which is more than the desk opens.'
      : await file.arrayBuffer().then(
          (bytes) => readWorkFile(decodeFile(new Uint8Array(bytes)), Date.now()),
          () => 'The browser could not read this file.',
        );
  // The same file may be chosen again.
  picker.value = '';
  desk.look({ fileFault: typeof read === 'string' ? read : '' });
  if (typeof read === 'string') return;
  const days = [...piecesOf(read.work).values()].filter(({ kind }) => kind === 'day').length;
  desk.change(
    (work) => Object.assign(work, joined(work, read.work, Date.now())),
    `Opened the file, with ${counted(days, 'replaced day')}. ${unreadNotice(read.unread)}`,
  );
}

function describe(piece: Earlier['piece']): [title: string, detail: string] {
  switch (piece.kind) {
    case 'day':
      return [
        `${seriesName(piece.series)}, ${inFull(piece.day)}`,
        [piece.entry.subtitle, describeEntry(piece.entry)].filter(Boolean).join(' · '),
      ];
    case 'draft':
      return ['A round in hand', describeDraft(piece.draft)];
    case 'embed':
      return ['The settings under Embed', GAME_NAMES[piece.choices.game]];
    case 'unreadable':
      return [piece.name, 'This could not be read'];
  }
}

function bringBack(desk: Desk, piece: Piece, title: string): void {
  // A round comes back beside what it has become, which a tab may be typing into.
  const back = piece.kind === 'draft' ? { ...piece, id: freshName() } : piece;
  desk.change((work) => {
    work.history = work.history.filter((earlier) => !isSame(earlier.piece, piece));
    put(work, back);
  }, `${title} is back.`);
  if (back.kind === 'draft') desk.takeUp(back.id);
}

function renderEarlier(desk: Desk, { time, piece }: Earlier): TemplateResult {
  const [title, detail] = describe(piece);
  return html`<li>
    <div class="row spread">
      <p class="grow"><b>${title}</b><span class="hint">${detail} · ${moment(time)}</span></p>
      ${
        piece.kind === 'unreadable'
          ? html`<div class="field grow">
              <textarea readonly rows="2" aria-label="The text of ${title}" .value=${piece.text}></textarea>
            </div>`
          : button('Bring back', () => bringBack(desk, piece, title), { about: `${title}, ${detail}` })
      }
    </div>
  </li>`;
}

function renderHistory(desk: Desk): TemplateResult {
  const { history } = desk.work;
  const shown = SHOWN_AT_A_TIME * desk.outlook.historyPages;
  const more = (): void => desk.look({ historyPages: desk.outlook.historyPages + 1 });
  const empty = (): void => desk.change((work) => (work.history = []), 'The history is emptied.');
  const list = html`<ul class="entries">
      ${history.slice(0, shown).map((earlier) => renderEarlier(desk, earlier))}
    </ul>
    <div class="row">
      ${history.length > shown ? button('Show more', more) : nothing} ${button('Empty the history', empty)}
    </div>`;
  return html`<section class="panel" aria-labelledby="history">
    <h2 id="history" tabindex="-1">History</h2>
    <p>Whatever you replace or remove waits here, until you empty it.</p>
    ${history.length > 0 ? list : html`<p class="hint">Nothing is waiting.</p>`}
  </section>`;
}

export function renderWork(desk: Desk): TemplateResult {
  return html`${lead('Your work', 'It is saved in this browser as you go. A file is the safer copy.')}
    <div class="halves">
      <section class="panel" aria-labelledby="file">
        <h2 id="file">The file</h2>
        <p>One file holds your schedules, rounds in hand, settings and history. Keep it, or hand it to a colleague.</p>
        <div class="row">
          ${button('Save all my work', () => saveWork(desk), { primary: true })}
          ${button('Open a file', () => document.getElementById('work-file')?.click())}
        </div>
        <input
          id="work-file"
          type="file"
          hidden
          @change=${({ target }: Event) => openWork(desk, target as HTMLInputElement)}
        />
        ${problemLine('work-file', desk.outlook.fileFault)}
        <p class="hint">
          A file’s work joins yours. Where both have a day, the file’s counts and yours goes to the history.
        </p>
      </section>
      ${renderHistory(desk)}
    </div>`;
}
