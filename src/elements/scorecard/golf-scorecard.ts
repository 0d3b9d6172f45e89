import { ContextConsumer } from '@lit/context';
import { type TemplateResult, html, nothing } from 'lit';
import { property } from 'lit/decorators.js';
import { linkTo } from '../../play/links.js';
import { button } from '../ui/controls.js';
import { FocusKeeper } from '../ui/focus.js';
import { guardGestures } from '../ui/gestures.js';
import { ICONS } from '../ui/icons.js';
import { keepOwnInput } from '../ui/own-input.js';
import { type ShareOutcome, Sharing } from '../ui/sharing.js';
import { type Calendar, opensDays, renderCalendar } from './calendar.js';
import { tellGame, trialContext } from './context.js';
import { Keeping } from './keeping.js';
import { renderRecent } from './recent.js';
import { scorecardStyles } from './scorecard.styles.js';
import { ScoresElement } from './scores-element.js';
import type { ScoresAttributes } from './setting.js';
import { type Sources, type Sums, sumUp } from './sums.js';
import { renderChart, renderTotals } from './totals.js';
import type { Ways } from './ways.js';
import { renderWeek, weekHeading, weekStory } from './week.js';

const LISTED_AT_FIRST = 3;

/**
 * A reader's totals, week, recent games and calendar in one game.
 *
 * @tagname golf-scorecard
 * @csspart frame - The box.
 * @csspart masthead - The row that holds the title.
 * @csspart title - The game's name.
 * @csspart dateline - The word Scorecard, or Archive.
 * @csspart scorecard - All that stands under the masthead.
 * @csspart totals - The row of figures.
 * @csspart week - The card of this week.
 * @csspart recent - The list of recent games.
 * @csspart golf-card - A round of Word Golf in that list.
 * @csspart chart - The spread of scores.
 * @csspart calendar - The calendar.
 * @csspart day - Each of its days that has a puzzle.
 * @csspart button - Every button but the calendar's days.
 * @csspart primary-button - The button that leads on.
 * @csspart bare-button - A button that is an icon alone.
 * @csspart link-button - A link, or a button that looks like one.
 */
export class GolfScorecard extends ScoresElement {
  static override styles = scorecardStyles;

  /** `scorecard`, or `archive` for the calendar alone. */
  @property() view?: string;
  /** How many days before today are open, as on the game. The calendar shows older ones as locked. */
  @property() archive?: string | number;

  #listed = LISTED_AT_FIRST;
  #monthsBack = 0;
  #shared?: ShareOutcome;
  readonly #trial = new ContextConsumer(this, { context: trialContext });
  readonly #keeping = new Keeping(this, this.records);
  readonly #sharing = new Sharing(this, (outcome) => {
    this.#shared = outcome;
    this.requestUpdate();
  });
  readonly #sums = new WeakMap<Sources, Sums>();

  constructor() {
    super();
    new FocusKeeper(this);
  }

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    const root = super.createRenderRoot() as ShadowRoot;
    guardGestures(root);
    keepOwnInput(root);
    return root;
  }

  protected override readAttributes(): ScoresAttributes {
    return { ...super.readAttributes(), view: this.view, archive: this.archive };
  }

  protected override renderScores(sources: Sources): TemplateResult {
    const sums = this.#sums.get(sources) ?? sumUp(sources);
    this.#sums.set(sources, sums);
    const { say } = sums.texts;
    const { view, context } = this.setting;
    const calendar: Calendar = {
      ...sums,
      ways: this.#ways,
      picked: context?.locked ?? null,
      monthsBack: this.#monthsBack,
      turn: (monthsBack) => {
        this.#monthsBack = monthsBack;
        this.requestUpdate();
      },
    };
    return html`<div class="masthead" part="masthead">
        <h2 part="title">${say('title')}</h2>
        <p class="small" part="dateline">${say(view)}</p>
      </div>
      <div class=${view} part="scorecard" tabindex="-1" data-lead aria-busy=${!sums.complete}>
        ${view === 'archive' ? renderCalendar(calendar) : this.#renderAll(sums, calendar)}
      </div>`;
  }

  get #ways(): Ways {
    const { href, context, listing } = this.setting;
    if (href) return { href: (address) => linkTo(href, listing.game, address) };
    return context ? { open: (address) => tellGame(this, 'golf-games:open', address), onScreen: context.onScreen } : {};
  }

  #renderAll(sums: Sums, calendar: Calendar): TemplateResult {
    const { say } = sums.texts;
    return html`${renderTotals(sums)}
      <div class="columns">
        <div>
          <section>${renderWeek(sums)} ${this.#renderWeekSharing(sums)}</section>
          ${this.#renderRecent(sums)}
        </div>
        <div>
          ${renderChart(sums)}
          <section>
            ${opensDays(calendar) ? html`<h3>${say('archive')}</h3>` : nothing} ${renderCalendar(calendar)}
          </section>
        </div>
      </div>
      ${this.#trial.value ? nothing : this.#keeping.render(say, sums.today)}`;
  }

  #renderWeekSharing(sums: Sums): unknown {
    if (sums.week.played < 2) return nothing;
    const { texts, week } = sums;
    const { say } = texts;
    const share = (): void => {
      const lines = [`${say('title')} · ${weekHeading(week, texts)}`, ...weekStory(sums), this.setting.shareLink];
      void this.#sharing.offer(lines.filter(Boolean).join('\n'), () => tellGame(this, 'golf-games:week-shared', null));
    };
    return html`<div class="buttons">
        ${button(say('shareWeek'), share, { icon: ICONS.share })}
        <span class="small" role="status">${this.#shared && say(this.#shared)}</span>
      </div>
      ${this.#sharing.render(say('textToCopy'))}`;
  }

  #renderRecent(sums: Sums): unknown {
    const { recent } = sums;
    if (recent.length === 0) return nothing;
    const { say } = sums.texts;
    const more = (): void => {
      this.#listed *= 4;
      this.requestUpdate();
    };
    return html`<section>
      <h3>${say('recentGames')}</h3>
      <ul class="rows" part="recent">
        ${recent.slice(0, this.#listed).map((entry) => renderRecent(entry, sums, this.#ways))}
      </ul>
      ${recent.length > this.#listed ? button(say('showMore'), more, { look: 'link' }) : nothing}
    </section>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'golf-scorecard': GolfScorecard;
  }
}
