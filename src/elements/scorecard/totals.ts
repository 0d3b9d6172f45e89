// The figures and the chart. Whatever would say nothing is left out: a count of none, the mean of one game, a lone bar.
import { html, nothing } from 'lit';
import { spread } from '../../scorecard/totals.js';
import { type Figure, figures } from '../ui/controls.js';
import { vars } from '../ui/vars.js';
import { labelOf } from './recent.js';
import type { Sums } from './sums.js';

function figuresOf({ texts, summary, finished, scores, streak, longest }: Sums): Figure[] {
  const { say } = texts;
  const counts: [label: string, count: number][] = [
    [say('gamesPlayed'), finished.length],
    [say('currentStreak'), streak],
    [say('longestStreak'), longest > 1 ? longest : 0],
    ...summary.counts(finished),
  ];
  return [
    ...counts.filter(([, count]) => count > 0).map(([label, count]): Figure => [label, texts.number(count)]),
    ...(scores.length > 1 ? summary.averages(scores) : []),
  ];
}

export function renderTotals(sums: Sums): unknown {
  if (sums.finished.length === 0) return nothing;
  return html`<div class="totals" part="totals">${sums.complete ? figures(figuresOf(sums)) : nothing}</div>`;
}

export function renderChart(sums: Sums): unknown {
  const { texts, summary, finished, scores, complete } = sums;
  if (!complete) return nothing;
  const limits = summary.bands.map(([, limit]) => limit);
  const counts = spread(scores, limits);
  const bars = summary.bands.map(([label], band) => ({ label, count: counts[band] })).filter(({ count }) => count > 0);
  const chart = html`<section>
    <h3>${summary.chartTitle}</h3>
    <dl class="chart" part="chart">
      ${bars.map(
        ({ label, count }) =>
          html`<dt>${label}</dt>
            <dd><i ${vars({ share: count / Math.max(...counts) })}></i>${texts.number(count)}</dd>`,
      )}
    </dl>
  </section>`;
  return [bars.length > 1 ? chart : nothing, summary.honours?.(finished, (entry) => labelOf(entry, sums))];
}
