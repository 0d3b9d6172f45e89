// What a newcomer does on each page, by keyboard alone.
import type { Page } from 'puppeteer-core';
import { type Move, after, fittingColumns, isOver, layOut } from '../../src/engine/solitaire/rules.js';
import { solitaire, wordGolf } from '../../src/headless.js';
import { keyFor } from '../../test/support/reader.js';
import type { Listener } from './listener.js';

const SEED = '2026-03-02';

export interface Visit {
  game: string;
  attributes?: string;
  /** What follows the page's address. */
  query?: string;
  play(orca: Listener, page: Page): Promise<void>;
}

/** Turns the whole stock and then plays whatever fits, which gives the review something to say. */
function losingMoves(): Move[] {
  const moves: Move[] = [];
  for (let table = layOut(solitaire.deal({ seed: SEED })); !isOver(table); table = after(table, moves.at(-1) as Move))
    moves.push(table.stock.length > 0 ? 'stock' : fittingColumns(table)[0]);
  return moves;
}

async function openScorecard(orca: Listener, page: Page): Promise<void> {
  await orca.reach(page, /^Scorecard/, 'shift+Tab');
  await orca.press('Return', 'Open the scorecard');
  for (let line = 0; line < 4; line++) await orca.press('Down', 'Read on');
  await orca.press('Escape', 'Close it');
}

async function playSolitaire(orca: Listener, page: Page): Promise<void> {
  const fitting = fittingColumns(layOut(solitaire.deal({ seed: SEED })));
  const unfit = ([0, 1, 2, 3, 4, 5, 6] as const).find((column) => !fitting.includes(column)) as Move;
  await orca.reach(page, /^Scorecard/);
  await orca.reach(page, /column 1/);
  await orca.reach(page, /^Stock/);
  await orca.press('Return', 'The first move');
  await orca.press('Return', 'A move that is worded much like it');
  await orca.listen('The timer runs');
  await orca.reach(page, /^Undo/);
  await orca.press('Return', 'Undo');
  await orca.press('Return', 'Undo');
  await orca.reach(page, /column 7/, 'shift+Tab');
  await orca.press('Left', 'An arrow');
  await orca.press(keyFor(unfit), 'A refusal');
  await orca.press(keyFor(unfit), 'The same again');
  await orca.press('h', 'Hint');
  await orca.press(keyFor(fitting[0]), 'Play a column');
  await orca.press('u', 'Undo');
  const keys = losingMoves().map(keyFor);
  await orca.skip(keys.slice(0, -1));
  await orca.press(keys[keys.length - 1], 'The last move');
  await orca.reach(page, /^Review/);
  await orca.press('Return', 'Open the review');
  await orca.press('Return', 'On to the next moment, or the summary');
  await orca.reach(page, /^Next move/, 'shift+Tab');
  await orca.press('Return', 'Next move');
  await orca.press('Escape', 'Close the review');
  await openScorecard(orca, page);
  await orca.reach(page, /^How to play/);
  await orca.press('Return', 'Open the practice');
  await orca.reach(page, /column 1/);
  await orca.press('Return', 'Play the 8');
  await orca.reach(page, /column 3/);
  await orca.press('Return', 'A refusal');
  await orca.press('Return', 'The same again');
  await orca.skip(['2', '2', 's', '3', '1', 's']);
  await orca.press('3', 'The last card');
  await orca.press('Return', 'Leave the practice');
}

async function playWordGolf(orca: Listener, page: Page): Promise<void> {
  const { wind, holes } = wordGolf.course({ seed: SEED });
  const [first, , last] = holes.map((hole) => wordGolf.solve(hole, wind) ?? []);
  const field = /^Word starting/;
  await orca.reach(page, field);
  await orca.enter(first[0], 'The first word');
  await orca.enter('zzz', 'A refusal');
  await orca.press('Return', 'The same again');
  await orca.skip(['BackSpace', 'BackSpace', 'BackSpace']);
  await orca.reach(page, /^Hint/);
  await orca.press('Return', 'Hint');
  await orca.press('Return', 'The rest of the hint');
  await orca.reach(page, /^Mulligan$/);
  await orca.press('Return', 'Mulligan');
  await orca.reach(page, field, 'shift+Tab');
  for (const word of first) await orca.enter(word);
  await orca.press('Return', 'Next hole');
  await orca.reach(page, /^Concede/);
  await orca.press('Return', 'Concede');
  await orca.reach(page, /^Yes/, 'shift+Tab');
  await orca.press('Return', 'Confirm');
  await orca.press('Return', 'Next hole');
  for (const word of last) await orca.enter(word);
  await orca.reach(page, /^Review/);
  await orca.press('Return', 'Open the review');
  await orca.press('Return', 'Next word');
  await orca.press('Escape', 'Close the review');
  await openScorecard(orca, page);
  await orca.reach(page, /^How to play/);
  await orca.press('Return', 'Open the practice');
  await orca.reach(page, field);
  for (const word of ['TIGER', 'ROAST', 'TEAM']) await orca.enter(word);
  await orca.press('Return', 'Leave the practice');
}

async function takeOffer(orca: Listener, page: Page): Promise<void> {
  await orca.reach(page, /^Open it/);
  await orca.press('Return', 'Take the offer');
  await orca.reach(page, /^Scorecard/, 'shift+Tab');
  await orca.press('Return', 'Open the scorecard');
  await orca.reach(page, /^Previous month/);
  await orca.press('Return', 'Turn the calendar');
  await orca.reach(page, /\b(1|2|3|4)\b/);
  await orca.press('Return', 'Open an old day');
}

export const VISITS: Record<string, Visit> = {
  solitaire: { game: 'golf-solitaire', attributes: `seed="${SEED}"`, play: playSolitaire },
  'word-golf': { game: 'word-golf', attributes: `seed="${SEED}"`, play: playWordGolf },
  offer: { game: 'golf-solitaire', query: `#golf-solitaire=${SEED}`, play: takeOffer },
};
