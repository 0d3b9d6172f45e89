// A link's fragment can name a whole puzzle: #golf-solitaire=2026-03-05&weekday=thursday&shuffle=random
// A page's own route and parameters stay in front of it: #/puzzles?tab=2&word-golf=2026-03-05&weekday=thursday
import type { Weekday } from '../engine/calendar.js';
import { digest } from '../engine/random.js';
import { readSeed, readTextSeed } from '../engine/seed.js';
import { type GameName, GAMES } from '../scorecard/games.js';
import { type Field, divideFragment, fieldOf, lastValueOf, valueOf } from './fragment.js';
import { type Problem, readSettings } from './settings.js';

export interface Link {
  /** Null if the link leaves the puzzle to the page, or its seed cannot be used. */
  seed: string | null;
  weekday: Weekday | null;
  random: boolean;
  /** Undefined for English, as in a puzzle's name. */
  words?: string;
  /** A challenge, not yet read. */
  beat: string | null;
  problems: Problem[];
  /** A short name for this game's part of the fragment, which is the same on every visit. */
  text: string;
}

export interface LinkTarget {
  seed: string | null;
  /** Give one with any text seed, whose own closing mark would otherwise end the link and pass for the sentence's. */
  weekday: Weekday | null;
  random: boolean;
  words?: string;
  beat?: string;
}

/** What a fragment says to this game, or null if it does not name it. Values are read as attributes are. */
export function readLink(fragment: string, game: GameName): Link | null {
  const { fields } = divideFragment(fragment);
  const start = fields.findIndex(({ name }) => name === game);
  if (start < 0) return null;
  // Where both games are named, each takes the fields that follow its own name before any others.
  const ordered = [...fields.slice(start), ...fields.slice(0, start)];
  const valueNamed = (name: string): string | null => {
    const field = ordered.find((each) => each.name === name);
    if (!field) return null;
    return field === fields.at(-1) ? lastValueOf(field) : valueOf(field);
  };
  const given = {
    seed: valueNamed(game),
    weekday: valueNamed('weekday'),
    shuffle: game === 'golf-solitaire' ? valueNamed('shuffle') : null,
    words: (GAMES[game].hasWords && valueNamed('words')) || undefined,
  };
  const { seed, weekday, random, words, problems } = readSettings(given);
  const beat = valueNamed('beat');
  const asText = seed && valueNamed('literal') === 'seed' ? readTextSeed(given.seed).value : null;
  return {
    seed: asText ?? seed,
    weekday,
    random,
    ...(words && { words }),
    beat,
    problems,
    text: digest(JSON.stringify([given, beat])),
  };
}

function fieldsFor(game: GameName, { seed, weekday, random, words, beat }: LinkTarget): Field[] {
  // A scorecard may hold a game under a text that reads as a date. Its link must not open the date's puzzle.
  const literal = seed && readSeed(seed).value !== seed && 'seed';
  const others = Object.entries({ words, weekday, shuffle: random && 'random', literal, beat });
  return [fieldOf(game, seed ?? ''), ...others.flatMap(([name, value]) => (value ? fieldOf(name, value) : []))];
}

/** The address to share: `address`, naming the puzzle if one is given, and never one that it named before. */
export function linkTo(address: string, game: GameName, target: LinkTarget | null): string {
  const [page] = address.split('#', 1);
  const { route, fields } = divideFragment(address.slice(page.length));
  const kept = [...fields.filter(({ isOurs }) => !isOurs), ...(target ? fieldsFor(game, target) : [])];
  const query = kept.map(({ written }) => written).join('&');
  const fragment = [route, query].filter(Boolean).join(route.includes('?') ? '&' : '?');
  return fragment ? `${page}#${fragment}` : page;
}
