// The work as text, in the browser's storage and in a file. It is read piece by piece, so a bad piece costs no other.
// Only shapes are checked here. Whether the game takes a day is asked when the day is shown, and the day stays.
import { asciiJson } from '../../engine/ascii-json.js';
import { isDay } from '../../engine/calendar.js';
import { readJson } from '../../engine/read-json.js';
import { isObject } from '../../engine/values.js';
import { isSeries, seriesName } from '../games.js';
import { choicesFrom, draftFrom } from './shapes.js';
import { type Earlier, type Piece, type Unreadable, type Work, piecesOf, workOf } from './work.js';

/** Twice what a browser's storage holds. */
export const FILE_LIMIT = 10_000_000;

const FORMAT = 'golf-games-desk';

export interface ReadWork {
  work: Work;
  /** The names of the parts that could not be read, which are in the work's history. */
  unread: string[];
}

/** In ASCII, which is the same in whatever encoding it is saved again. */
export function fileText(work: Work): string {
  return asciiJson({ format: FORMAT, ...work });
}

export function unreadable(name: string, value: unknown): Unreadable {
  return { kind: 'unreadable', name, text: typeof value === 'string' ? value : JSON.stringify(value ?? null) };
}

function dayPiece(series: string, day: string, entry: unknown): Piece | Unreadable {
  if (!isSeries(series)) return unreadable(`${series}, ${day}`, entry);
  const isEntry = isObject(entry) && typeof (entry.subtitle ?? '') === 'string';
  return isEntry && isDay(day)
    ? { kind: 'day', series, day, entry }
    : unreadable(`${seriesName(series)}, ${day}`, entry);
}

function draftPiece(id: string, stored: unknown): Piece | Unreadable {
  const draft = /^[a-z\d]+$/.test(id) && draftFrom(stored);
  return draft ? { kind: 'draft', id, draft } : unreadable('A round in hand', stored);
}

function embedPieces(stored: unknown): (Piece | Unreadable)[] {
  const { choices, refused } = choicesFrom(stored);
  return [{ kind: 'embed', choices }, ...refused.map(([name, value]) => unreadable(`The setting “${name}”`, value))];
}

function earlierPieces(stored: unknown): (Piece | Unreadable)[] {
  const piece = isObject(stored) ? stored : {};
  if (piece.kind === 'day') return [dayPiece(`${piece.series}`, `${piece.day}`, piece.entry)];
  if (piece.kind === 'draft') return [draftPiece(`${piece.id}`, piece.draft)];
  if (piece.kind === 'embed') return embedPieces(piece.choices);
  return [piece.kind === 'unreadable' ? unreadable(`${piece.name}`, piece.text) : unreadable('Earlier work', stored)];
}

function workFrom(stored: Record<string, unknown>, time: number): ReadWork {
  const found: (Piece | Unreadable)[] = [];
  const partsOf = (name: string, value: unknown): [string, unknown][] => {
    if (typeof value === 'object' || value === undefined) return Object.entries(value ?? {});
    found.push(unreadable(name, value));
    return [];
  };
  for (const [series, entries] of partsOf('The schedules', stored.schedules)) {
    for (const [day, entry] of partsOf('A schedule', entries)) found.push(dayPiece(series, day, entry));
  }
  const drafts = partsOf('The rounds in hand', stored.drafts);
  // The desk of 1.1 stored one round in hand, as `draft`.
  if (stored.draft !== undefined) drafts.push([`round${drafts.length}`, stored.draft]);
  found.push(...drafts.map(([id, draft]) => draftPiece(id, draft)), ...embedPieces(stored.embed ?? {}));

  const history = partsOf('The history', stored.history).flatMap(([, earlier]): Earlier[] => {
    const { time: left, piece } = isObject(earlier) ? earlier : { time, piece: earlier };
    return earlierPieces(piece).map((each) => ({ time: typeof left === 'number' ? left : time, piece: each }));
  });
  const unread = found.filter((piece) => piece.kind === 'unreadable');
  const sound = found.filter((piece) => piece.kind !== 'unreadable');
  const work = workOf(sound, [...unread.map((piece) => ({ time, piece })), ...history]);
  return { work, unread: unread.map(({ name }) => name) };
}

/** Null unless the text is a desk's work. */
export function readWork(text: string, time: number): ReadWork | null {
  const { value } = readJson(text, FILE_LIMIT);
  const isWork = isObject(value) && ['schedules', 'drafts', 'draft', 'embed'].some((part) => part in value);
  return isWork ? workFrom(value, time) : null;
}

/** The work in a file that the editor has chosen, or why there is none. */
export function readWorkFile(text: string, time: number): ReadWork | string {
  const read = readWork(text, time);
  if (read) return piecesOf(read.work).size + read.work.history.length > 0 ? read : 'There is no work in this file.';
  if (text.includes(FORMAT)) return 'This file is cut short or damaged, so nothing was opened.';
  return 'This is not a file that the desk saved. If it holds a schedule, paste its text in under Schedule.';
}
