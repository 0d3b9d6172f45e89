// What a device that syncs keeps beside its records. The games know nothing of it: a record whose digest is not the
// one noted here has been played since, on whatever page.
import { digest } from '../engine/random.js';
import { isObject } from '../engine/values.js';
import { type Page, memoryOf, unlessRefused } from './page.js';
import { KEY_PREFIX } from './puzzle-name.js';
import { type Stamps, type SyncNotes, isSyncNotes } from './stamps.js';
import { parseJson } from './stored-form.js';

export const LEDGER_KEY = `${KEY_PREFIX}sync`;

export interface Ledger {
  device: string;
  /** The highest of this device's stamps that the account is known to have. */
  sent: number;
  seen: SyncNotes['seen'];
  deleted: SyncNotes['deleted'];
  records: Record<string, [digest: string, stamps: Stamps]>;
}

export function newLedger(): Ledger {
  const device = digest(crypto.getRandomValues(new Uint32Array(4)).join());
  return { device, sent: 0, seen: {}, deleted: {}, records: {} };
}

function isLedger(value: unknown): value is Ledger {
  if (!isObject(value) || !isObject(value.records) || typeof value.sent !== 'number') return false;
  const stamps = Object.values(value.records).map((entry) => Array.isArray(entry) && entry[1]);
  return isSyncNotes({ ...value, stamps: { ...stamps, own: { [String(value.device)]: 0 } } });
}

/** The page's own copy outlasts its `localStorage.clear()`, after which a deletion must still reach the account. */
function ledgerText(page: Page): string | null {
  const { unsaved, ledger = null } = memoryOf(page);
  return unsaved.get(LEDGER_KEY) ?? unlessRefused(() => page.localStorage.getItem(LEDGER_KEY)) ?? ledger;
}

/** Whether the device has synced since it was last cleared. */
export function isSynced(page: Page): boolean {
  return ledgerText(page) !== null;
}

export function readLedger(page: Page): Ledger | null {
  const ledger = parseJson(ledgerText(page) ?? '');
  return isLedger(ledger) ? ledger : null;
}

export function writeLedger(page: Page, ledger: Ledger): void {
  const text = JSON.stringify(ledger);
  const memory = memoryOf(page);
  memory.ledger = text;
  if (unlessRefused(() => page.localStorage.setItem(LEDGER_KEY, text)) === null) memory.unsaved.set(LEDGER_KEY, text);
  else memory.unsaved.delete(LEDGER_KEY);
}

/** The time only helps a device that was restored from a backup not to use a stamp twice. */
export function nextStamp({ device, seen }: Ledger): Stamps {
  return { [device]: Math.max((seen[device] ?? 0) + 1, Date.now()) };
}

/** Whether the account has yet to hear of some play or deletion. */
export function isAhead({ device, seen, sent }: Ledger): boolean {
  return (seen[device] ?? 0) > sent;
}

/** The ledger once all that this device has seen is deleted from the account. */
export function afterDeletion(ledger: Ledger): Ledger {
  const seen = { ...ledger.seen, ...nextStamp(ledger) };
  return { ...ledger, seen, deleted: seen, records: {} };
}

/** What outlasts signing out: only a deletion that the account has yet to hear of. The device takes a new name. */
export function afterSigningOut({ device, sent, deleted }: Ledger): Ledger | null {
  if ((deleted[device] ?? 0) <= sent) return null;
  return afterDeletion({ ...newLedger(), seen: deleted });
}

/** Makes records count as new play, which no deletion so far can have seen. */
export function unstamp(page: Page, keys: Set<string>): void {
  const ledger = readLedger(page);
  if (!ledger) return;
  const records = Object.entries(ledger.records).filter(([key]) => !keys.has(key));
  writeLedger(page, { ...ledger, records: Object.fromEntries(records) });
}
