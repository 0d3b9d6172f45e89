import { type TemplateResult, html, nothing } from 'lit';
import type { Texts } from '../../../locales/texts.js';
import { type Field, bandsOf, placeIn } from '../../../play/field.js';
import { vars } from '../../ui/vars.js';

/** Shares are rounded down, so that none is overstated. */
function describePlace(field: Field, score: number, texts: Texts): string {
  const { readers: count, behind, level } = placeIn(field, score);
  const [percentBehind, percentLevel] = [behind, level].map((part) => Math.floor((100 * part) / count));
  const share = (percent: number): string => texts.number(percent / 100, { style: 'percent' });
  if (percentBehind > 0) return texts.say('fieldBetter', { share: share(percentBehind), count });
  if (percentLevel > 0 && count > 1) return texts.say('fieldLevel', { share: share(percentLevel), count });
  return texts.say('fieldPlayed', { count });
}

/** The other readers' scores from best to worst, with this reader's marked. The sentence says the same in words. */
export function renderField(field: Field, score: number, texts: Texts): TemplateResult {
  const bands = bandsOf(field, score);
  const most = Math.max(...bands.map(({ readers }) => readers));
  const bars = bands.map(({ from, to, readers }) => {
    const yours = score >= from && score <= to;
    return html`<i class=${yours ? 'own' : ''} ${vars({ share: readers / most })}
      >${yours ? html`<b>${texts.say('fieldYou')}</b>` : nothing}</i
    >`;
  });
  return html`<figure class="readers" part="field">
    <div class="spread-of-scores" aria-hidden="true" translate="no">
      <span>${texts.number(bands[0].from)}</span>
      <div>${bars}</div>
      <span>${texts.number(bands[bands.length - 1].to)}</span>
    </div>
    <figcaption .textContent=${describePlace(field, score, texts)}></figcaption>
  </figure>`;
}
