import { type TemplateResult, html } from 'lit';
import { isSealed } from '../../play/contest.js';
import { addressOf, editionOf, select, zoneOf } from '../../play/programme.js';
import { addressOfRecord } from '../../play/record-address.js';
import { keyOf } from '../../scorecard/puzzle-name.js';
import type { Entry } from '../../scorecard/record.js';
import { daysOf } from '../../scorecard/streaks.js';
import { puzzleLabel } from '../shell/puzzle-label.js';
import { button } from '../ui/controls.js';
import type { Sums } from './sums.js';
import type { Ways } from './ways.js';

/** What a stored game is called. A scheduled one goes by its day. */
export function labelOf(entry: Entry, { listing, texts }: Sums): string {
  const day = daysOf(entry, zoneOf(listing))[0]?.[0] ?? null;
  const scheduled = day && listing.schedule.get(day) && select(listing, addressOf(listing, day));
  const subtitle = scheduled && keyOf(scheduled.name) === keyOf(entry.name) ? scheduled.subtitle : null;
  return puzzleLabel({ name: entry.name, day, subtitle, edition: editionOf(listing, day) }, texts);
}

/** A game's name, which opens it if there is a way to. */
function renderName(entry: Entry, sums: Sums, { href, open, onScreen }: Ways): TemplateResult {
  const { listing, texts, today } = sums;
  const puzzle = labelOf(entry, sums);
  const label = texts.say(entry.record.first ? 'openGame' : 'resumeGame', { puzzle });
  if (href) {
    // The page at the other end has the schedule, and knows a scheduled puzzle by its day.
    const [day] = Object.keys(entry.record.scheduled);
    const address = day
      ? { ...addressOf(listing, day), words: entry.name.words }
      : entry.name.seed !== null && entry.name;
    // Its game follows no link to other words.
    const opens = address && address.words === listing.settings.words;
    if (opens && !isSealed(entry.record, address.seed, listing.settings, today))
      return html`<a class="button link" part="button link-button" href=${href(address)}>${label}</a>`;
  } else if (open) {
    if (keyOf(entry.name) === onScreen) return button(label, () => open(null), { look: 'link' });
    const address = addressOfRecord(listing, entry, today);
    if (address) return button(label, () => open(address), { look: 'link' });
  }
  return html`<b>${puzzle}</b>`;
}

/** One row of the list of recent games. */
export function renderRecent(entry: Entry, sums: Sums, ways: Ways): TemplateResult {
  const { status, details } = sums.summary.describe(entry.record);
  return html`<li>${renderName(entry, sums, ways)} <span class="small">${status}</span>${details}</li>`;
}
