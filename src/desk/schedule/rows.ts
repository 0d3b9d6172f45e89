// Reads rows that were copied from a spreadsheet, a CSV file or a table in a document.
import { dsvFormat } from 'd3-dsv';
import { readDate } from '../../engine/read-date.js';
import { TEXT_LIMIT, quote } from '../../engine/reading.js';
import { type Series, isSeries, partsOf, seriesOf } from '../games.js';
import type { Found } from './markup.js';

/** What a heading may call each column, in the games' languages, without capitals or accents. */
const HEADINGS = {
  date: /^(?:date|day|fecha|dia|jour|datum|tag|data)$/,
  seed: /^(?:seed|semilla|graine|startwert|semente)$/,
  subtitle: /^(?:(?:puzzle )?name|(?:sub)?title|nombre|nome?|titulo|tite?re|titel)$/,
  weekday: /^(?:weekday|level|nivel|niveau|stufe)$/,
  game: /^(?:game|juego|jeu|spiel|jogo)$/,
  words: /^words$/,
  course: /^course$/,
  deal: /^deal$/,
};
type Column = keyof typeof HEADINGS;

const USUAL_COLUMNS: Column[] = ['date', 'seed', 'subtitle'];

const SPACE_BEFORE_A_QUOTED_CELL = /(?<=[,;]) (?="[^"])/g;

function looksLikeDate(cell: string): boolean {
  return cell.length < TEXT_LIMIT && readDate(cell).problem?.code !== 'not-a-date';
}

/** The rows that hold anything, without the empty columns on their left. */
function tableOf(text: string, delimiter: string): string[][] {
  const rows = dsvFormat(delimiter)
    .parseRows(',;'.includes(delimiter) ? text.replace(SPACE_BEFORE_A_QUOTED_CELL, '') : text)
    .map((cells) => cells.map((cell) => cell.trim()))
    .filter((cells) => /[^-:=]/.test(cells.join('')));
  const margin = rows.reduce((least, cells) => Math.min(least, cells.findIndex(Boolean)), Infinity);
  return rows.map((cells) => cells.slice(margin));
}

/** By the parting that gives most cells to the rows with a date. A document may line its columns up with spaces. */
function likeliestTable(text: string): string[][] {
  const delimiters = [...'\t;,|'].filter((each) => text.includes(each));
  const tables = [
    ...delimiters.map((each) => tableOf(text, each)),
    tableOf(text.replace(/[ \u00a0]{2,}/g, '\t'), '\t'),
  ];
  const sizes = tables.map(
    (rows) => rows.filter((cells) => cells.length > 1 && cells.some(looksLikeDate)).flat().length,
  );
  return Math.max(...sizes) > 0 ? tables[sizes.indexOf(Math.max(...sizes))] : [];
}

function columnOf(heading: string): Column | undefined {
  const plain = heading
    .normalize('NFKD')
    .replace(/[^a-z ]/gi, '')
    .trim()
    .toLowerCase();
  return (Object.keys(HEADINGS) as Column[]).find((column) => HEADINGS[column].test(plain));
}

function foundIn(cells: string[], columns: (Column | undefined)[], usual: Series): Found | string {
  const row: Partial<Record<Column, string>> = Object.fromEntries(
    columns.flatMap((column, index) => (column && cells[index] ? [[column, cells[index]]] : [])),
  );
  const { date = '', game = partsOf(usual).game, words = partsOf(usual).words, ...entry } = row;
  const place = `The row ${quote(cells.filter(Boolean).join(', '))}`;
  if (!date) return `${place} has no date.`;
  if (cells.slice(columns.length).some(Boolean)) {
    return `${place} has too many columns. Give date, seed and name, or head each column.`;
  }
  const tag = /solit/i.test(game) ? 'golf-solitaire' : /word/i.test(game) ? 'word-golf' : null;
  const series = tag && seriesOf(tag, words.toLowerCase());
  if (series && isSeries(series)) return { series, schedule: { [date]: entry } };
  return `${place} names a game or words that are not known. Use Word Golf or Golf Solitaire, and a code such as es.`;
}

/** A title, a note or a date with nothing beside it. A mistyped day is none of those. */
function isAside([first, ...rest]: string[]): boolean {
  return !rest.some(Boolean) && (looksLikeDate(first) || !/^\d{4}-/.test(first));
}

/** A row is a date, a seed and a name, unless a heading says otherwise. It is for the `usual` series unless it names one. */
export function schedulesInRows(text: string, usual: Series): { found: Found[]; faults: string[] } {
  const found: Found[] = [];
  const faults: string[] = [];
  let columns: (Column | undefined)[] = USUAL_COLUMNS;
  for (const cells of likeliestTable(text)) {
    const named = cells.map(columnOf);
    const hasDate = cells.some(looksLikeDate);
    if (!hasDate && named.includes('date')) {
      // Of two columns with one meaning, as Day beside Date, the one that says it outright counts.
      const outright = cells.findIndex((cell) => /^dat/i.test(cell));
      columns = named.map((column, index) =>
        column === 'date' && outright >= 0 && index !== outright ? undefined : column,
      );
      const unknown = cells.filter((cell, index) => cell && !named[index]);
      faults.push(
        ...unknown.map((cell) => `The column ${quote(cell)} is not one that a schedule has, and is left out.`),
      );
    } else if (!isAside(cells)) {
      const row = foundIn(cells, columns, usual);
      if (typeof row === 'string') faults.push(row);
      else found.push(row);
    }
  }
  return { found, faults };
}
