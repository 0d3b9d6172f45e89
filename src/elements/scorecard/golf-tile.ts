import { type TemplateResult, html, nothing } from 'lit';
import { editionOf, zoneOf } from '../../play/programme.js';
import { daysOf, streaksOf } from '../../scorecard/streaks.js';
import { icon } from '../ui/icons.js';
import { PICTURES } from './pictures.js';
import { ScoresElement } from './scores-element.js';
import { summaryIn } from './summaries.js';
import type { Sources } from './sums.js';
import { tileStyles } from './tile.styles.js';

const TICK = 'm4 13 5 5L20 7';
const FLAME = 'M12 22c-4 0-7-3-7-7 0-3 2-5 3-7l2 3c2-2 3-5 2-9 4 3 7 8 7 13 0 4-3 7-7 7z';

function renderDateline({ listing, texts, today }: Sources): TemplateResult {
  const number = editionOf(listing, today);
  const date = texts.date(today, { weekday: number ? undefined : 'short', day: 'numeric', month: 'short' });
  const { words } = listing.settings;
  const pieces = number ? [texts.say('edition', { number }), date] : [texts.capitalised(date)];
  // A browser gives back the code of a language that it has no name for.
  if (words && !texts.speaks(words) && texts.language(words) !== words) {
    pieces.push(texts.capitalised(texts.language(words)));
  }
  return html`<span class="dateline" part="dateline">
    ${pieces.map((piece, i) => html`<span>${i < pieces.length - 1 ? `${piece} ·` : piece}</span> `)}
  </span>`;
}

/** Play, Continue, or today's score. Of several puzzles of today's, the one that was finished first counts. */
function renderState({ listing, texts, today, entries }: Sources): TemplateResult {
  const todays = entries
    .filter(({ name }) => name.words === listing.settings.words)
    .filter((entry) => daysOf(entry, zoneOf(listing)).some(([day]) => day === today));
  const [finished] = todays
    .map(({ record }) => record)
    .filter(({ first }) => first)
    .sort((a, b) => (a.first?.at ?? 0) - (b.first?.at ?? 0));
  if (!finished) {
    return html`<span class="state" part="state">${texts.say(todays.length > 0 ? 'tileContinue' : 'tilePlay')}</span>`;
  }
  const { outcome, scoreOf } = summaryIn(texts);
  return html`<span class="state score" part="state">${icon(TICK)}<span>${outcome(scoreOf(finished))}</span></span>`;
}

function renderStreak({ listing, texts, entries, complete }: Sources): unknown {
  const count = complete ? streaksOf(entries, zoneOf(listing), Date.now()).current : 0;
  if (count === 0) return nothing;
  const label = texts.say('streakDays', { count });
  return html`<span class="streak" part="streak" role="img" aria-label=${label} title=${label}>
    ${icon(FLAME)}${texts.number(count)}
  </span>`;
}

/**
 * A link to a game, with its picture, its name and number, and how far the reader has come today.
 *
 * @tagname golf-tile
 * @csspart frame - The box.
 * @csspart link - The link, which fills the box.
 * @csspart picture - The game's picture.
 * @csspart title - The game's name.
 * @csspart dateline - Today's number and date.
 * @csspart state - Play, Continue, or today's score.
 * @csspart streak - The current streak.
 */
export class GolfTile extends ScoresElement {
  static override styles = tileStyles;

  protected override renderScores(sources: Sources): TemplateResult {
    const { listing, texts } = sources;
    // A result has no room for a card.
    const shape = this.around.name ? 'strip' : '';
    return html`<a class="tile ${shape}" part="link" href=${this.setting.href ?? nothing}>
      <span class="picture" part="picture">${PICTURES[listing.game]}</span>
      <span class="text">
        <span class="title" part="title">${texts.say('title')}</span>
        ${renderDateline(sources)} ${renderState(sources)}
      </span>
      ${renderStreak(sources)}
    </a>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'golf-tile': GolfTile;
  }
}
