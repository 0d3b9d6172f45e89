// The merge of whole files, which a server runs too. Nothing here touches storage.
import { digest } from '../engine/random.js';
import { type ScorecardFile, fileOf } from './export-file.js';
import { KEY_PREFIX, nameOf } from './puzzle-name.js';
import { merge } from './record.js';
import { type Stamps, highest, isDeleted } from './stamps.js';
import { isNewer, parseJson, readRecord, writeRecord } from './stored-form.js';

/** What one file holds under a key. */
interface Copy {
  value: unknown;
  /** Absent from an export. */
  stamps?: Stamps;
}

/** What stands for several copies of one key: a newer release's, or else the merge of the sound ones, or else damage. */
function mergeCopies(key: string, copies: Copy[]): unknown {
  const name = nameOf(key);
  const values = copies.map(({ value }) => value);
  const newer = values.filter(isNewer);
  const sound = values.flatMap((value) => (name && readRecord(value, name.game)) ?? []);
  if (newer.length === 0 && sound.length > 0) return parseJson(writeRecord(sound.reduce(merge, sound[0])));
  // These cannot be merged, so one is picked, and the same one in any order.
  const texts = (newer.length > 0 ? newer : values).map((value) => JSON.stringify(value));
  return parseJson(texts.sort()[texts.length - 1]);
}

function survivingCopies(files: ScorecardFile[], deleted: Stamps): Map<string, Copy[]> {
  const copies = new Map<string, Copy[]>();
  for (const { records, sync } of files) {
    for (const [key, value] of Object.entries(records)) {
      const stamps = sync?.stamps[key];
      if (!key.startsWith(KEY_PREFIX) || (stamps && isDeleted(stamps, deleted))) continue;
      copies.set(key, [...(copies.get(key) ?? []), { value, stamps }]);
    }
  }
  return copies;
}

/** Whether copies with no stamp add anything to the others. */
function addsUnstamped(key: string, copies: Copy[]): boolean {
  const stamped = copies.filter(({ stamps }) => stamps);
  if (stamped.length === copies.length) return false;
  return JSON.stringify(mergeCopies(key, stamped)) !== JSON.stringify(mergeCopies(key, copies));
}

/** Exports merge to an export. With any synced file among them, the outcome is a synced file. */
export function mergeFiles(files: ScorecardFile[]): ScorecardFile {
  const notes = files.flatMap(({ sync }) => sync ?? []);
  const deleted = highest(notes.map((each) => each.deleted));
  const copies = survivingCopies(files, deleted);
  const file = fileOf([...copies].map(([key, all]) => [key, mergeCopies(key, all)]));
  if (notes.length === 0) return file;

  // What an export brings is stamped as the play of a device of its own, so that a later deletion can name it.
  const exporter = { [digest(JSON.stringify([file.records, deleted]))]: 1 };
  const stamps: Record<string, Stamps> = {};
  for (const key of Object.keys(file.records)) {
    const all = copies.get(key) ?? [];
    stamps[key] = highest([...all.map((copy) => copy.stamps ?? {}), addsUnstamped(key, all) ? exporter : {}]);
  }
  const seen = highest([...notes.map((each) => each.seen), ...Object.values(stamps)]);
  return { ...file, sync: { seen, deleted, stamps } };
}
