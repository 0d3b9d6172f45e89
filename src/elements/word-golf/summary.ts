import { html, nothing } from 'lit';
import type { Entry } from '../../scorecard/record.js';
import { spread, sum } from '../../scorecard/totals.js';
import { shell, wordGolf as labels } from '../shell/labels.js';
import type { Listing, Summary } from '../shell/scores.js';
import { scoresIn, toPar, totalOf } from './game.js';
import { renderGolfCard } from './golf-card.js';

const BANDS = [-3, -1, 0, 2, 5, Infinity];

/** A round counts as it was first finished. */
export function summarise(entries: Entry[], { listed, more }: Listing): Summary {
  const rounds = entries
    .flatMap(({ name, record: { first } }) => {
      const holes = first ? scoresIn(first.score) : [];
      return first ? { name, at: first.at, holes, total: totalOf(holes) } : [];
    })
    .sort((a, b) => b.at - a.at);
  const scores = rounds.map(({ total }) => toPar(total));
  const any = rounds.length > 0;
  const cards = rounds.slice(0, listed).map(
    ({ name, holes, total }) =>
      html`<li>
        <p>
          <b>${shell.puzzle(name)}</b
          ><span class="small">${labels.headline(toPar(total))} · ${labels.mulligans(total.mulligans)}</span>
        </p>
        ${renderGolfCard(holes)}
      </li>`,
  );
  return {
    totals: [
      [shell.played, rounds.length],
      [labels.meanToPar, any ? labels.toPar(Math.round((10 * sum(scores)) / scores.length) / 10) : '–'],
      [labels.bestRound, any ? labels.toPar(scores.reduce((a, b) => Math.min(a, b))) : '–'],
      [labels.cleanSheets, rounds.filter(({ total }) => total.mulligans === 0).length],
    ],
    chartTitle: labels.chartTitle,
    chart: spread(scores, BANDS).map((count, band) => [labels.chart[band], count]),
    details: html`${
      any
        ? html`<h3>${labels.rounds}</h3>
            <ul class="rounds">
              ${cards}
            </ul>`
        : nothing
    }
    ${rounds.length > listed ? more : nothing}`,
  };
}
