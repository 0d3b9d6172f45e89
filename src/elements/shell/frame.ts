// The box around a game: its masthead, the strips of news under that, and a panel over it all.
import { type TemplateResult, html, nothing } from 'lit';
import { dealNumberOf } from '../../engine/sequence.js';
import type { Texts } from '../../locales/texts.js';
import { type Address, followsDays } from '../../play/programme.js';
import type { Session } from '../../play/session.js';
import { button } from '../ui/controls.js';
import { ICONS } from '../ui/icons.js';
import { dateline } from './dateline.js';
import type { PanelName } from './stage.js';

export interface FrameView {
  texts: Texts;
  /** Null until the attributes have been read. */
  session: Session | null;
  theme: string;
  /** The window is the page's own, and no frame's. */
  topmost: boolean;
  /** The focus is in the game. Otherwise the reader may be anywhere in the article, and news is not announced. */
  attended: boolean;
  game: unknown;
  panel: { name: PanelName; content: unknown } | null;
  showPanel(name: PanelName | null): void;
  open(address: Address): void;
  dismissDenial(): void;
}

function dateOf({ seed }: Address, texts: Texts): string {
  return texts.date(dealNumberOf(seed).stem, { dateStyle: 'long' });
}

function renderDenial({ session, texts, dismissDenial }: FrameView): unknown {
  const denial = session?.denial;
  if (!denial) return nothing;
  const { say } = texts;
  return html`<div class="strip" part="notice">
    <div>
      ${
        denial.bar === 'locked'
          ? html`<p>${say('locked', { date: dateOf(denial.address, texts) })}</p>
              <slot name="locked"></slot>`
          : say(denial.bar === 'not-out' ? 'notOut' : 'notOffered')
      }
    </div>
    ${button(say('close'), dismissDenial, { icon: ICONS.close, look: 'bare' })}
  </div>`;
}

const OFFERS = {
  ready: 'todayIsReady',
  unfinished: 'todayUnfinished',
  earlier: 'dayWaits',
  unlocked: 'dayUnlocked',
} as const;

function renderOffer({ session, texts, open }: FrameView): unknown {
  const offer = session?.offer;
  if (!offer) return nothing;
  return html`<div class="strip" part="offer">
    ${texts.say(OFFERS[offer.reason], { date: dateOf(offer.address, texts) })}
    ${button(texts.say('openToday'), () => open(offer.address), { look: 'link' })}
  </div>`;
}

export function renderFrame(view: FrameView): TemplateResult {
  const { texts, session, panel, showPanel } = view;
  const { say } = texts;
  const title = say('title');
  const puzzle = session ? dateline({ ...session.selection, edition: session.info.edition }, texts) : '';
  return html`<div
    class="frame ${view.theme} ${view.topmost ? 'topmost' : ''}"
    part="frame"
    lang=${texts.locale}
    role="group"
    aria-label=${title}
  >
    <div class="page" role="group" aria-label=${puzzle} tabindex="-1" data-lead ?inert=${!!panel}>
      <div class="masthead" part="masthead">
        <div>
          <div class="title" part="title" .textContent=${title}></div>
          <div class="dateline" part="dateline" .textContent=${puzzle}></div>
        </div>
        <div class="doors">
          ${session && followsDays(session.programme) ? html`<span class="named">${button(say('archive'), () => showPanel('archive'), { icon: ICONS.archive, look: 'bare' })}</span>` : nothing}
          ${session ? button(say('scorecard'), () => showPanel('scorecard'), { icon: ICONS.scorecard, look: 'bare' }) : nothing}
          ${session ? button(say('help'), () => showPanel('help'), { icon: ICONS.help, look: 'bare' }) : nothing}
        </div>
      </div>
      <div class="strips" role="status" aria-live=${view.attended ? 'polite' : 'off'}>
        ${panel ? nothing : renderDenial(view)} ${renderOffer(view)}
      </div>
      ${view.game}
    </div>
    ${
      panel
        ? html`<div class="panel" part="panel" role="dialog" aria-labelledby="panel-title">
            <div class="masthead">
              <h2 class="title" id="panel-title">${say(panel.name)}</h2>
              ${button(say('close'), () => showPanel(null), { icon: ICONS.close, look: 'bare' })}
            </div>
            <div class="scroll ${panel.name}" tabindex="0" data-lead role="group" aria-labelledby="panel-title">
              ${panel.content}
            </div>
            <div class="strips" role="status">${renderDenial(view)}</div>
          </div>`
        : nothing
    }
  </div>`;
}
