// What is done to many records at once: export, import and deletion.
import { BATCH_KEY, announce, forgetAll, inBatch } from './changes.js';
import { type ScorecardFile, fileOf } from './export-file.js';
import { LEDGER_KEY, afterDeletion, afterSigningOut, readLedger, unstamp, writeLedger } from './ledger.js';
import { type Page, unlessRefused } from './page.js';
import { KEY_PREFIX, nameOf } from './puzzle-name.js';
import { merge } from './record.js';
import type { Store } from './store.js';
import { isNewer, parseJson, readRecord, writeRecord } from './stored-form.js';

export interface Imported {
  /** The records that are not as they were. */
  changed: number;
  /** Those in the file that are damaged or in a newer format. */
  skipped: number;
  /** Whether all that was read will outlast the page. */
  saved: boolean;
}

function holdsScores(key: string): boolean {
  return key !== BATCH_KEY && key !== LEDGER_KEY;
}

/** What this release cannot read goes in as it is, and a text that is not JSON as a string. */
export function exportAll(store: Store): ScorecardFile {
  const valueOf = (key: string): unknown => {
    const name = nameOf(key);
    const text = store.storedText(key);
    const stored = text === null ? undefined : (parseJson(text) ?? text);
    const record = name && (stored === undefined || readRecord(stored, name.game)) && store.read(name);
    return record ? parseJson(writeRecord(record)) : stored;
  };
  const keys = store.keys().filter(holdsScores);
  return fileOf(keys.map((key) => [key, valueOf(key)]));
}

/** Merges a file's records into the store's. */
export function mergeIn(store: Store, { records }: ScorecardFile): Imported {
  const outcome: Imported = { changed: 0, skipped: 0, saved: store.persistent };
  const isDamage = (text: string): boolean => !isNewer(parseJson(text));
  const takeIn = (): void => {
    for (const [key, value] of Object.entries(records)) {
      const name = nameOf(key);
      const record = name && readRecord(value, name.game);
      if (!record) {
        outcome.skipped++;
        continue;
      }
      const known = store.read(name);
      const merged = merge(known ?? record, record);
      const differs = !known || writeRecord(merged) !== writeRecord(known);
      if (differs) outcome.changed++;
      if ((differs || store.memory.has(key)) && store.write(name, merged, isDamage)) outcome.saved = false;
    }
  };
  if (store.persistent) inBatch(store.page, 'import', takeIn);
  else takeIn();
  if (outcome.changed > 0) announce(store.page, 'import', store.persistent);
  return outcome;
}

/** Takes in a backup. It stays whole even if another device has deleted the same play. */
export function importAll(store: Store, file: ScorecardFile): Imported {
  if (store.persistent) unstamp(store.page, new Set(Object.keys(file.records)));
  return mergeIn(store, file);
}

/** Removes what another device has deleted. */
export function dropRecords(store: Store, keys: string[]): void {
  if (keys.length === 0) return;
  inBatch(store.page, 'drop', () => keys.forEach((key) => store.remove(key)));
  announce(store.page, 'clear', true);
}

/**
 * Deletes both games' records, stored or held, whatever the consent. On a device that syncs, the deletion is noted for
 * the account, unless it is to reach no further than the device. Tells whether no record is known to be left.
 */
export function deleteAll(page: Page, reach: 'account' | 'device' = 'account'): boolean {
  const ours = (area: 'localStorage' | 'sessionStorage'): string[] =>
    (unlessRefused(() => Object.keys(page[area])) ?? []).filter((key) => key.startsWith(KEY_PREFIX));
  const empty = (area: 'localStorage' | 'sessionStorage'): void => {
    for (const key of ours(area)) if (key !== BATCH_KEY) unlessRefused(() => page[area].removeItem(key));
  };
  const before = readLedger(page);
  const ledger = before && (reach === 'account' ? afterDeletion(before) : afterSigningOut(before));
  forgetAll(page);
  empty('sessionStorage');
  inBatch(page, 'clear', () => {
    empty('localStorage');
    if (ledger) writeLedger(page, ledger);
  });
  announce(page, 'clear', true);
  return !ours('localStorage').some(holdsScores);
}
