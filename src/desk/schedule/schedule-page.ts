import { type TemplateResult, html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Day } from '../../engine/calendar.js';
import { SCHEDULE_LIMIT } from '../../play/schedule.js';
import { SUBTITLE_LIMIT } from '../../play/settings.js';
import { button, lead, textField } from '../controls.js';
import { copyBox } from '../copying.js';
import type { Desk } from '../desk.js';
import { type Game, type Series, GAMES, languageName, partsOf, seriesName } from '../games.js';
import { counted, inFull, listed } from '../wording.js';
import { desksWords, wordsField } from '../words/choosing.js';
import { loadPack } from '../words/packs.js';
import { type Work, isSame, put } from '../work/work.js';
import { type Entries, type Entry, describeEntry, inOrder, readDay, scheduleText } from './entries.js';
import { restoredNotice } from './notices.js';
import { type DayPiece, readPasted, schedulesIn } from './pasted.js';
import { rename, restore } from './replacing.js';

function renderEntry(desk: Desk, series: Series, day: Day, entry: Entry): TemplateResult {
  const about = `${seriesName(series)}, ${inFull(day)}`;
  const { fault } = readDay(series, entry);
  const remove = (): void => desk.change((work) => restore(work, series, day), restoredNotice(series, day));
  return html`<li>
    <div class="row" role="group" aria-label=${about}>
      <p class="grow">
        <a href="#week=${day}"><b>${inFull(day)}</b></a
        ><span class="hint">${describeEntry(entry)}</span>
      </p>
      ${textField({
        id: `name-${series}-${day}`,
        label: 'Name',
        value: entry.subtitle ?? '',
        maxLength: SUBTITLE_LIMIT,
        set: (name) => desk.change((work) => rename(work, series, day, name)),
      })}
      ${button('Remove', remove, { about })}
    </div>
    <p class="problem" role="status" .textContent=${fault ?? ''}></p>
  </li>`;
}

function pastedNotice({ schedules }: Work, days: DayPiece[], isWhole: boolean): string {
  const counts = [...new Set(days.map(({ series }) => series))].map(
    (each) => `${counted(days.filter(({ series }) => series === each).length, 'day')} of ${seriesName(each)}`,
  );
  const changed = days.filter(({ series, day, entry }) => {
    const had = schedules[series]?.[day];
    return had && !isSame(readDay(series, had).entry, entry);
  });
  const displaced = changed.length > 0 ? `, of which ${changed.length} took the place of what you had` : '';
  return `Read ${listed(counts)}${displaced}.${isWhole ? '' : ' Some of it could not be read, and is left out.'}`;
}

/** Adds the days that can be read. The text stays in its box for as long as any cannot. */
async function takePasted(desk: Desk, game: Game): Promise<void> {
  const usual = desk.series(game);
  const schedules = schedulesIn(desk.outlook.pasted[game] ?? '', usual);
  await Promise.all([...new Set(schedules.found.map(({ series }) => partsOf(series ?? usual).words))].map(loadPack));
  const { days, faults } = readPasted(schedules, usual);
  const { pasted, pasteFaults } = desk.outlook;
  desk.look({
    pasteFaults: { ...pasteFaults, [game]: faults },
    pasted: faults.length > 0 ? pasted : { ...pasted, [game]: '' },
  });
  if (days.length === 0) return;
  desk.change((work) => days.forEach((day) => put(work, day)), pastedNotice(desk.work, days, faults.length === 0));
}

function renderPasting(desk: Desk, game: Game): TemplateResult {
  const { pasted, pasteFaults } = desk.outlook;
  return html`${textField({
      id: `paste-${game}`,
      label: 'Paste a schedule back in',
      hint:
        'The schedule itself, any code from your site that holds it, or rows of date, seed and name from a ' +
        'spreadsheet. Its days join yours. No other setting is read.',
      problem: pasteFaults[game]?.join('\n'),
      rows: 3,
      value: pasted[game] ?? '',
      set: (text) => desk.look({ pasted: { ...pasted, [game]: text }, pasteFaults: { ...pasteFaults, [game]: [] } }),
    })}
    <div>${button('Add these days', () => takePasted(desk, game), { about: seriesName(desk.series(game)) })}</div>`;
}

function renderDays(desk: Desk, game: Game): TemplateResult {
  const series = desk.series(game);
  const entries = desk.work.schedules[series] ?? {};
  const text = scheduleText(entries);
  if (!text) return html`<p>No day is replaced. You can replace one in <a href="#week">the week</a>.</p>`;
  const label = 'The schedule alone, for the WordPress block';
  const tooLong = html`<p class="problem">This is more than a page can take. Remove some of the oldest days.</p>`;
  return html`<ul class="entries">
      ${repeat(
        inOrder(entries),
        ([day]) => day,
        ([day, entry]) => renderEntry(desk, series, day, entry),
      )}
    </ul>
    ${text.length > SCHEDULE_LIMIT ? tooLong : nothing}
    ${copyBox(desk, { id: `schedule-${game}`, label, name: 'schedule', text, rows: 3 })}`;
}

function renderGame(desk: Desk, game: Game): TemplateResult {
  return html`<section class="panel" aria-labelledby="title-${game}">
    <h2 id="title-${game}" tabindex="-1">${seriesName(desk.series(game))}</h2>
    ${renderDays(desk, game)} ${game === 'word-golf' ? renderOtherWords(desk) : nothing} ${renderPasting(desk, game)}
  </section>`;
}

function renderOtherWords(desk: Desk): TemplateResult[] {
  const others = (Object.entries(desk.work.schedules) as [Series, Entries][]).filter(
    ([series, entries]) => series !== desk.series(partsOf(series).game) && scheduleText(entries),
  );
  return others.map(
    ([series, entries]) =>
      html`<div class="row spread left-out">
        <p class="grow">
          In ${languageName(partsOf(series).words)} words you have
          ${counted(Object.keys(entries).length, 'replaced day')}.
        </p>
        ${button('Show them', () => desksWords(desk).set(partsOf(series).words), { about: seriesName(series) })}
      </div>`,
  );
}

export function renderSchedule(desk: Desk): TemplateResult {
  return html`${lead(
      'Schedule',
      'The days that you have replaced. They go to your site with the code from Embed. Keep past days here, or the ' +
        'archive will show their ordinary puzzles.',
      wordsField(desk),
    )}
    <div class="halves">${GAMES.map((game) => renderGame(desk, game))}</div>`;
}
