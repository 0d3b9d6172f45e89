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

/** A schedule, or some of the text that stands around the schedules. */
export type Part = Found | string;

const DATED_OPENING = /\{(?=[^{}:;]{0,40}(?:\d{4}|\d[-/.]\d)[^{};]{0,40}:\s*[{n])/.source;
/** An object that is given as a schedule, or whose first key may be a date. */
const OPENING = new RegExp(String.raw`(?<=\bschedule\s{0,3}=[^\w{]{0,4})\{|${DATED_OPENING}`, 'i');
/** After a comma, an object goes on with a key, its end or a list's next object, which is never a schedule. */
const MORE = String.raw`,\s*(?:["'“”„«»‘’‚″′%&}\]]|(?!${DATED_OPENING})\{)`;
/** A brace from which the object does not go on. It is the object's last, unless it stands in a name. */
const CLOSING = new RegExp(String.raw`\}(?!\s*(?:\]\s*)?(?:\}|${MORE}))`, 'g');
const MOST_BRACES_IN_NAMES = 20;

const TAG = /[<[](?<closing>\/)?(?<tag>word-golf|golf-solitaire)(?![\w-])/;
const BLOCK = /<!--\s*wp:golf-games\/(?<block>word-golf|golf-solitaire)\s(?<fields>[^]*?)\/?-->/;
/** An address that was never escaped has spaces in its values, and its schedule stands bare. */
const QUERY = new RegExp(
  [
    /\?(?<before>[\w-]+=(?:(?!\?[\w-]+=)[^\t\n<>])*?[&;])?schedule=/.source,
    String.raw`(?<bare>\{.*?${CLOSING.source})?`,
    /(?<after>[^\s<>]*(?: [^\t\n<>?&{[]*&[\w#;-]+=[^\s<>]*)*)/.source,
  ].join(''),
);
const LANDMARKS = new RegExp([TAG, BLOCK, QUERY].map(({ source }) => source).join('|'), 'gi');

const ENCODED = /(?<=\]\s{0,99}|\bschedule\s{0,3}=[^\w%]{0,4})(%7B[\w%.!~*()+-]*)/i;
/** A spreadsheet puts a cell in quotes, and doubles those inside it. */
const QUOTED_CELL = /(?<=(?:^|[\t,;]) ?)"([^"]*(?:""[^"]*)+)"(?= *(?:$|[\t,;]))/gm;

function unescaped(text: string): string {
  const field = document.createElement('textarea');
  return text.replace(/&#?\w+;/g, (entity) => Object.assign(field, { innerHTML: entity }).value);
}

/** The object with which a text starts. If none can be read, the text's likeliest part, for its fault to be named. */
function objectAtStartOf(text: string): string {
  const tries = [...text.matchAll(CLOSING)].slice(0, MOST_BRACES_IN_NAMES).map(({ index }) => text.slice(0, index + 1));
  return tries.find((each) => !readJson(each, Infinity).problem) ?? tries[0] ?? text;
}

function objectsIn(text: string, series: Series | null): Part[] {
  const parts: Part[] = [];
  let rest = text;
  for (let start = rest.search(OPENING); start >= 0; start = rest.search(OPENING)) {
    const schedule = objectAtStartOf(rest.slice(start));
    parts.push(rest.slice(0, start), { series, schedule });
    rest = rest.slice(start + schedule.length);
  }
  return [...parts, rest];
}

function seriesFor(game: string, words: unknown): Series {
  const language = /^\W*([a-z]{2,3})(?![a-z])/i.exec(typeof words === 'string' ? words : '')?.[1] ?? 'en';
  return seriesOf(game.toLowerCase() as Game, language.toLowerCase());
}

/** `code` runs from a tag to the next landmark, so it holds both the attributes and what the tags enclose. */
function inCode(game: string | undefined, code: string): Part[] {
  const isEscaped = game !== undefined || /\{\s*&#?\w+;/.test(code);
  // WordPress makes paragraphs and breaks of line ends. One before a word is no part of a schedule.
  const text = isEscaped ? unescaped(code.replace(/<\/?(?:br|p)\b[^<>]*>(?!\s*\p{L})/giu, ' ')) : code;
  const series = game ? seriesFor(game, /\swords\s*=(.{0,9})/i.exec(text)?.[1]) : null;
  const decoded = (encoded: string): unknown => new URLSearchParams(`s=${encoded.replaceAll('+', '%2B')}`).get('s');
  return text
    .split(ENCODED)
    .flatMap((piece, index) => (index % 2 ? [{ series, schedule: decoded(piece) }] : objectsIn(piece, series)));
}

function inQuery({ before = '', bare = '', after }: Record<string, string>): Found {
  const query = `${before}schedule=${unescaped(bare).replaceAll('&', '%26')}${after}`;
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

function inMarkup(pasted: string): Part[] {
  const text = /&lt;(?:word-golf|golf-solitaire|iframe)/i.test(pasted) ? unescaped(pasted) : pasted;
  const parts: Part[][] = [];
  let game: string | undefined;
  let from = 0;
  for (const { 0: landmark, index, groups = {} } of text.matchAll(LANDMARKS)) {
    parts.push(inCode(game, text.slice(from, index)));
    if (groups.block) parts.push([inBlock(groups.block, groups.fields)]);
    else if (!groups.tag) parts.push([inQuery(groups)]);
    game = groups.closing ? undefined : groups.tag;
    from = groups.tag ? index : index + landmark.length;
  }
  return [...parts.flat(), ...inCode(game, text.slice(from))];
}

/** A text, parted at every schedule in its snippets, shortcodes, blocks, iframes, addresses and cells, or bare in it. */
export function partedAtSchedules(pasted: string): Part[] {
  const text = pasted.replace(QUOTED_CELL, (cell, inside: string) => {
    const code = inside.replaceAll('""', '"');
    return inMarkup(code).some((part) => typeof part !== 'string') ? code : cell;
  });
  return inMarkup(text);
}

export function isMarkup(text: string): boolean {
  return TAG.test(text) || /<!--|<(?:iframe|script|golf-tile)|\?\S*game=/i.test(text);
}
