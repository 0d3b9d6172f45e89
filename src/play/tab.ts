import { type Day, WEEKDAYS } from '../engine/calendar.js';
import { isObject } from '../engine/values.js';
import { memoryOf, unlessRefused } from '../scorecard/page.js';
import type { Store } from '../scorecard/store.js';
import { parseJson } from '../scorecard/stored-form.js';
import type { Whereabouts } from './choose.js';
import type { Address } from './programme.js';

/** What one tab remembers of one element over a reload. Without consent it is kept in the page's memory alone. */
export interface TabNote {
  last?: Whereabouts;
  /** The link that has been followed, and the load of the page in which it was. */
  link?: { text: string; load: number };
  /** A friend's game from a link, and the key of its puzzle, until it has been replayed. */
  challenge?: { key: string; code: string };
  /** The locked day that the reader asked for, on which day they did, and whether it is open and only on offer. */
  awaited?: { address: Address; askedOn: Day; offered: boolean };
}

function holdsAddress(value: unknown): boolean {
  if (!isObject(value) || !isObject(value.address)) return false;
  const { seed, weekday } = value.address;
  return typeof seed === 'string' && WEEKDAYS.some((known) => known === weekday);
}

function isNote(value: unknown): value is TabNote {
  if (!isObject(value)) return false;
  const { last, awaited, challenge } = value;
  const holdsCode = isObject(challenge) && typeof challenge.code === 'string';
  return (!last || holdsAddress(last)) && (!awaited || holdsAddress(awaited)) && (!challenge || holdsCode);
}

export function readNote({ page, persistent }: Store, key: string): TabNote {
  const text =
    memoryOf(page).tab.get(key) ?? (persistent ? unlessRefused(() => page.sessionStorage.getItem(key)) : null);
  const note = parseJson(text ?? '');
  return isNote(note) ? note : {};
}

export function writeNote({ page, persistent }: Store, key: string, note: TabNote): void {
  const text = JSON.stringify(note);
  const { tab } = memoryOf(page);
  if (persistent && unlessRefused(() => page.sessionStorage.setItem(key, text)) !== null) tab.delete(key);
  else tab.set(key, text);
}
