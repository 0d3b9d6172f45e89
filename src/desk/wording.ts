// Days and holes in an editor's words, which count squares from 1.
import type { Day } from '../engine/calendar.js';
import type { Dogleg, Layout, Span } from '../engine/word-golf/hole.js';
import { type DeskTexts, en } from './languages/en.js';

const { locale } = new Intl.DateTimeFormat().resolvedOptions();
/** The desk is in English, so its dates are too, in the editor's own region where that is an English-speaking one. */
export const EDITORS_LOCALE = /^en\b/.test(locale) ? locale : 'en-GB';

export function inFull(day: Day): string {
  return new Date(day).toLocaleDateString(EDITORS_LOCALE, { dateStyle: 'full', timeZone: 'UTC' });
}

export function moment(time: number): string {
  return new Date(time).toLocaleString(EDITORS_LOCALE, { dateStyle: 'medium', timeStyle: 'short' });
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function listed(items: string[]): string {
  return new Intl.ListFormat('en-GB').format(items);
}

export function doglegDemand(texts: DeskTexts, dogleg: Dogleg): string {
  return 'banned' in dogleg ? texts.bans(dogleg.banned) : texts.needs(dogleg.required);
}

export function squares(texts: DeskTexts, { from, to }: Span): string {
  return from === to ? texts.square(from + 1) : texts.squares(from + 1, to + 1);
}

export function hazardsOf({ bunker, water, dogleg, break: mark }: Layout): string {
  const hazards = [
    bunker && `bunker (${counted(bunker.extra, 'square')} deep)`,
    water && 'water',
    dogleg && `dogleg (${doglegDemand(en, dogleg)})`,
    mark && `break (${mark.letter})`,
  ].filter((hazard) => hazard !== undefined);
  return capitalised(hazards.join(', ') || 'no hazards');
}

/** What the picture of a hole shows, for those who cannot see it. */
export function describeHole(
  texts: DeskTexts,
  { tee, cup, green, bunker, water, dogleg, break: mark }: Layout,
): string {
  const on = (name: string, span: Span): string => `${texts.labelled(name, squares(texts, span))}.`;
  const [breakName] = texts.rules.break;
  return [
    texts.length(cup.slot + 1, tee, cup.letter),
    bunker && on(texts.sand, { from: bunker.slot, to: bunker.slot }),
    water && on(texts.water, water),
    dogleg && on(doglegDemand(texts, dogleg), dogleg),
    on(texts.landOn(green.letter), green),
    mark && on(`${breakName} ${mark.letter}`, { from: mark.slot, to: mark.slot }),
  ]
    .filter(Boolean)
    .join(' ');
}
