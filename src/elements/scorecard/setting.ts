// What a scorecard or a tile goes by: its own attributes, and where it has none, those of the game that it stands in.
import { type Reading, readChoice, readText, refusal, unwrap } from '../../engine/reading.js';
import { isAbsent } from '../../engine/values.js';
import { checkTexts } from '../../locales/check.js';
import { SHARED_TEXTS, type Table } from '../../locales/english.js';
import type { Listing } from '../../play/programme.js';
import { type Problem, readAddress, readSettings } from '../../play/settings.js';
import { type GameName, GAMES, GAME_NAMES } from '../../scorecard/games.js';
import type { GameContext } from './context.js';
import type { Around } from './game-around.js';

const VIEWS = ['scorecard', 'archive'] as const;

export type ScoresAttributes = Partial<
  Record<'game' | 'words' | 'timezone' | 'storage' | 'theme' | 'since' | 'archive' | 'href' | 'view', unknown>
>;

export interface Setting {
  /** False if the element has been told of no game that we have. */
  known: boolean;
  listing: Listing;
  view: (typeof VIEWS)[number];
  href: string | null;
  shareLink: string | null;
  /** That of the game around the element, if it is the same game in the same words. */
  context?: GameContext;
  /** The labels of the game around it that are meant for this one too. */
  labels?: Table;
  problems: Problem[];
}

/** Any address that a link may have, short of one that runs a script or leaves the web. */
function readHref(text: string): Reading<string> {
  const href = unwrap(text);
  try {
    if (['http:', 'https:', location.protocol].includes(new URL(href, document.baseURI).protocol))
      return { value: href };
  } catch {
    // Not an address at all.
  }
  return refusal('not-an-address', text);
}

/** Of another game's labels, only the texts that both games share are for this one, and its own section. */
function labelsFor(game: GameName, { labels, game: labelled }: GameContext): Table {
  const isMeant = ([key]: [string, unknown]): boolean =>
    game === labelled || key === game || Object.hasOwn(SHARED_TEXTS, key);
  return checkTexts(Object.fromEntries(Object.entries(labels).filter(isMeant)), game).texts;
}

export function readSetting(attributes: ScoresAttributes, { name: around, provided }: Around): Setting {
  const problems: Problem[] = [];
  const read = <Value>(source: string, given: unknown, reader: (text: string) => Reading<Value>): Value | null => {
    const text = readText(given);
    const { value, problem } = text.problem ? text : reader(text.value);
    if (problem) problems.push({ source, fault: problem });
    return value ?? null;
  };
  const orElse = (own: unknown, other: unknown): unknown => (isAbsent(own) ? other : own);

  const named = read('game', orElse(attributes.game, around ?? ''), (text) => readChoice(text, GAME_NAMES));
  const game = named ?? GAME_NAMES[0];
  const sameGame = provided?.game === game ? provided : undefined;
  const language = readSettings({
    words: GAMES[game].hasWords ? orElse(attributes.words, sameGame?.settings.words) : null,
  });
  // A game must not play English in another language's place. Here nothing is played, and a bad value is the default.
  const words = language.problems.length > 0 ? sameGame?.settings.words : language.words;
  const context = sameGame?.settings.words === words ? sameGame : undefined;
  // A game that has yet to speak may be waiting for consent.
  const consent = !around || provided?.settings.storage ? 'on' : 'off';
  const own = readSettings({
    timezone: orElse(attributes.timezone, provided?.timezone),
    theme: orElse(attributes.theme, provided?.settings.theme),
    since: orElse(attributes.since, context?.settings.since),
    archive: orElse(attributes.archive, context?.settings.archive),
    storage: attributes.storage ?? consent,
  });
  const { zone, theme, since, archive, storage } = own;
  const href = isAbsent(attributes.href) ? null : read('href', attributes.href, readHref);
  const view = read('view', orElse(attributes.view, VIEWS[0]), (text) => readChoice(text, VIEWS));
  return {
    known: !!named,
    listing: {
      game,
      settings: { ...own, ...context?.settings, zone, theme, since, archive, storage, words },
      own: context?.own ?? null,
      schedule: new Map(context?.schedule),
    },
    view: view ?? VIEWS[0],
    href,
    shareLink: href ? (readAddress(new URL(href, document.baseURI).href).value ?? null) : (context?.shareLink ?? null),
    context,
    labels: provided && labelsFor(game, provided),
    problems: [...problems, ...language.problems, ...own.problems],
  };
}
