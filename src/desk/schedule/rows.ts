// Reads the rows of a pasted text, which may have titles, notes, code and whole schedules between them.
import { quote } from '../../engine/reading.js';
import { type Game, type Series, isSeries, partsOf, seriesOf } from '../games.js';
import { type Row, DATE_WITHIN, isDated, likeliestParting, looksLikeDate, rowsOf } from './cells.js';
import { type Column, type Field, fieldOf, readHeadings } from './headings.js';
import type { Found, Part } from './markup.js';

const USUAL_COLUMNS: Column[] = ['date', 'seed', 'subtitle'];

const GAME_ALONE = /^[\s#*]*(?:word golf|(?:golf )?solitaire)[\s*:,;|]*$/i;
const CODE = /[<>{}=]/;
const ATTRIBUTE_VALUE = /=\s*(?:["'“”‘’][^"'“”‘’]*|\S+)/g;

function gameNamed(name: string): Game | null {
  return /solit/i.test(name) ? 'golf-solitaire' : /word/i.test(name) ? 'word-golf' : null;
}

function foundIn(cells: Row, columns: Column[], usual: Series): Found | string {
  const row: Partial<Record<Field, string>> = {};
  for (const [index, column] of columns.entries()) {
    if (column && column !== 'left-out' && cells[index]) row[column] = cells[index];
  }
  const { date = '', game = partsOf(usual).game, words = partsOf(usual).words, ...entry } = row;
  const place = `The row ${quote(cells.filter(Boolean).join(', '))}`;
  if (cells.length === 1)
    return `${place} is all in one column. Give a date as YYYY-MM-DD, then a tab or comma before each cell.`;
  if (cells.some((cell) => /^"[^"]*$/.test(cell))) return `${place} has a quote that is never closed.`;
  if (!date) return `${place} has no date.`;
  if (cells.some((cell, index) => cell && !columns[index])) {
    return `${place} has too many columns. Give date, seed and name, or head each column.`;
  }
  const tag = gameNamed(game);
  const series = tag && seriesOf(tag, words.toLowerCase());
  if (series && isSeries(series)) return { series, schedule: { [date]: entry } };
  return `${place} names a game or words that are not known. Use Word Golf or Golf Solitaire, and a code such as es.`;
}

/** A title, a note, a rule, code, or a table's date with nothing beside it. A day that is out of shape is none of those. */
function isAside(row: Row, hasTable: boolean): boolean {
  const cells = row.filter((cell) => /[^-:=]/.test(cell));
  if (cells.length === 1 && hasTable && looksLikeDate(cells[0])) return true;
  if (isDated(row) || DATE_WITHIN.test(row.join(' ').replace(ATTRIBUTE_VALUE, ''))) return false;
  if (cells.length === 0 || CODE.test(cells[0])) return true;
  const lacksDate = hasTable && (row[0] === '' || /^\d{4}-/.test(row[0]));
  return cells.length === 1 && !lacksDate;
}

/** Over a table's first row, even headings that are not known are headings, lest the rows be read in the wrong order. */
function isHeading(row: Row, firstBelow: Row | undefined): boolean {
  if (row.some((cell) => looksLikeDate(cell) || DATE_WITHIN.test(cell))) return false;
  const fields = row.map(fieldOf).filter(Boolean);
  if (fields.includes('date') || fields.length > 1) return true;
  // With a figure in it, it is likelier to be a day whose date is mistyped.
  if (!firstBelow || /\d/.test(row.join())) return false;
  return fields.length > 0 || firstBelow.every((cell, index) => !cell || row[index]);
}

/**
 * A row is a date, a seed and a name, unless a heading says otherwise. What names no game is for the game whose name
 * last began a line alone, or else for the `usual` series.
 */
export function schedulesAmong(parts: Part[], usual: Series): { found: Found[]; faults: string[] } {
  const parting = likeliestParting(parts.filter((part) => typeof part === 'string').join('\n'));
  const lines = parts.flatMap<Row | Found>((part) => (typeof part === 'string' ? rowsOf(part, parting) : part));
  const dated = lines.filter((line) => Array.isArray(line)).filter(isDated);
  const margin = dated.reduce((least, row) => Math.min(least, row.findIndex(Boolean)), dated[0]?.length ?? 0);
  const unheaded: Column[] = [...Array(margin), ...USUAL_COLUMNS];

  const found: Found[] = [];
  const faults: string[] = [];
  let headed: Column[] | undefined;
  let series = usual;
  // Of the dated rows, the first that is yet to come.
  let next = 0;
  for (const [index, line] of lines.entries()) {
    if (line === dated[next]) next++;
    const beginsLine = index === 0 || Array.isArray(lines[index - 1]);
    if (!Array.isArray(line)) {
      found.push({ ...line, series: line.series ?? series });
    } else if (beginsLine && GAME_ALONE.test(line.join(' '))) {
      series = seriesOf(gameNamed(line.join(' ')) as Game, partsOf(usual).words);
    } else if (isAside(line, dated.length > 0)) {
      continue;
    } else if (isHeading(line, next === 0 && !headed ? dated[0] : undefined)) {
      const headings = readHeadings(line, dated[next] ?? []);
      headed = headings.columns;
      faults.push(...headings.faults);
    } else {
      const row = foundIn(line, headed ?? unheaded, series);
      if (typeof row === 'string') faults.push(row);
      else found.push(row);
    }
  }
  return { found, faults };
}
