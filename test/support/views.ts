// Plays each game through every view that it has, for the screenshots and the checks of layout and accessibility.
import type { Page } from 'puppeteer-core';
import { runToEnd } from '../../src/engine/search.js';
import { routesFor } from '../../src/engine/word-golf/advice.js';
import { ENGLISH_WORDS } from '../../src/engine/word-golf/dictionary/english.js';
import { type Move, solitaire, wordGolf } from '../../src/headless.js';
import { loseGame, newGesture, playMoves, playWords, press, settle, waitForText, waitToSee } from './reader.js';

/** A Sunday, so every hazard shows. */
export const SEED = '2026-03-08';

export const winningMoves = (seed: string): Move[] => solitaire.solve(solitaire.deal({ seed })).moves;

async function* panels(page: Page, game: string): AsyncGenerator<string> {
  await press(page, game, 'Scorecard');
  await waitForText(page, game, 'scorecard', /\w/);
  yield 'scorecard';
  await press(page, game, 'Delete my scores');
  yield 'delete';
  await press(page, game, 'Close');
  await press(page, game, 'How to play');
  await waitToSee(page, `${game} >>> .practice`);
  yield 'help';
}

async function* solitaireViews(page: Page): AsyncGenerator<string> {
  const game = 'golf-solitaire';
  const moves = winningMoves(SEED);
  yield 'deal';
  await playMoves(page, moves.slice(0, 9));
  await press(page, game, 'Hint');
  await waitForText(page, game, 'message', /^Hint/);
  yield 'hint';
  await loseGame(page);
  yield 'loss';
  await press(page, game, 'Review');
  await waitForText(page, game, 'message', /went at move/);
  await newGesture(page);
  yield 'review';
  await page.keyboard.press('Enter');
  yield 'moment';
  await page.keyboard.press('Escape');
  await page.keyboard.type('u'.repeat(51));
  await playMoves(page, moves, 'keys');
  yield 'win';
  await press(page, game, 'New game');
  await waitForText(page, game, 'cards-left', /35/);
  await playMoves(page, ['stock'], 'keys');
  yield* panels(page, game);
  await playMoves(page, [0, 1, 1, 'stock', 2, 0, 'stock', 2], 'keys');
  yield 'practised';
}

async function* wordGolfViews(page: Page): AsyncGenerator<string> {
  const game = 'word-golf';
  const { wind, holes } = wordGolf.course({ seed: SEED });
  const [first, , third] = holes.map((hole) => runToEnd(routesFor(hole, wind, ENGLISH_WORDS)).par ?? []);
  yield 'tee';
  await playWords(page, first.slice(0, 1));
  await page.keyboard.type(first[1]);
  yield 'typing';
  await page.keyboard.press('Enter');
  await playWords(page, first.slice(2, -1));
  yield 'green';
  await playWords(page, first.slice(-1));
  await waitForText(page, game, 'routes', /Shortest/);
  yield 'holed';
  await press(page, game, 'Next hole');
  await playWords(page, ['utt', 'wigs']);
  yield 'refusal';
  await press(page, game, 'Hint');
  await waitForText(page, game, 'message', /Hint|No words|rare/);
  yield 'hint';
  await press(page, game, 'Concede');
  yield 'concede';
  await press(page, game, 'Yes, concede');
  await press(page, game, 'Next hole');
  await playWords(page, third);
  await waitForText(page, game, 'routes', /Shortest/);
  yield 'result';
  await press(page, game, 'Review');
  await press(page, game, 'Next');
  await waitForText(page, game, 'review', /You played/);
  yield 'review';
  await press(page, game, 'Result');
  yield* panels(page, game);
  for (const word of ['tiger', 'roast', 'team']) await page.type(`${game} >>> .practice input`, `${word}\n`);
  yield 'practised';
}

export const GAMES = ['golf-solitaire', 'word-golf'] as const;

/** Stops at each view and gives its name. The page holds the game, with `SEED`, not yet begun. */
export async function* viewsOf(page: Page, game: (typeof GAMES)[number]): AsyncGenerator<string> {
  for await (const view of game === 'word-golf' ? wordGolfViews(page) : solitaireViews(page)) {
    await settle(page, game);
    yield view;
  }
}
