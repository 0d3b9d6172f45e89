import { type TemplateResult, html, nothing } from 'lit';
import { type Day, addDays } from '../../engine/calendar.js';
import { button, dayField, figures, lead, tickField } from '../controls.js';
import { type Desk, today } from '../desk.js';
import { type Game, GAMES, seriesName } from '../games.js';
import { en } from '../languages/en.js';
import { editorsVoice } from '../languages/voice.js';
import { renderDeal } from '../pictures/deal.js';
import { renderHole, renderRoutes } from '../pictures/hole.js';
import { type Puzzle, attributesFor, editionOn, puzzleOn, readDay } from '../schedule/entries.js';
import { replacedNotice, restoredNotice } from '../schedule/notices.js';
import { dealAgain, restore } from '../schedule/replacing.js';
import { roundFor } from '../themed/rounds.js';
import { capitalised, counted, hazardsOf, inFull } from '../wording.js';
import { wordsField } from '../words/choosing.js';
import { put } from '../work/work.js';
import { pictureAlong, previewDeal, previewRound } from './previews.js';

const WEEK = [0, 1, 2, 3, 4, 5, 6];

function levelOf(puzzle: Puzzle): [string, string] {
  if (puzzle.course || puzzle.deal) return ['Level', 'Your own'];
  return ['Level', capitalised(puzzle.shuffle === 'random' ? puzzle.shuffle : puzzle.weekday)];
}

function renderRound(desk: Desk, puzzle: Puzzle): TemplateResult {
  const round = desk.searches.ask(previewRound, puzzle);
  if (round === undefined) return html`<p class="waiting">Laying out the course…</p>`;
  if (typeof round === 'string') return html`<p class="problem">${round}</p>`;
  const { answers } = desk.outlook;
  return html`${figures([
    levelOf(puzzle),
    ['Wind', capitalised(round.wind)],
    ['Par', round.par],
    ['Course record', round.record ?? 'None'],
  ])}
  ${round.holes.map(
    ({ hole, routes }, index) =>
      html`<div class="hole-notes">
        <p><b>Hole ${index + 1}, par ${hole.par}.</b> ${hazardsOf(hole)}.</p>
        ${renderHole(en, pictureAlong(round, hole, answers ? routes[0]?.words : []))}
        ${answers ? renderRoutes(en, routes, round.words) : nothing}
      </div>`,
  )}`;
}

function renderTable(desk: Desk, puzzle: Puzzle): TemplateResult {
  const preview = desk.searches.ask(previewDeal, puzzle);
  if (!preview) return html`<p class="waiting">Dealing…</p>`;
  const score = (cardsLeft: number): string => (cardsLeft ? `${counted(cardsLeft, 'card')} left` : 'A win');
  return html`${figures([
      levelOf(puzzle),
      ['The pro’s score', score(preview.proCardsLeft)],
      ['Best possible', score(preview.fewestCardsLeft)],
    ])}
    ${renderDeal(editorsVoice('golf-solitaire'), preview.deal)}
    <p class="hint">The pro plays well, but like a reader cannot see the stock’s order.</p>`;
}

function openRound(desk: Desk, day: Day): void {
  const round = roundFor(desk.work, desk.work.embed.words, day);
  desk.change((work) => put(work, round));
  desk.takeUp(round.id, day);
}

function renderGame(desk: Desk, game: Game, day: Day): TemplateResult {
  const series = desk.series(game);
  const stored = desk.work.schedules[series]?.[day];
  const { entry, fault } = readDay(series, stored);
  const puzzle = puzzleOn(series, day, entry, desk.work.embed);
  const about = `${seriesName(series)}, ${inFull(day)}`;
  const deal = (): void => desk.change((work) => dealAgain(work, series, day), replacedNotice(series, day));
  const remove = (): void => desk.change((work) => restore(work, series, day), restoredNotice(series, day));
  const play = (): void => desk.look({ playing: { game, attributes: attributesFor(puzzle, entry?.subtitle) } });
  const print = (): void => {
    desk.look({ printGame: game });
    desk.go('print', day);
  };
  const themed = entry?.course ? 'Edit the themed round' : 'Themed round';
  return html`<section class="panel" aria-label=${about}>
    <div class="row spread">
      <h3 tabindex="-1">
        ${seriesName(series)}
        ${stored ? html`<span class="tag replaced">${entry?.subtitle || 'Replaced'}</span>` : nothing}
      </h3>
      <div class="row">${button('Play', play, { primary: true, about })} ${button('Print', print, { about })}</div>
    </div>
    ${fault ? html`<p class="problem">${fault}</p>` : nothing}
    ${game === 'word-golf' ? renderRound(desk, puzzle) : renderTable(desk, puzzle)}
    <div class="row actions" role="group" aria-label="Replace">
      <span class="hint">Replace:</span>
      ${button('Deal again', deal, { about })}
      ${game === 'word-golf' ? button(themed, () => openRound(desk, day), { about }) : nothing}
      ${stored ? button('Restore', remove, { about }) : nothing}
    </div>
  </section>`;
}

function renderDay(desk: Desk, day: Day): TemplateResult {
  const edition = editionOn(desk.work.embed, day);
  return html`<div class="day">
    <h2>
      ${inFull(day)} ${edition ? html`<span class="tag">No. ${edition}</span>` : nothing}
      ${day === today() ? html`<span class="tag">Today</span>` : nothing}
    </h2>
    <div class="both">${GAMES.map((game) => renderGame(desk, game, day))}</div>
  </div>`;
}

export function renderWeek(desk: Desk): TemplateResult {
  const { day } = desk.place;
  const show = (from: Day): void => desk.go('week', from);
  const tools = html`<div class="row">
    ${dayField({ id: 'week-from', label: 'Seven days from', value: day, set: show })}
    ${button('Earlier', () => show(addDays(day, -7)), { repeats: true })} ${button('Today', () => show(today()))}
    ${button('Later', () => show(addDays(day, 7)), { repeats: true })} ${wordsField(desk)}
    ${tickField({
      id: 'answers',
      label: 'Show the routes',
      value: desk.outlook.answers,
      set: (answers) => desk.look({ answers }),
    })}
  </div>`;
  return html`${lead('The week', 'What your readers will get. Play any of it, or replace a day.', tools)}
  ${WEEK.map((offset) => renderDay(desk, addDays(day, offset)))}`;
}
