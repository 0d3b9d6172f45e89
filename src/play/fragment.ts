// The fields of a link's fragment, as they arrive: escaped once more by a messenger or an HTML editor, with a
// newsletter's parameters after them, or with the punctuation of the sentence in which the link stood.
import { isDay } from '../engine/calendar.js';
import { readSeed } from '../engine/seed.js';
import { dealNumberOf } from '../engine/sequence.js';
import { GAME_NAMES } from '../scorecard/games.js';

export interface Field {
  /** In lower case. */
  name: string;
  /** The whole field, still escaped. */
  written: string;
  /** Whether it is a game's, and not the page's. */
  isOurs: boolean;
}

const GAMES = GAME_NAMES.join('|');
const DETAILS = 'words|weekday|shuffle|literal|beat';

const FIRST_GAME = new RegExp(`(?:^|[?&](?:amp;)*)(?=(?:${GAMES})=)`, 'i');
const OUR_NAME = new RegExp(`^(?:${GAMES}|${DETAILS})$`);
/** A seed may hold such a text too, but in a link of ours a plain & then follows. */
const ESCAPED_DETAIL = new RegExp(`%26(?:${DETAILS})(?:=|%3d)`, 'i');
const BETWEEN_FIELDS = /&(?:amp;)*|\?(?=[\w-]+=)/;

/** No date or other value of ours has these, so the sentence has gone on from one with no space. */
const SENTENCE_GOES_ON = /[,;!)\]\x22>—…]/u;
/** A `paired` one may be the text's own. A browser escapes a quote and an angle bracket, whoever wrote them. */
const LAST_MARK = /(?:[.,;:!\]}\x27*]|(?<paired>\)|%22|%3E))$/i;
const OPENERS: Record<string, string> = { ')': '(', '>': '<' };

const MOST_EXTRA_ESCAPES = 3;
const MOST_MARKS = 20;

const decode = (text: string): string => new URLSearchParams(`=${text}`).get('') ?? '';

/** The digit after a % is escaped too, so that a seed's own `%23` does not pass for a # that was escaped twice. */
function encode(text: string): string {
  return `${new URLSearchParams({ '': text })}`.slice(1).replace(/%25(\d)/g, '%25%3$1');
}

/** The fragment with as many escapes undone as it takes to show a game's fields. If none would, it is the page's. */
function unescaped(fragment: string): string {
  let text = fragment;
  for (let undone = 0; undone <= MOST_EXTRA_ESCAPES; undone++) {
    if (FIRST_GAME.test(text) && !ESCAPED_DETAIL.test(text.slice(text.lastIndexOf('&') + 1))) return text;
    text = text.replace(/%[2-7][\da-f]/gi, (escape) => decodeURIComponent(escape));
  }
  return fragment;
}

function fieldAsWritten(written: string): Field {
  const name = /^[^=]*(?==)/.exec(written)?.[0].toLowerCase() ?? '';
  return { name, written, isOurs: OUR_NAME.test(name) };
}

/** The page's route with its own parameters, and then the fields that may be a game's. */
export function divideFragment(fragment: string): { route: string; fields: Field[] } {
  const text = unescaped(fragment.replace(/^#/, ''));
  const game = FIRST_GAME.exec(text);
  const front = game ? text.slice(0, game.index) : text;
  // A fragment of nothing but fields has no route, and there the game's may stand in any order.
  const routed = !/^[\w-]+=[^?]*$/.test(front);
  const query = routed ? text.slice(front.length + (game?.[0].length ?? 0)) : text;
  return { route: routed ? front : '', fields: query.split(BETWEEN_FIELDS).filter(Boolean).map(fieldAsWritten) };
}

export function fieldOf(name: string, value: string): Field {
  return fieldAsWritten(`${name}=${encode(value)}`);
}

export function valueOf({ name, written }: Field): string {
  const escaped = written.slice(name.length + 1);
  // Some messengers escape each % again, and leave all else.
  const twiceDecoded = decode(escaped.replaceAll('%25', '%'));
  return encodeURI(encode(twiceDecoded)) === escaped ? twiceDecoded : decode(escaped);
}

/** Whether a mark at the end of a text closes something that the text has not opened. */
function endsInStrayMark(text: string): boolean {
  const count = (mark: string): number => text.split(mark).length - 1;
  const mark = text.slice(-1);
  return mark === '"' ? count(mark) % 2 === 1 : mark in OPENERS && count(mark) > count(OPENERS[mark]);
}

/** The value of the field that ends a link, less the marks that the sentence around it has lent it. */
export function lastValueOf(field: Field): string {
  const value = valueOf(field);
  const isSeed = GAME_NAMES.some((game) => game === field.name);
  const bare = (text: string): string => text.replace(new RegExp(`[^\\p{L}\\p{N}]{1,${MOST_MARKS}}$`, 'u'), '');
  const [head] = value.split(SENTENCE_GOES_ON);
  if (!isSeed) return bare(head);
  const date = [value, head].map(bare).find((text) => isDay(dealNumberOf(readSeed(text).value ?? '').stem));
  if (date) return date;

  // A text may have marks of its own: those that are escaped, a question mark, and a bracket that it has opened.
  let { written } = field;
  for (let dropped = 0; dropped < MOST_MARKS; dropped++) {
    const mark = LAST_MARK.exec(written);
    if (!mark || (mark.groups?.paired && !endsInStrayMark(valueOf({ ...field, written })))) break;
    written = written.slice(0, mark.index);
  }
  return valueOf({ ...field, written });
}
