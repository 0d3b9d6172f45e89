// A device's two steps in syncing: the file that it sends to the reader's account, and what it does with the answer.
import { digest } from '../engine/random.js';
import { isObject } from '../engine/values.js';
import type { ScorecardFile } from './export-file.js';
import { type Ledger, newLedger, nextStamp, readLedger, writeLedger } from './ledger.js';
import { mergeFiles } from './merge-files.js';
import { type SyncNotes, isDeleted } from './stamps.js';
import type { Store } from './store.js';
import { dropRecords, exportAll, mergeIn } from './transfer.js';

/** A device's records, with all their play stamped. */
export interface Report {
  file: ScorecardFile & { sync: SyncNotes };
  ledger: Ledger;
}

/** A timer that has run on is no play, and must not save a game from deletion. */
function digestOf(record: unknown): string {
  return digest(JSON.stringify(isObject(record) ? { ...record, t: undefined } : record));
}

/** Nothing is stored. A report's ledger must be written before its file is sent. */
export function reportOf(store: Store): Report {
  const before = readLedger(store.page) ?? newLedger();
  const ledger: Ledger = { ...before, records: {} };
  const stamp = nextStamp(before);
  const file = exportAll(store);
  const stamps: SyncNotes['stamps'] = {};
  for (const [key, record] of Object.entries(file.records)) {
    const [now, [noted, notedStamps] = []] = [digestOf(record), before.records[key]];
    stamps[key] = now === noted && notedStamps ? notedStamps : stamp;
    ledger.records[key] = [now, stamps[key]];
    if (stamps[key] === stamp) ledger.seen = { ...before.seen, ...stamp };
  }
  return { ledger, file: { ...file, sync: { seen: ledger.seen, deleted: ledger.deleted, stamps } } };
}

/** Takes in the account's answer to a report. It may come late, after more play, a deletion or another answer. */
export function takeAnswer(store: Store, answered: Report, account: ScorecardFile): void {
  const { file, ledger } = reportOf(store);
  const { device } = ledger;
  // The reader has signed out since, and their scores must not come back.
  if (device !== answered.ledger.device) return;

  const merged = mergeFiles([file, account]);
  const { seen, deleted, stamps } = merged.sync as SyncNotes;
  const gone = Object.keys(file.records).filter((key) => isDeleted(file.sync.stamps[key], deleted));
  dropRecords(store, gone);
  mergeIn(store, merged);

  const records: Ledger['records'] = {};
  for (const [key, record] of Object.entries(exportAll(store).records)) {
    if (stamps[key]) records[key] = [digestOf(record), stamps[key]];
  }
  const sent = Math.max(ledger.sent, answered.ledger.seen[device] ?? 0);
  writeLedger(store.page, { device, sent, seen, deleted, records });
}
