import { type TemplateResult, html, nothing } from 'lit';
import type { Texts } from '../../../locales/texts.js';
import { type Band, type Field, bandsOf, placeIn } from '../../../play/field.js';
import { vars } from '../../ui/vars.js';

/** Shares are rounded down, so that none is overstated. */
function describePlace(field: Field, score: number, texts: Texts): string {
  const { readers: count, behind, level } = placeIn(field, score);
  const [percentBehind, percentLevel] = [behind, level].map((part) => Math.floor((100 * part) / count));
  const share = (percent: number): string => texts.number(percent / 100, { style: 'percent' });
  if (percentBehind > 0 && count > 1) return texts.say('fieldBetter', { share: share(percentBehind), count });
  if (percentLevel > 0 && count > 1) return texts.say('fieldLevel', { share: share(percentLevel), count });
  return texts.say('fieldPlayed', { count });
}

/** The other readers' scores from best to worst, with this reader's marked. */
function renderChart(bands: Band[], score: number, texts: Texts): TemplateResult {
  const most = Math.max(...bands.map(({ readers }) => readers));
  const bars = bands.map(({ from, to, readers }) => {
    const yours = score >= from && score <= to;
    return html`<i class=${yours ? 'own' : ''} ${vars({ share: readers / most })}
      >${yours ? html`<b>${texts.say('fieldYou')}</b>` : nothing}</i
    >`;
  });
  return html`<div class="spread-of-scores" aria-hidden="true" translate="no">
    <span>${texts.number(bands[0].from)}</span>
    <div>${bars}</div>
    <span>${texts.number(bands[bands.length - 1].to)}</span>
  </div>`;
}

/** The sentence says in words what the chart shows. A lone bar would show nothing. */
export function renderField(field: Field, score: number, texts: Texts): TemplateResult {
  const bands = bandsOf(field, score);
  return html`<figure class="readers" part="field">
    ${bands.length > 1 ? renderChart(bands, score, texts) : nothing}
    <figcaption .textContent=${describePlace(field, score, texts)}></figcaption>
  </figure>`;
}
