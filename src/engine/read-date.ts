import { type Day, WEEKDAYS, dayOf, isDay, weekdayOf } from './calendar.js';
import { DAY_NAMES, SHORT_LEADS, ZONE_WORDS, monthNamed } from './date-names.js';
import { type Reading, refusal, unwrap } from './reading.js';

// A date may come with a day's name and a time of day. Both are dropped: the day as written counts.
const LEAD = new RegExp(
  `^(?:(?:${DAY_NAMES.join('|')})\\b(?!-)\\.?,? ?|(?:${SHORT_LEADS.join('|')})\\.?,? (?!\\d{4}))+`,
);
const TRAILING_DAYS = DAY_NAMES.map((names) => new RegExp(`,? \\(?(?:${names})\\.?\\)?$`));

const HALF_OF_DAY = ' ?[ap]\\.? ?m\\.?';
const CLOCKS = [
  `\\d\\d?:\\d\\d[\\d:.,]*(?:${HALF_OF_DAY}| uhr| h)?`,
  `\\d\\d?(?:\\.\\d\\d)?(?:${HALF_OF_DAY}| uhr)`,
  '\\d\\d? ?h ?\\d\\d(?: min \\d\\d s)?',
];
const ZONE = '(?: ?[a-z]{1,4})?(?: ?[+-][\\d:]+(?: [a-z]{3,4})?)?';
const TIME = `(?:${CLOCKS.join('|')})${ZONE}`;
const AT = '(?:at|a las?|as?|um|[-@])';

/** As the `date` command and Git write it. */
const TIME_BEFORE_YEAR = new RegExp(` ${TIME}( \\d{4})(?: [+-]\\d{4})?$`);
const ZONE_NAME = ' \\(.*\\)|\\[.*\\]| [a-z]+/[\\w/-]+';
/** Only a program spells the zone out, and it writes the seconds too. */
const ZONE_IN_FULL = new RegExp(`(:\\d\\d:\\d\\d| \\d\\d s) (?=.*(?:${ZONE_WORDS.join('|')}))\\D+$`);
const TIME_AT_END = new RegExp(`(?:t|,? (?:${AT} )?)${TIME}(?:${ZONE_NAME})?$|,? ${AT} \\d\\d? ?h$`);
const TIME_AT_START = new RegExp(`^(?:${CLOCKS.join('|')})(?: utc| gmt)?,? (?:on )?`);
const BARE_ISO_TIME = /(\d)(?:t\d{2,6}(?:\.\d+)?(?:z|[+-][\d:]+)?|z|\+\d\d:\d\d)$/;

const ORDINAL = /((?:^|\D)\d\d?)(?:st|nd|rd|th|er|e?ro|\.?[o°])(?![a-z])/gu;
const OF = /([-/., ])(?:of|del?)(?=[-/., ])/gu;

/** The forms that name one day beyond doubt. */
const FORMS = [
  /^(?<year>\d{4})[-/._ 年년]+(?<month>\d\d?)[-/._ 月월]+(?<date>\d\d?)[日일]?$/u,
  // Read with its year last, this would lie before 1300.
  /^(?<year>(?:19|2\d)\d\d)(?<month>0[1-9]|1[0-2])(?<date>[0-3]\d)$/,
  /^(?<date>\d\d?)[-/._, ]*(?<name>[a-z]+)[-/._, ]*(?<year>\d{4})$/u,
  /^(?<name>[a-z]+)[-/._, ]*(?<date>\d\d?)[-/._, ]+(?<year>\d{4})$/u,
  /^(?<year>\d{4})[-/._, ]*(?<name>[a-z]+)[-/._, ]*(?<date>\d\d?)$/u,
];

const EIGHT_DIGITS = /^(?:(?:19|2\d)\d\d[0-3]\d[0-3]\d|[0-3]\d[0-3]\d(?:19|2\d)\d\d)$/;

/**
 * Reads a date as people and programs write one. A text that only looks like a date gives the reason why it is not
 * taken for one, and any other gives `not-a-date`. The caller has checked its size.
 */
export function readDate(text: string): Reading<Day> {
  // A schedule has thousands, nearly all of them plain.
  if (isDay(text)) return { value: text };
  const bare = dateAlone(plainLetters(text));
  // A site may well tag its seeds as in `2027-04-09 sun`, so a name after the date has to be that day's.
  const weekday = TRAILING_DAYS.findIndex((name) => name.test(bare));
  const value = weekday >= 0 && readBare(bare.replace(TRAILING_DAYS[weekday], ''), text).value;
  return value && weekdayOf(value) === WEEKDAYS[weekday] ? { value } : readBare(bare, text);
}

function readBare(bare: string, text: string): Reading<Day> {
  const parts = FORMS.map((form) => form.exec(bare)?.groups).find(Boolean);
  const month = parts?.name ? monthNamed(parts.name) : Number(parts?.month);
  if (!parts || month === null) return refusal(faultOf(bare), text);
  const value = dayOf(Number(parts.year), month, Number(parts.date));
  return value ? { value } : refusal('impossible-date', text);
}

/** In lower case, with no accent or invisible mark, and with one kind each of digit, dash and space. */
function plainLetters(text: string): string {
  const unmarked = text
    .normalize('NFKD')
    .replace(/[\p{Cf}\p{Mn}]/gu, '')
    .normalize();
  return unwrap(unmarked)
    .toLowerCase()
    .replace(/[\p{Pd}\u2212]/gu, '-')
    .replace(/\s+/g, ' ');
}

function dateAlone(text: string): string {
  return text
    .replace(/[.。]$/u, '')
    .replace(ZONE_IN_FULL, '$1')
    .replace(TIME_AT_START, '')
    .replace(TIME_BEFORE_YEAR, '$1')
    .replace(TIME_AT_END, '')
    .replace(BARE_ISO_TIME, '$1')
    .replace(/\.$/, '')
    .replace(ORDINAL, '$1')
    .replace(OF, '$1')
    .replace(/\bthe /, '')
    .replace(LEAD, '');
}

/** A letter for each number and word: y for a year, n for one or two digits, x for another number, w for a word. */
function shapeOf(piece: string): string {
  if (!/\d/.test(piece)) return 'w';
  if (piece.length <= 2) return 'n';
  return piece.length === 4 ? 'y' : 'x';
}

/** Why a text that has none of the forms is no date. */
function faultOf(bare: string): string {
  if (EIGHT_DIGITS.test(bare)) return 'unclear-date';
  // `#2` numbers a New game deal, so it is no part of a date.
  if (/#\d+$/.test(bare)) return 'not-a-date';
  const pieces = bare.replace(/[年月日년월일]/gu, ' ').match(/\d+|[\p{L}\p{M}]+/gu) ?? [];
  const shape = pieces.map(shapeOf).join('');
  // Even 25/03/2026 is refused: a site that writes dates so would get the daily on some days and not on others.
  if (/^nn[ny]$/.test(shape)) return 'ambiguous-date';
  if (/^[ny]{3}$/.test(shape)) return 'unclear-date';

  // The first of two words may be a day's name in a language that we lack.
  if (!/^(?:w?nw|wn)[ny]$|^ywn$/.test(shape)) return 'not-a-date';
  const namesMonth = monthNamed(pieces[shape.lastIndexOf('w')]) !== null;
  if (!shape.includes('y')) return namesMonth ? 'short-year' : 'not-a-date';
  if (namesMonth) return 'unclear-date';
  const date = Number(pieces[shape.indexOf('n')]);
  return date >= 1 && date <= 31 ? 'unknown-month' : 'not-a-date';
}
