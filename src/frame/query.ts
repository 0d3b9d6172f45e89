// Reads the frame's address. Anyone can write one, so each value becomes an attribute, a colour or nothing.
import { type Wording, explainFault, shown } from '../engine/faults.js';
import { type Reading, readChoice, readText, refusal, unwrap } from '../engine/reading.js';
import { isAbsent } from '../engine/values.js';
import { readLanguageTag } from '../locales/language-tag.js';
import { readSettings } from '../play/settings.js';
import { GAMES, GAME_NAMES, type GameName } from '../scorecard/games.js';

type Address = Pick<Location, 'search' | 'hash'>;

export interface Query {
  game: GameName;
  /** The game itself, or its tile or scorecard. */
  show: (typeof SHOWN)[number];
  lang: string | null;
  /** The file of the words that the game is to play in, from beside the frame. English needs none. */
  pack: string | null;
  /** The one origin that hears the game's events. */
  parent: string | null;
  /** By name, without `--golf-`. */
  colours: Map<string, string>;
  /** Every value by its name, for the game to take its attributes from. */
  values: Map<string, string>;
  errors: { source: string; message: string }[];
}

const SHOWN = ['game', 'tile', 'scorecard'] as const;

const COLOURS =
  'background surface text muted line accent on-accent alert highlight felt on-felt card card-black card-red card-back fairway green sand water flag'.split(
    ' ',
  );

const WORDING: Wording = {
  'not-an-origin': (fault) =>
    `${shown(fault)} is not one whole origin, so nothing is posted. Write it as https://example.com.`,
  'not-a-colour': (fault) => `${shown(fault)} is not a colour. Use one such as 8a1538, navy or rgb(138 21 56).`,
  'not-a-language': (fault) => `${shown(fault)} is not a language tag. Use one such as es or pt-BR.`,
};

function readOrigin(text: string): Reading<string> {
  const origin = unwrap(text);
  try {
    // No wildcard, path, user or list: `*` would hand a reader's results to any page that framed this one.
    if (/^https?:\/\/[^\s/\\?#@*%,;]+\/?$/iu.test(origin)) return { value: new URL(origin).origin };
  } catch {
    // Not a host after all.
  }
  return refusal('not-an-origin', text);
}

const COLOUR_FUNCTION = /^(?:rgba?|hsla?|hwb|(?:ok)?l(?:ab|ch)|color(?:-mix)?|light-dark)\($/i;

function readColour(text: string): Reading<string> {
  const value = unwrap(text).replace(/^[\da-f]{3,8}$/i, '#$&');
  // A browser passes anything that holds var() or its like, since it cannot yet know what that stands for.
  const functions = value.match(/[\w\\-]*\(/g) ?? [];
  const isPlain = functions.every((name) => COLOUR_FUNCTION.test(name));
  return isPlain && CSS.supports('color', value) && !/^(?:inherit|initial|unset|revert)/i.test(value)
    ? { value }
    : refusal('not-a-colour', text);
}

function readLanguage(text: string): Reading<string> {
  const locale = readLanguageTag(unwrap(text));
  return locale ? { value: locale.baseName } : refusal('not-a-language', text);
}

/** Where a value, or a colour within one, may begin. */
const BEFORE_COLOUR = /(?:[=(,+]|%20)$/;
const COLOUR_FIRST = /^#[\da-f]{3,8}(?:[&#?,)+%]|$)/i;
const LINK = new RegExp(`[#?&](?=(?:${GAME_NAMES.join('|')})(?:=|%3d))`, 'i');

/**
 * The # of a colour that was not escaped turns the rest of the query into a fragment. This gives it back to the query,
 * all but a link to a puzzle at its end.
 */
export function mended({ search, hash }: Address): Address {
  if (!BEFORE_COLOUR.test(search) || !COLOUR_FIRST.test(hash)) return { search, hash };
  const [rest] = hash.split(LINK, 1);
  const link = hash.slice(rest.length + 1);
  return { search: search + rest.replaceAll('#', '%23'), hash: link && `#${link}` };
}

function valuesOf(query: string): Map<string, string> {
  const values = new Map<string, string>();
  for (const [key, value] of new URLSearchParams(query)) {
    // A platform may have escaped the ampersands twice, and `storage=off` must not be lost by that.
    const name = key.toLowerCase().replace(/^(?:amp;)+/, '');
    // Two parents are no one origin, and are refused together.
    values.set(name, name === 'parent' && values.has(name) ? `${values.get(name)} ${value}` : value);
  }
  return values;
}

/** A bad value gives its default and an error. A name that means nothing here, such as a campaign's, is passed over. */
export function readQuery(query: string): Query {
  const values = valuesOf(query);
  const errors: Query['errors'] = [];
  const read = <Value>(source: string, reader: (text: string) => Reading<Value>): Value | null => {
    if (isAbsent(values.get(source))) return null;
    const text = readText(values.get(source));
    const { value, problem } = text.problem ? text : reader(text.value);
    if (problem) errors.push({ source, message: `${source}: ${explainFault(problem, WORDING)}` });
    return value ?? null;
  };
  const colours = new Map<string, string>();
  for (const name of COLOURS) {
    const colour = read(name, readColour);
    if (colour) colours.set(name, colour);
  }
  const game = read('game', (text) => readChoice(text, GAME_NAMES)) ?? 'golf-solitaire';
  const show = read('show', (text) => readChoice(text, SHOWN)) ?? 'game';
  // A code is letters alone, so it names no other file. The game itself reports a bad one, or a pack that does not come.
  const { words, problems } = readSettings({ words: values.get('words') });
  const needsPack = show === 'game' && GAMES[game].hasWords && words && problems.length === 0;
  return {
    game,
    show,
    pack: needsPack ? `words/${words}.js` : null,
    lang: read('lang', readLanguage),
    parent: read('parent', readOrigin),
    colours,
    values,
    errors,
  };
}
