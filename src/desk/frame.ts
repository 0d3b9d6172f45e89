// What stands around every page: the tabs, the notice of the last step, and the dialog for playing.
import { type TemplateResult, html, nothing } from 'lit';
import { button } from './controls.js';
import { type Desk, type Page, PAGES, addressOf } from './desk.js';
import { renderEmbed } from './embed/embed-page.js';
import { renderPlayDialog } from './playing.js';
import { renderPrint } from './print/print-page.js';
import { renderSchedule } from './schedule/schedule-page.js';
import { renderThemed } from './themed/themed-page.js';
import { renderWeek } from './week/week-page.js';
import { desksWords, isLoadingWords, withWords } from './words/choosing.js';
import { renderWork, saveWork } from './work/work-page.js';

type View = (desk: Desk) => TemplateResult;

function inDesksWords(view: View): View {
  return (desk) => withWords(desk, desksWords(desk), () => view(desk));
}

const TABS: Record<Page, { name: string; view: View }> = {
  week: { name: 'The week', view: inDesksWords(renderWeek) },
  themed: { name: 'Themed round', view: renderThemed },
  schedule: { name: 'Schedule', view: inDesksWords(renderSchedule) },
  print: { name: 'Print', view: inDesksWords(renderPrint) },
  embed: { name: 'Embed', view: inDesksWords(renderEmbed) },
  work: { name: 'Your work', view: renderWork },
};

export function titleOf(desk: Desk): string {
  return `${TABS[desk.place.page].name} · The editor’s desk`;
}

function renderNotice(desk: Desk): TemplateResult {
  const { notice } = desk;
  return html`<aside class="notice ${notice ? 'shown' : ''}" aria-label="Last step">
    <p role="status">${notice?.text ?? nothing}</p>
    ${notice?.undoes ? button('Undo', () => desk.undo()) : nothing}
    ${notice ? button('OK', () => desk.say('')) : nothing}
  </aside>`;
}

export function renderFrame(desk: Desk): TemplateResult {
  const { page, day } = desk.place;
  const view = TABS[page].view(desk);
  const tab = (each: Page): TemplateResult =>
    html`<a href=${addressOf(each, day)} @click=${() => desk.say('')} aria-current=${each === page ? 'page' : nothing}
      >${TABS[each].name}</a
    >`;
  const unsaved = html`<div class="unsaved row spread" role="alert">
    <p class="grow"><b>This browser is not saving your work.</b> Its storage is full or blocked.</p>
    ${button('Save it to a file', () => saveWork(desk), { primary: true })}
  </div>`;
  return html`<header class="masthead">
      <div>
        <p class="nameplate"><small>Word Golf and Golf Solitaire</small> The editor’s desk</p>
        <nav aria-label="Pages">${PAGES.map(tab)}</nav>
      </div>
    </header>
    ${desk.workspace.saved ? nothing : unsaved}
    <main aria-busy=${desk.searches.busy || isLoadingWords()}>${view}</main>
    ${renderNotice(desk)} ${renderPlayDialog(desk)}
    <footer class="hint">
      Whatever you replace or remove waits under <a href="#work">Your work</a>. Readers see a change only once you have
      pasted it into your site.
    </footer>`;
}
