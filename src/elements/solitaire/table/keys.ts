import { COLUMN_MOVES, type Move } from '../../../engine/solitaire/rules.js';
import { focusQuietly } from '../../ui/focus.js';
import { type KeyUse, isShortcut } from '../../ui/keys.js';
import { buttonFor } from './travel.js';

/** A key whose command is left out is left to the page. */
export interface Commands {
  move?(move: Move): void;
  hint?(): void;
  undo?(): void;
}

const PLACES: Move[] = [...COLUMN_MOVES, 'stock'];

/** The place to which an arrow leads: along the columns and on to the stock, down to the stock, or up to the middle. */
function arrowTarget(key: string, places: Move[], from: number): Move | undefined {
  if (key === 'arrowleft') return places.at(Math.max(from, 0) - 1);
  if (key === 'arrowright') return places[(from + 1) % places.length];
  if (key === 'arrowdown') return 'stock';
  if (key !== 'arrowup') return undefined;
  return places[from < 0 || places[from] === 'stock' ? (places.length - 1) >> 1 : from];
}

/** What a key types, or where the layout has no Latin letter or unshifted digit there, what an American one would. */
function meaningOf({ key, code, shiftKey }: KeyboardEvent): string {
  const byPlace = /^Digit/.test(code) ? !shiftKey : /^Key/.test(code) && key > '~';
  return (byPlace ? code.slice(-1) : key).toLowerCase();
}

/** `board` holds the one table that the keys work. */
export function useOfKey(event: KeyboardEvent, board: ParentNode, { move, hint, undo }: Commands): KeyUse {
  const key = meaningOf(event);
  if (isShortcut(event)) return key === 'z' && !event.shiftKey && !event.altKey ? undo : undefined;
  if (key === 'u') return undo;
  if (key === 'h') return hint;
  if (!move) return undefined;

  const places = PLACES.filter((place) => buttonFor(board, place));
  const named = places.find((place) => key === (place === 'stock' ? 's' : `${place + 1}`));
  // A key held down would run through the stock.
  if (named !== undefined) return () => event.repeat || move(named);

  const from = places.findIndex((place) => buttonFor(board, place) === event.composedPath()[0]);
  const target = event.shiftKey ? undefined : arrowTarget(key, places, from);
  return target === undefined ? undefined : () => focusQuietly(buttonFor(board, target));
}
