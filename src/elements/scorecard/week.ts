import { type TemplateResult, html, nothing } from 'lit';
import { type Day, addDays } from '../../engine/calendar.js';
import type { Texts } from '../../locales/texts.js';
import type { Week } from '../../scorecard/weeks.js';
import type { Sums } from './sums.js';

const DATE = { day: 'numeric', month: 'short', year: 'numeric' } as const;

function scoreLine({ total, played }: Week, { summary, texts }: Sums): string {
  return texts.say('weekSoFar', { score: summary.inWords(total), count: played });
}

export function weekHeading({ first }: Week, texts: Texts): string {
  return texts.say('weekOf', { date: texts.date(first, DATE) });
}

/** A square for each day, and the total. */
export function weekStory(sums: Sums): string[] {
  const squares = sums.week.scores.map((score) => (score === null ? '⬜' : sums.summary.square(score)));
  return [squares.join(''), scoreLine(sums.week, sums)];
}

/** A column's heading: a letter for the eye, and the weekday's name for a screen reader. */
export function weekdayHeading(day: Day, texts: Texts): TemplateResult {
  return html`<span aria-hidden="true">${texts.date(day, { weekday: 'narrow' })}</span
    ><span class="spoken">${texts.date(day, { weekday: 'long' })}</span>`;
}

/** This week as a golf card. */
export function renderWeek(sums: Sums): TemplateResult {
  const { week, best, today, summary, texts } = sums;
  const { say } = texts;
  const days = week.scores.map((_, i) => addDays(week.first, i));
  const box = (score: number | null): string => (score === null ? '' : summary.figure(score));
  // One day's score is no week's, and this week's is on the card already.
  const toBeat = best && best.played > 1 && best.first !== week.first ? best : null;
  return html`<h3 id="week">${say('thisWeek')}</h3>
    <div class="sideways">
      <table class="week" part="week" aria-labelledby="week">
        <tr>
          ${days.map(
            (day) => html`<th scope="col" class=${day === today ? 'today' : ''}>${weekdayHeading(day, texts)}</th>`,
          )}
          <th scope="col">${say('weekTotal')}</th>
        </tr>
        <tr translate="no">
          ${[...week.scores, week.played ? week.total : null].map((score) => html`<td>${box(score)}</td>`)}
        </tr>
      </table>
    </div>
    ${week.played === 1 ? nothing : html`<p>${week.played ? scoreLine(week, sums) : say('weekEmpty')}</p>`}
    ${toBeat ? html`<p class="small">${say('bestWeek', { week: scoreLine(toBeat, sums) })} · ${texts.date(toBeat.first, DATE)}</p>` : nothing}`;
}
