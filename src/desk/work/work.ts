// All that the editor has made, and the pieces by which it is compared, merged and kept.
import type { Day } from '../../engine/calendar.js';
import { isObject } from '../../engine/values.js';
import { type Choices, usualChoices } from '../embed/choices.js';
import type { Series } from '../games.js';
import type { Entries, Entry } from '../schedule/entries.js';
import type { Draft } from '../themed/draft.js';

export interface Work {
  schedules: Partial<Record<Series, Entries>>;
  /** The themed rounds in hand, by id. Each tab types into one. */
  drafts: Record<string, Draft>;
  embed: Choices;
  /** What has been replaced or removed, the latest first. */
  history: Earlier[];
}

export type Piece =
  | { kind: 'day'; series: Series; day: Day; entry: Entry }
  | { kind: 'draft'; id: string; draft: Draft }
  | { kind: 'embed'; choices: Choices };

/** A part of stored work that has no shape that the desk knows. Its text is kept for the editor to copy. */
export interface Unreadable {
  kind: 'unreadable';
  name: string;
  text: string;
}

export interface Earlier {
  /** When it left the work. */
  time: number;
  piece: Piece | Unreadable;
}

export function blankWork(): Work {
  return { schedules: {}, drafts: {}, embed: usualChoices(), history: [] };
}

/** Two pieces with one place are versions of the same thing. */
export function placeOf(piece: Piece): string {
  if (piece.kind === 'day') return `${piece.series} ${piece.day}`;
  return piece.kind === 'draft' ? `draft ${piece.id}` : piece.kind;
}

/** By place. Settings that nobody has touched are no piece of anybody's work. */
export function piecesOf({ schedules, drafts, embed }: Work): Map<string, Piece> {
  const pieces: Piece[] = isSame(embed, usualChoices()) ? [] : [{ kind: 'embed', choices: embed }];
  for (const [series, entries] of Object.entries(schedules) as [Series, Entries][]) {
    for (const [day, entry] of Object.entries(entries)) pieces.push({ kind: 'day', series, day, entry });
  }
  for (const [id, draft] of Object.entries(drafts)) pieces.push({ kind: 'draft', id, draft });
  return new Map(pieces.map((piece) => [placeOf(piece), piece]));
}

export function put(work: Work, piece: Piece): void {
  if (piece.kind === 'day') (work.schedules[piece.series] ??= {})[piece.day] = piece.entry;
  else if (piece.kind === 'draft') work.drafts[piece.id] = piece.draft;
  else work.embed = piece.choices;
}

export function workOf(pieces: Iterable<Piece>, history: Earlier[]): Work {
  const work = { ...blankWork(), history };
  for (const piece of pieces) put(work, piece);
  return work;
}

/** Its JSON, whatever the order in which its fields were set. */
export function fingerprint(value: unknown): string {
  return JSON.stringify(value ?? null, (_, part) =>
    isObject(part) ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1))) : part,
  );
}

export function isSame(a: unknown, b: unknown): boolean {
  return fingerprint(a) === fingerprint(b);
}
