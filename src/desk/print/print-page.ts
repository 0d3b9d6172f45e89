import { type TemplateResult, html, nothing } from 'lit';
import { button, choiceField, dayField, lead } from '../controls.js';
import type { Desk } from '../desk.js';
import { GAMES, GAME_NAMES } from '../games.js';
import { type Voice, voiceOf } from '../languages/voice.js';
import { editionOn, puzzleOn, readDay } from '../schedule/entries.js';
import { previewDeal, previewRound } from '../week/previews.js';
import { wordsField } from '../words/choosing.js';
import { type Sheets, dealSheets, roundSheets } from './sheets.js';

function storedDay(desk: Desk): ReturnType<typeof readDay> {
  const series = desk.series(desk.outlook.printGame);
  return readDay(series, desk.work.schedules[series]?.[desk.place.day]);
}

/** Undefined while they are being worked out, and a fault in words if there can be none. */
function sheetsFor(desk: Desk, voice: Voice): Sheets | string | undefined {
  const { printGame } = desk.outlook;
  const { entry, fault } = storedDay(desk);
  if (fault) return fault;
  const puzzle = puzzleOn(desk.series(printGame), desk.place.day, entry, desk.work.embed);
  if (printGame === 'golf-solitaire') {
    const deal = desk.searches.ask(previewDeal, puzzle);
    return deal && dealSheets(voice, deal);
  }
  const round = desk.searches.ask(previewRound, puzzle);
  return typeof round === 'object' ? roundSheets(voice, round) : round;
}

function renderSheet(desk: Desk, { game: texts }: Voice, title: string, content: TemplateResult): TemplateResult {
  const { day } = desk.place;
  const number = editionOn(desk.work.embed, day);
  const dateline = [
    storedDay(desk).entry?.subtitle,
    number && texts.say('edition', { number }),
    texts.capitalised(texts.date(day, { dateStyle: 'full' })),
  ];
  return html`<article class="sheet ${desk.outlook.printWidth}" lang=${texts.locale}>
    <header>
      <h2>${title}</h2>
      <p>${dateline.filter(Boolean).join(' · ')}</p>
    </header>
    ${content}
  </article>`;
}

function renderChoices(desk: Desk, ready: boolean): TemplateResult {
  const { printGame, printWidth, printParts } = desk.outlook;
  return html`<div class="panel">
    <div class="row fields">
      ${dayField({ id: 'print-day', label: 'Day', value: desk.place.day, set: (day) => desk.go('print', day) })}
      ${choiceField(
        { id: 'print-game', label: 'Game', value: printGame, set: (game) => desk.look({ printGame: game }) },
        GAMES.map((game) => [game, GAME_NAMES[game]]),
      )}
      ${printGame === 'word-golf' ? wordsField(desk) : nothing}
      ${choiceField(
        { id: 'print-width', label: 'Width', value: printWidth, set: (width) => desk.look({ printWidth: width }) },
        [
          ['page', 'Page, 180 mm'],
          ['column', 'Column, 85 mm'],
        ],
      )}
      ${choiceField(
        { id: 'print-parts', label: 'Sheets', value: printParts, set: (parts) => desk.look({ printParts: parts }) },
        [
          ['both', 'Both'],
          ['puzzle', 'Puzzle'],
          ['answers', 'Answers'],
        ],
      )}
    </div>
    <div class="row spread">
      <p class="hint">
        The sheets are in the language that is set under Embed. For page layout, choose “Save as PDF” and turn off
        headers and footers.
      </p>
      ${button('Print or save as PDF', () => print(), { primary: true, disabled: !ready })}
    </div>
  </div>`;
}

export function renderPrint(desk: Desk): TemplateResult {
  const voice = voiceOf(desk.outlook.printGame, desk.work.embed);
  const sheets = sheetsFor(desk, voice);
  const { printParts } = desk.outlook;
  const ready = typeof sheets === 'object';
  return html`${lead('Print', 'A day’s puzzle for pencil and paper, with its answers on a sheet of their own.')}
    ${renderChoices(desk, ready)}
    <div class="sheets" role="region" aria-label="The print-out" tabindex="0">
      ${ready ? nothing : html`<p class="waiting">${sheets ?? 'Setting the page…'}</p>`}
      ${ready && printParts !== 'answers' ? renderSheet(desk, voice, voice.title, sheets.puzzle) : nothing}
      ${ready && printParts !== 'puzzle' ? renderSheet(desk, voice, voice.desk.answers(voice.title), sheets.answers) : nothing}
    </div>`;
}
