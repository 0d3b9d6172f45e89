// Texts from outside are checked once, here, against the English that they stand in for.
import type { Wording } from '../engine/faults.js';
import { type Fault, cutShort } from '../engine/reading.js';
import { isObject } from '../engine/values.js';
import { type GameName, GAME_NAMES } from '../scorecard/games.js';
import { type Table, type Text, englishOf } from './english.js';

const PLURAL_FORMS = ['zero', 'one', 'two', 'few', 'many', 'other'];
const MOST_REPORTS = 50;

export const TEXT_FAULTS: Wording = {
  'not-a-table': () => 'Use a table of texts, such as {"hint": "Clue"}.',
  'unknown-key': () => 'This game has no such text.',
  'not-a-text': () => 'Use a text that is not empty. One with {count} may be {"one": "…", "other": "…"}.',
  'long-text': ({ limit }) => `The text is too long. Use at most ${limit} characters.`,
  markup: () => 'Use plain text, with no markup.',
  'missing-blank': ({ given }) => `The text lacks the blank ${given}.`,
  'unknown-blank': ({ given }) => `The game does not fill the blank ${given}.`,
};

const blanksIn = (text: string): string[] => text.match(/\{.*?\}/g) ?? [];

function faultOf(given: unknown, english: Text): Fault | null {
  const model = typeof english === 'string' ? english : english.other;
  const wanted = blanksIn(model);
  const limit = 60 + 3 * model.length;
  const counted = isObject(given) && 'other' in given && wanted.includes('{count}');
  for (const [form, text] of Object.entries(counted ? given : { other: given })) {
    if (typeof text !== 'string' || !text.trim() || !PLURAL_FORMS.includes(form)) return { code: 'not-a-text' };
    if (text.length > limit) return { code: 'long-text', limit };
    if (/<[a-z/!]|&#?\w+;/iu.test(text)) return { code: 'markup' };
    const found = blanksIn(text);
    // "One card" needs no number.
    const missing = wanted.find((blank) => !found.includes(blank) && (blank !== '{count}' || form === 'other'));
    if (missing) return { code: 'missing-blank', given: missing };
    const unknown = found.find((blank) => !wanted.includes(blank));
    if (unknown) return { code: 'unknown-blank', given: cutShort(unknown) };
  }
  return null;
}

/** The sound texts for one game: the table's own, and over them those in its section for that game. */
export function checkTexts(given: unknown, game: GameName): { texts: Table; faults: Fault[] } {
  const english = englishOf(game);
  const texts: Table = {};
  const faults: Fault[] = [];
  const section = isObject(given) ? (given[game] ?? {}) : null;
  if (!isObject(given) || !isObject(section)) faults.push({ code: 'not-a-table' });
  for (const [key, text] of [given, section].filter(isObject).flatMap(Object.entries)) {
    if (GAME_NAMES.includes(key as GameName)) continue;
    const cause = Object.hasOwn(english, key) ? faultOf(text, english[key]) : { code: 'unknown-key' };
    if (cause) faults.push({ code: 'within', place: cutShort(key), cause });
    else texts[key] = isObject(text) ? ({ ...text } as Text) : text;
  }
  return { texts, faults: faults.slice(0, MOST_REPORTS) };
}
