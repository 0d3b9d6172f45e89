// Parts text that was copied from a spreadsheet, a CSV file or a table in a document into rows of cells.
import { readDate } from '../../engine/read-date.js';
import { TEXT_LIMIT } from '../../engine/values.js';

export type Row = string[];

/** A document may line its columns up with spaces. */
const PARTINGS = [/\t/, /;/, /,/, /\|/, /\t|[ \u00a0]{2,}/];

/** A date anywhere in a line, or enough of one that the line must not be passed over. */
export const DATE_WITHIN = /\d{4}-\d\d?-\d|\d[/.]\d\d?[/.]\d\d|\b\d\d?[\p{L} .,-]{1,20}20\d\d\b/u;

export function looksLikeDate(cell: string): boolean {
  return cell.length < TEXT_LIMIT && /\d/.test(cell) && readDate(cell).problem?.code !== 'not-a-date';
}

export function isDated(row: Row): boolean {
  return row.length > 1 && row.some(looksLikeDate);
}

/**
 * Quotes enclose a cell only if they are all around it, and hold no further line with a date. Any other quote is text,
 * where a CSV parser would part `"Open" day` in two, and let a quote that is never closed swallow the rows after it.
 */
export function rowsOf(text: string, { source: parting }: RegExp): Row[] {
  const quoted = String.raw` *"(?<quoted>(?:[^"\n]|""|\n(?!.*(?:${DATE_WITHIN.source})))*)" *?`;
  const cell = new RegExp(String.raw`(?:${quoted}|(?<plain>[^\n]*?))(?:${parting}|(?<end>\n))`, 'gu');
  const rows: Row[] = [];
  let row: Row = [];
  for (const { groups = {} } of `${text}\n`.matchAll(cell)) {
    row.push((groups.plain ?? groups.quoted.replaceAll('""', '"')).trim());
    if (!groups.end) continue;
    rows.push(row);
    row = [];
  }
  return rows;
}

/** The one that gives most cells to the rows with a date. */
export function likeliestParting(text: string): RegExp {
  const sizes = PARTINGS.map((parting) =>
    parting.test(text) ? rowsOf(text, parting).filter(isDated).flat().length : 0,
  );
  return PARTINGS[sizes.indexOf(Math.max(...sizes))];
}
