// From the editor's choices to one description of an embed, which the preview and each kind of code are made from.
import { explainFault } from '../../engine/faults.js';
import { TEXT_FAULTS, checkTexts } from '../../locales/check.js';
import { readAddress, readSettings } from '../../play/settings.js';
import { type Game, otherGame, seriesOf, wordsAttribute } from '../games.js';
import { type Entries, OWN, attributesFor, puzzleOn, readDay, scheduleText } from '../schedule/entries.js';
import { type Choices, schemesOf } from './choices.js';
import { properties } from './colours.js';

export interface Embed {
  game: Game;
  tag: Game | 'golf-tile';
  attributes: Record<string, string>;
  /** The --golf-* properties, without the prefix. */
  look: [name: string, value: string][];
  /** What a locked day shows. */
  locked: { text: string; link: string } | null;
  /** The attributes of a tile in the result. */
  next: Record<string, string> | null;
  /** The origin that a frame posts its events to. */
  parent: string;
  /** By attribute, or else by the name of the choice. */
  problems: Record<string, string>;
}

export const HEIGHTS = { least: 320, usual: 600, most: 2000 };
export const TILE_SIZE = { width: 300, height: 226 };

const NOT_A_LINK = 'Use an address that starts with https:// or with a slash.';

function isLink(text: string): boolean {
  return text.startsWith('/') || !readAddress(text).problem;
}

function given(attributes: Record<string, string>): Record<string, string> {
  return Object.fromEntries(
    Object.entries(attributes).flatMap(([name, value]) => (value.trim() ? [[name, value.trim()]] : [])),
  );
}

function wordsFor({ words }: Choices, game: Game): { words?: string } {
  return game === 'word-golf' ? wordsAttribute(words) : {};
}

function labelsOf({ titles }: Choices, game: Game): string {
  return titles[game].trim() && JSON.stringify({ title: titles[game].trim() });
}

function puzzleAttributes(choices: Choices, entries: Entries): Record<string, string> {
  const { game, weekday, since, archive, timezone, seed, fixedWeekday, subtitle } = choices;
  const shuffle = game === 'golf-solitaire' && choices.shuffle === 'random' ? 'random' : '';
  if (choices.puzzle === 'daily') {
    return { weekday, shuffle, since, archive, timezone, subtitle, schedule: scheduleText(entries) };
  }
  const { closes } = choices;
  const contest = choices.contest && { closes, timezone };
  if (choices.puzzle === 'own') {
    const { value } = OWN[game].read(choices.own[game], choices.words);
    return { [OWN[game].field]: value ? JSON.stringify(value) : choices.own[game], subtitle, ...contest };
  }
  const day = readSettings({ seed }).seed ?? '';
  const series = seriesOf(game, choices.words);
  const { entry } = readDay(series, Object.hasOwn(entries, day) ? entries[day] : undefined);
  if (!entry) return { seed, weekday: fixedWeekday, shuffle, subtitle, ...contest };
  // A replaced day is written out, so that the embed needs no schedule and outlasts it. It then has no day of its own.
  const puzzle = puzzleOn(series, day, entry, { ...choices, weekday: fixedWeekday });
  return {
    ...attributesFor(puzzle, subtitle.trim() || entry.subtitle),
    ...(contest && { closes: closes || day, timezone }),
  };
}

function attributesOf(choices: Choices, entries: Entries): Record<string, string> {
  const { game, lang, since, timezone } = choices;
  // A frame cannot see the page around it, so it has to be told to follow the reader's device.
  const theme = choices.theme || (choices.form === 'iframe' && choices.bothSchemes ? 'auto' : '');
  const storage = choices.waitsForConsent ? 'off' : '';
  const labels = labelsOf(choices, game);
  const words = wordsFor(choices, game);
  if (choices.puzzle === 'tile') {
    return given({ game, href: choices.pages[game], lang, ...words, theme, storage, labels, since, timezone });
  }
  const assists = choices.contest ? 'off' : '';
  return given({
    lang,
    ...words,
    theme,
    assists,
    storage,
    'share-url': choices.shareUrl,
    labels,
    ...puzzleAttributes(choices, entries),
  });
}

/** Only HTML can put one element inside another. The tile takes its other settings from the game. */
function nextOf(choices: Choices): Embed['next'] {
  if (!choices.leadsOn || choices.puzzle === 'tile' || choices.form !== 'html') return null;
  const game = otherGame(choices.game);
  return given({
    slot: 'result',
    game,
    href: choices.pages[game],
    ...wordsFor(choices, game),
    labels: labelsOf(choices, game),
  });
}

function attributeProblems(
  { game, words, puzzle, own, titles }: Choices,
  attributes: Record<string, string>,
): Record<string, string> {
  const { field, read, explain } = OWN[game];
  const problems = Object.fromEntries(
    readSettings(attributes).problems.map(({ source, fault }) => [source, explain(fault)]),
  );
  if (puzzle === 'fixed' && !attributes.seed && !attributes[field]) problems.seed = 'Type a date, or any words.';
  const fault = puzzle === 'own' && read(own[game], words).problem;
  if (fault) problems.own = own[game].trim() ? explain(fault) : `Paste a ${field}.`;
  const [titleFault] = checkTexts({ title: titles[game] }, game).faults;
  if (attributes.labels && titleFault?.cause) problems.titles = explainFault(titleFault.cause, TEXT_FAULTS);
  return problems;
}

export function embedOf(choices: Choices, entries: Entries): Embed {
  const { game } = choices;
  const attributes = attributesOf(choices, entries);
  const look = properties(game, schemesOf(choices), choices.palettes);
  const isTile = choices.puzzle === 'tile';
  const embed: Embed = {
    game,
    tag: isTile ? 'golf-tile' : game,
    attributes,
    look,
    locked: null,
    next: nextOf(choices),
    parent: '',
    problems: attributeProblems(choices, attributes),
  };

  const tile = isTile ? attributes : embed.next;
  if (tile && !isLink(tile.href ?? '')) embed.problems.pages = `Give the page that the tile leads to. ${NOT_A_LINK}`;
  if (isTile) return embed;

  const height = Number(choices.height);
  if (height >= HEIGHTS.least && height <= HEIGHTS.most) look.push(['height', `${height}px`]);
  else if (choices.height) embed.problems.height = `Use a height from ${HEIGHTS.least} to ${HEIGHTS.most}.`;

  const [text, link] = [choices.lockedText.trim(), choices.lockedLink.trim()];
  if (attributes.archive && text) {
    embed.locked = { text, link: isLink(link) ? link : '' };
    if (link && !isLink(link)) embed.problems.lockedLink = NOT_A_LINK;
  }

  if (choices.form === 'iframe' && choices.parent.trim()) {
    const { value } = readAddress(choices.parent);
    if (value) embed.parent = new URL(value).origin;
    else embed.problems.parent = 'Use your site’s address, such as https://example.com.';
  }
  return embed;
}
