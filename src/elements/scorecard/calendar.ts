import { type TemplateResult, html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { type Day, addDays, dayOf } from '../../engine/calendar.js';
import { addressOf, barTo, followsDays } from '../../play/programme.js';
import { firstOfWeek } from '../../scorecard/weeks.js';
import { button } from '../ui/controls.js';
import { icon } from '../ui/icons.js';
import type { Sums } from './sums.js';
import type { Ways } from './ways.js';
import { weekdayHeading } from './week.js';

export interface Calendar extends Sums {
  ways: Ways;
  /** The locked day that the reader has asked for. */
  picked: Day | null;
  /** How many months before today's the one on show is. */
  monthsBack: number;
  turn(monthsBack: number): void;
}

const STATE_TEXTS = {
  unplayed: 'dayUnplayed',
  begun: 'dayBegun',
  finished: 'dayFinished',
  daily: 'dayDaily',
  locked: 'dayLocked',
} as const;

const TURNS = [
  ['previousYear', 12, 'm11 6-6 6 6 6m8-12-6 6 6 6'],
  ['previousMonth', 1, 'm15 6-6 6 6 6'],
  ['nextMonth', -1, 'm9 6 6 6-6 6'],
  ['nextYear', -12, 'm5 6 6 6-6 6m8-12 6 6-6 6'],
] as const;

const padlock = icon('M5 11h14v10H5zm3 0V7a4 4 0 0 1 8 0v4');

const monthsUpTo = (day: Day): number => Number(day.slice(0, 4)) * 12 + Number(day.slice(5, 7)) - 1;

/** Whether the calendar is an archive, whose days open. They do not where the site has chosen the puzzle. */
export function opensDays({ listing, ways }: Calendar): boolean {
  return followsDays(listing) && !!(ways.href || ways.open);
}

function renderDay(day: Day, calendar: Calendar): TemplateResult {
  const { texts, today, listing, states, ways, picked } = calendar;
  const { say } = texts;
  const { since } = listing.settings;
  const date = Number(day.slice(8));
  if (day > today || (since && day < since && day !== today && !states.has(day))) {
    return html`<span class="small">${date}</span>`;
  }
  const address = addressOf(listing, day);
  const opens = opensDays(calendar);
  const state =
    states.get(day) ?? (opens && barTo(listing, address, Date.now(), false) === 'locked' ? 'locked' : 'unplayed');
  const label = say('dayAndState', { date: texts.date(day, { dateStyle: 'long' }), state: say(STATE_TEXTS[state]) });
  const current = day === today ? 'date' : nothing;
  const look = `day ${state} ${day === picked ? 'picked' : ''}`;
  const face = html`${date}${state === 'locked' ? padlock : nothing}`;
  if (!opens)
    return html`<span class=${look} part="day" role="img" aria-label=${label} aria-current=${current}>${face}</span>`;
  return ways.href
    ? html`<a class=${look} part="day" aria-label=${label} aria-current=${current} href=${ways.href(address)}
        >${face}</a
      >`
    : html`<button
        class=${look}
        part="day"
        aria-label=${label}
        aria-current=${current}
        @click=${() => ways.open?.(address)}
      >
        ${face}
      </button>`;
}

export function renderCalendar(calendar: Calendar): TemplateResult {
  const { texts, today, listing, states, turn } = calendar;
  const { since } = listing.settings;
  const { say } = texts;
  const furthest = Math.max(0, monthsUpTo(today) - monthsUpTo(since ?? '1000-01'));
  const within = (monthsBack: number): number => Math.max(0, Math.min(monthsBack, furthest));
  const back = within(calendar.monthsBack);
  const months = monthsUpTo(today) - back;
  const first = dayOf(Math.floor(months / 12), (months % 12) + 1, 1) as Day;
  const start = firstOfWeek(first, calendar.weekStart);
  // Always six weeks, so that nothing under the calendar moves when the month is turned.
  const weeks = [0, 7, 14, 21, 28, 35].map((week) => [0, 1, 2, 3, 4, 5, 6].map((i) => addDays(start, week + i)));
  const turners = TURNS.map(([key, by, path]) =>
    button(say(key), () => turn(within(back + by)), {
      icon: path,
      look: 'bare',
      idle: within(back + by) === back,
      repeats: true,
    }),
  );
  const month = texts.capitalised(texts.date(first, { month: 'long', year: 'numeric' }));

  const reached = new Set(states.values());
  const legend = (['begun', 'finished', 'daily'] as const).filter((state) => reached.has(state));

  // Drawn anew for each month. Thirty renamed days would flood a screen reader, which then drops the heading.
  const days = html`<table class="days" aria-labelledby="month" translate="no">
    <tr>
      ${weeks[0].map((day) => html`<th class="small" scope="col">${weekdayHeading(day, texts)}</th>`)}
    </tr>
    ${weeks.map(
      (week) =>
        html`<tr>
          ${week.map((day) => html`<td>${monthsUpTo(day) === months ? renderDay(day, calendar) : nothing}</td>`)}
        </tr>`,
    )}
  </table>`;

  return html`<div part="calendar">
    <div class="months">
      <h3 id="month" aria-live="polite">${keyed(month, html`${month}`)}</h3>
      <div>${turners}</div>
    </div>
    ${keyed(month, days)}
    <p class="legend small">
      ${legend.map((state) => html`<span><i class="day ${state}"></i>${say(STATE_TEXTS[state])}</span>`)}
    </p>
  </div>`;
}
