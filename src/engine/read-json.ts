import { type Fault, type Reading, unwrap } from './reading.js';

const DOUBLE = '["“”„«»″]';
const SINGLE = "['‘’‚′]";
const QUOTE = `(?:${DOUBLE}|${SINGLE})`;

/** A curled quote closes a string only where JSON goes on from it. Any other is text, as in “The Editor’s “Open””. */
const GOES_ON = `(?=\\s*(?:[}\\]]\\s*(?:$|[,}\\]])|[:,]\\s*(?:[-\\d{}[\\]]|${QUOTE}|true|false|null)))`;

/** A string that is never closed takes the rest of the text, so that nothing is scanned twice. */
const stringIn = (quote: string, end = GOES_ON): string => `${quote}(?:\\\\[^]|[^\\\\])*?(?:${quote}${end}|\\\\?$)`;

/** A string, or else a trailing comma or a space that JSON does not know. */
const PIECE = `(${stringIn('"', '')}|${stringIn(DOUBLE)}|${stringIn(SINGLE)})|,(?=\\s*[}\\]])|[\\s\\p{Cf}]`;

const STRING_OR_BRACE = /(\x22(?:\\.|[^\x22\\])*\x22)(\s*:)?|[{}]/g;

/**
 * Reads JSON as people type it and editors leave it: with curled or single quotes, odd spaces, trailing commas or a
 * byte order mark. A value that is not text is taken as it is. Neither may be larger than `limit` characters.
 */
export function readJson(given: unknown, limit: number): Reading<unknown> {
  const { value, problem } = parse(given, limit);
  return problem ? { problem } : { value: value.parsed };
}

/** The same, with the path of each key that an object has twice. `JSON.parse` keeps the last, and does not say so. */
export function readJsonAndRepeats(given: unknown, limit: number): Reading<{ parsed: unknown; repeats: string[][] }> {
  const { value, problem } = parse(given, limit);
  return problem ? { problem } : { value: { parsed: value.parsed, repeats: repeatedKeys(value.json) } };
}

/** `json` is the text as it was mended. A value that was no text has none. */
function parse(given: unknown, limit: number): Reading<{ parsed: unknown; json: string }> {
  if (typeof given !== 'string') {
    const problem = faultOfSize(given, limit);
    return problem ? { problem } : { value: { parsed: given, json: '' } };
  }
  if (given.length > limit) return { problem: { code: 'too-large', size: given.length, limit } };
  const text = unwrap(given).replace(/^[\x22\x27](.*)[\x22\x27]$/s, '$1');
  let detail: string | undefined;
  // An editor may have curled only one quote of a pair. Then every quote has to be taken for JSON's own.
  for (const attempt of [text, text.replace(new RegExp(QUOTE, 'g'), '"')]) {
    const json = attempt.replace(new RegExp(PIECE, 'gu'), (_, string) => (string ? straightened(string) : ' '));
    try {
      return { value: { parsed: JSON.parse(json), json } };
    } catch (error) {
      detail ??= (error as Error).message;
    }
  }
  return { problem: { code: 'not-json', detail } };
}

/** A string in any quotes, as JSON writes it. */
function straightened(string: string): string {
  const inside = string.slice(1, -1).replace(/\\[^]|[\x22\p{Cc}]/gu, (piece) => {
    if (piece === "\\'") return "'";
    return piece.startsWith('\\') ? piece : JSON.stringify(piece).slice(1, -1);
  });
  return `"${inside}"`;
}

/** Deeper than any of our formats goes. It keeps the paths short, whatever the text. */
const DEEPEST_REPEAT = 8;

function repeatedKeys(json: string): string[][] {
  const repeats: string[][] = [];
  const open: { keys: Set<string>; current: string }[] = [];
  for (const [token, string, colon] of json.matchAll(STRING_OR_BRACE)) {
    if (token === '{') open.push({ keys: new Set(), current: '' });
    else if (token === '}') open.pop();
    else if (colon && open.length <= DEEPEST_REPEAT) {
      const object = open[open.length - 1];
      object.current = JSON.parse(string);
      if (object.keys.has(object.current)) repeats.push(open.map(({ current }) => current));
      object.keys.add(object.current);
    }
  }
  return repeats;
}

/** Counts no more than the value's JSON would have, and stops at the limit, so even a circular one is quick. */
function faultOfSize(value: unknown, limit: number): Fault | null {
  const waiting = [value];
  let size = 0;
  try {
    while (waiting.length > 0 && size <= limit) {
      const part = waiting.pop();
      if (typeof part === 'string') size += part.length;
      else if (ArrayBuffer.isView(part)) size += part.byteLength;
      else if (Array.isArray(part)) {
        size += part.length;
        if (size <= limit) for (const item of part) waiting.push(item);
      } else if (typeof part === 'object' && part !== null) {
        for (const [key, item] of Object.entries(part)) {
          size += key.length + 1;
          waiting.push(item);
        }
      }
    }
  } catch {
    // An object from a page's script can throw from a getter.
    return { code: 'unreadable' };
  }
  return size > limit ? { code: 'too-large', limit } : null;
}
