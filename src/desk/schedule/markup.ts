// Finds the schedules in code that has been through a site, an email or a word processor. It is too often mangled for
// an HTML parser: quotes are curled, signs are escaped once more, and a shortcode is no HTML at all.
import { readJson } from '../../engine/read-json.js';
import { isObject } from '../../engine/values.js';
import { type Game, type Series, seriesOf } from '../games.js';

export interface Found {
  /** Null if the text names no game. */
  series: Series | null;
  /** As text or as an object, and not yet read. */
  schedule: unknown;
}

const TAG = /[<[](?<closing>\/)?(?<tag>word-golf|golf-solitaire)(?![\w-])/;
const BLOCK = /<!--\s*wp:golf-games\/(?<block>word-golf|golf-solitaire)\s(?<fields>[^]*?)\/?-->/;
const QUERY = /\?(?<query>[^\s<>?]*\bschedule=[^\s<>]*)/;
const LANDMARKS = new RegExp([TAG, BLOCK, QUERY].map(({ source }) => source).join('|'), 'gi');

/** An object that is given as a schedule, or whose first key may be a date. */
const OPENING = /(?<=\bschedule\s{0,3}=[^\w{]{0,4})\{|\{(?=[^{}:;]{0,40}(?:\d{4}|\d[-/.]\d)[^{};]{0,40}:\s*[{n])/i;
/** A brace from which JSON does not go on. It is the last of the object, unless it stands in a name. */
const CLOSING = /\}(?!\s*(?:\]\s*)?[,}])/g;
const MOST_BRACES_IN_NAMES = 20;

function unescaped(text: string): string {
  const field = document.createElement('textarea');
  return text.replace(/&#?\w+;/g, (entity) => Object.assign(field, { innerHTML: entity }).value);
}

/** The object with which a text starts. If none can be read, the text's likeliest part, for its fault to be named. */
function objectAtStartOf(text: string): string {
  const tries = [...text.matchAll(CLOSING)].slice(0, MOST_BRACES_IN_NAMES).map(({ index }) => text.slice(0, index + 1));
  return tries.find((each) => !readJson(each, Infinity).problem) ?? tries[0] ?? text;
}

function objectsIn(text: string): string[] {
  const objects: string[] = [];
  let rest = text;
  for (let start = rest.search(OPENING); start >= 0; start = rest.search(OPENING)) {
    const object = objectAtStartOf(rest.slice(start));
    objects.push(object);
    rest = rest.slice(start + object.length);
  }
  return objects;
}

function seriesFor(game: string, words: unknown): Series {
  const language = /^\W*([a-z]{2,3})(?![a-z])/i.exec(typeof words === 'string' ? words : '')?.[1] ?? 'en';
  return seriesOf(game.toLowerCase() as Game, language.toLowerCase());
}

/** `code` runs from a tag's name to the next landmark, so it holds both the attributes and what the tags enclose. */
function inCode(game: string | undefined, code: string): Found[] {
  const isEscaped = game !== undefined || /\{\s*&#?\w+;/.test(code);
  // WordPress makes paragraphs and breaks of line ends.
  const text = isEscaped ? unescaped(code.replace(/<\/?(?:br|p)\b[^<>]*>/gi, ' ')) : code;
  const series = game ? seriesFor(game, /\swords\s*=(.{0,9})/i.exec(text)?.[1]) : null;
  const encoded = /(?:\]\s*|\bschedule\s*=[^\w%]{0,4})(%7B[\w%.!~*()+-]*)/i.exec(text)?.[1];
  const decoded = encoded && new URLSearchParams(`schedule=${encoded.replaceAll('+', '%2B')}`).get('schedule');
  return (decoded ? [decoded] : objectsIn(text)).map((schedule) => ({ series, schedule }));
}

function inQuery(query: string): Found {
  const values = new URLSearchParams(query.replace(/&(?:amp;|#0*38;)+/gi, '&'));
  // A frame that names no game shows solitaire.
  const game = /^word-golf/i.exec(values.get('game') ?? '')?.[0] ?? 'golf-solitaire';
  return { series: seriesFor(game, values.get('words')), schedule: objectAtStartOf(values.get('schedule') ?? '') };
}

function inBlock(game: string, fields: string): Found {
  const { value } = readJson(fields, Infinity);
  const { words, schedule } = isObject(value) ? value : { words: '', schedule: fields };
  return { series: seriesFor(game, words), schedule };
}

/** Every schedule in snippets, shortcodes, blocks, iframes and addresses, and any that stands bare between them. */
export function schedulesInMarkup(pasted: string): Found[] {
  const text = /&lt;(?:word-golf|golf-solitaire|iframe)/i.test(pasted) ? unescaped(pasted) : pasted;
  const found: Found[] = [];
  let game: string | undefined;
  let from = 0;
  for (const { 0: landmark, index, groups = {} } of text.matchAll(LANDMARKS)) {
    found.push(...inCode(game, text.slice(from, index)));
    if (groups.query) found.push(inQuery(groups.query));
    if (groups.block) found.push(inBlock(groups.block, groups.fields));
    game = groups.closing ? undefined : groups.tag;
    from = index + landmark.length;
  }
  return [...found, ...inCode(game, text.slice(from))];
}

export function isMarkup(text: string): boolean {
  return TAG.test(text) || /<!--|<(?:iframe|script|golf-tile)|\?\S*game=/i.test(text);
}
