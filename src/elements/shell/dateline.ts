import { type Day, WEEKDAYS, isDay, weekdayOf } from '../../engine/calendar.js';
import { dealNumberOf } from '../../engine/sequence.js';
import type { Texts } from '../../locales/texts.js';
import type { PuzzleName } from '../../scorecard/puzzle-name.js';

/** All that a puzzle can be called by. */
export interface Billing {
  name: PuzzleName;
  day: Day | null;
  subtitle?: string | null;
  edition?: number | null;
}

const SHORT_DATE = { day: 'numeric', month: 'short', year: 'numeric' } as const;
const LONG_DATE = { weekday: 'long', day: 'numeric', month: 'long', year: 'numeric' } as const;

/** The parts of a puzzle's name, the most telling first. A heading has the level, and no word for a puzzle with no date. */
export function partsOf({ name, day, subtitle, edition }: Billing, texts: Texts, undated: string | null): string[] {
  const heading = undated === null;
  const { say } = texts;
  const { stem, number } = dealNumberOf(name.seed ?? '');
  const date = day ?? (isDay(stem) ? stem : null);
  let level = '';
  if (heading && name.seed !== null && name.random) level = say('randomDeal');
  else if (heading && name.seed !== null && (date ? date === stem && name.weekday !== weekdayOf(date) : !subtitle)) {
    // 1 January 2024 was a Monday.
    const weekday = texts.date(`2024-01-0${WEEKDAYS.indexOf(name.weekday) + 1}`, { weekday: 'long' });
    level = texts.capitalised(say('level', { weekday }));
  }
  const roomy = heading && !(subtitle || edition || level || number > 1);
  return [
    subtitle ?? (date ? '' : (undated ?? '')),
    edition ? say('edition', { number: edition }) : '',
    date ? texts.capitalised(texts.date(date, roomy ? LONG_DATE : SHORT_DATE)) : '',
    number > 1 ? say('dealNumber', { number }) : '',
    level,
    name.words && !(heading && texts.speaks(name.words)) ? texts.capitalised(texts.language(name.words)) : '',
  ].filter(Boolean);
}

/** What stands under the game's title. */
export function dateline(billing: Billing, texts: Texts): string {
  return partsOf(billing, texts, null).join(' · ');
}
