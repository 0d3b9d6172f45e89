import { isObject } from '../engine/reading.js';
import { nameOf } from './puzzle-name.js';
import type { Entry } from './record.js';
import { VERSION, parseJson, readRecord } from './stored-form.js';

const IMPORT_LIMIT = 10_000_000;

const FORMAT = 'golf-games';

export type ImportRefusal = 'too-large' | 'not-json' | 'not-scores' | 'newer';

export interface Imported {
  entries: Entry[];
  /** Records that are damaged or in a newer format. */
  skipped: number;
}

/** One record a line. A text that is not JSON goes in as a string, so that it cannot spoil the file. */
export function writeExport(texts: [key: string, text: string][]): string {
  const lines = texts.map(([key, text]) => `${JSON.stringify(key)}: ${JSON.stringify(parseJson(text) ?? text)}`);
  const file = `{"format": "${FORMAT}", "version": ${VERSION}, "records": {\n${lines.sort().join(',\n')}\n}}\n`;
  // In ASCII, which is the same in whatever encoding an editor saves it.
  return file.replace(/[^\n -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** An editor may have saved the file as UTF-16. Its first character is then a byte order mark, or has a zero byte. */
function decode(bytes: Uint8Array): string {
  const encoding =
    bytes[0] === 0xff || bytes[1] === 0 ? 'utf-16le' : bytes[0] === 0xfe || bytes[0] === 0 ? 'utf-16be' : 'utf-8';
  return new TextDecoder(encoding).decode(bytes);
}

export async function readExport(file: Blob): Promise<Imported | ImportRefusal> {
  if (file.size > IMPORT_LIMIT) return 'too-large';
  const content = parseJson(decode(new Uint8Array(await file.arrayBuffer())).trim());
  if (content === undefined) return 'not-json';
  if (!isObject(content) || content.format !== FORMAT) return 'not-scores';
  if (typeof content.version === 'number' && content.version > VERSION) return 'newer';
  if (content.version !== VERSION || !isObject(content.records)) return 'not-scores';

  const pairs = Object.entries(content.records);
  const entries = pairs.flatMap(([key, value]) => {
    const name = nameOf(key);
    const record = name && readRecord(value, name.game);
    return record ? { name, record } : [];
  });
  return { entries, skipped: pairs.length - entries.length };
}
