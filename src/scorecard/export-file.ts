// The file that Export writes and Import reads. Nothing here touches storage.
import { asciiJson } from '../engine/ascii-json.js';
import { isObject } from '../engine/values.js';
import { type SyncNotes, isSyncNotes } from './stamps.js';
import { VERSION, parseJson } from './stored-form.js';

export const IMPORT_LIMIT = 10_000_000;

const FORMAT = 'golf-games';

/** What Export writes. */
export interface ScorecardFile {
  format: 'golf-games';
  version: number;
  records: Record<string, unknown>;
  /** Only in the files that `sync` exchanges. */
  sync?: SyncNotes;
}

export type ImportRefusal = 'too-large' | 'not-json' | 'not-scores' | 'newer';

export function fileOf(records: [key: string, value: unknown][]): ScorecardFile {
  return {
    format: FORMAT,
    version: VERSION,
    records: Object.fromEntries(records.sort(([a], [b]) => (a < b ? -1 : 1))),
  };
}

/** In ASCII, which is the same in whatever encoding an editor saves it. */
export function fileText(file: ScorecardFile): string {
  return asciiJson(file);
}

/** An editor may have saved the file as UTF-16. Its first character is then a byte order mark, or has a zero byte. */
export function decodeFile(bytes: Uint8Array): string {
  const encoding =
    bytes[0] === 0xff || bytes[1] === 0 ? 'utf-16le' : bytes[0] === 0xfe || bytes[0] === 0 ? 'utf-16be' : 'utf-8';
  return new TextDecoder(encoding).decode(bytes);
}

/** Reads a file from its text or its parsed value. */
export function readFile(given: unknown): ScorecardFile | ImportRefusal {
  if (typeof given === 'string' && given.length > IMPORT_LIMIT) return 'too-large';
  const content = typeof given === 'string' ? parseJson(given.trim()) : (given ?? null);
  if (content === undefined) return 'not-json';
  if (!isObject(content) || content.format !== FORMAT) return 'not-scores';
  if (typeof content.version === 'number' && content.version > VERSION) return 'newer';
  const { version, records, sync } = content;
  return version === VERSION && isObject(records) && (sync === undefined || isSyncNotes(sync))
    ? (content as unknown as ScorecardFile)
    : 'not-scores';
}
