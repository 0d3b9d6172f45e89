// A reader's ways of playing a page's games with real input, for the browser tests, the benchmark and the screenshots.
import type { ElementHandle, Frame, Keyboard, Page } from 'puppeteer-core';
import type { Move } from '../../src/headless.js';

type Place = Page | Frame;
type Pointing = 'click' | 'tap';

const keyboardOf = (page: Place): Keyboard => ('keyboard' in page ? page : page.page()).keyboard;

export const part = (game: string, name: string): string => `${game} >>> [part~="${name}"]`;

/** Waits for an element to show. A plain `waitForSelector` looks again only when something outside a shadow root changes. */
export async function waitToSee(page: Place, selector: string): Promise<ElementHandle> {
  return (await page.waitForSelector(selector, { visible: true })) as ElementHandle;
}

export function textOf(page: Place, game: string, name: string): Promise<string> {
  return page.$eval(part(game, name), (element) => element.textContent.replace(/\s+/g, ' ').trim());
}

export async function waitForText(page: Place, game: string, name: string, wanted: RegExp): Promise<void> {
  await page
    .waitForFunction(
      (game, name, source) => {
        const root = document.querySelector(game)?.shadowRoot;
        const element = [root, root?.querySelector('golf-scorecard')?.shadowRoot]
          .map((each) => each?.querySelector(`[part~="${name}"]`))
          .find(Boolean);
        return new RegExp(source).test(element?.textContent.replace(/\s+/g, ' ').trim() ?? '');
      },
      { polling: 20 },
      game,
      name,
      wanted.source,
    )
    .catch(async () => {
      throw new Error(`${name} shows "${await textOf(page, game, name).catch(() => '')}", not ${wanted}`);
    });
}

/** Waits until nothing in a game is moving. What moves is sent to its end. */
export async function settle(page: Place, game: string): Promise<void> {
  await page.waitForFunction(
    (game) => {
      const moving = document.querySelector(game)?.shadowRoot?.getAnimations() ?? [];
      for (const animation of moving) animation.finish();
      return moving.length === 0;
    },
    {},
    game,
  );
}

/** Gives other input, so that the next press is no second half of a double tap or Enter. */
export const newGesture = (page: Place): Promise<void> => keyboardOf(page).press('Shift');

/** Presses a game's button by its accessible name. */
export async function press(page: Place, game: string, name: string, how: Pointing = 'click'): Promise<void> {
  await settle(page, game);
  const button = await page.waitForSelector(`${game} ::-p-aria([name="${name}"][role="button"])`);
  await newGesture(page);
  await button?.[how]();
}

/** The button of a solitaire column's uncovered card, or of the stock. */
export async function buttonFor(page: Place, move: Move, game = 'golf-solitaire'): Promise<ElementHandle> {
  const places = await page.$$(move === 'stock' ? part(game, 'stock') : `${part(game, 'column')} button`);
  return places[move === 'stock' ? 0 : move];
}

export const keyFor = (move: Move): string => (move === 'stock' ? 's' : `${move + 1}`);

/** Plays solitaire moves. Keys need the focus in the game. */
export async function playMoves(
  page: Place,
  moves: Move[],
  how: Pointing | 'keys' = 'click',
  game = 'golf-solitaire',
): Promise<void> {
  for (const move of moves) {
    if (how === 'keys') await keyboardOf(page).type(keyFor(move));
    else await (await buttonFor(page, move, game))[how]();
  }
}

/** Throws away the stock, plays whatever then fits, and waits for the game to review the loss. */
export async function loseGame(page: Place): Promise<void> {
  await playMoves(page, Array<Move>(16).fill('stock'), 'keys');
  for (let run = 0; run < 10; run++) await playMoves(page, [0, 1, 2, 3, 4, 5, 6], 'keys');
  await waitForText(page, 'golf-solitaire', 'result', /Go back/);
}

/** Types words, and plays each with Enter or with Play. */
export async function playWords(
  page: Place,
  words: string[],
  how: Pointing | 'keys' = 'keys',
  game = 'word-golf',
): Promise<void> {
  for (const word of words) {
    await page.type(part(game, 'input'), word.toLowerCase());
    if (how === 'keys') await keyboardOf(page).press('Enter');
    else await press(page, game, 'Play', how);
  }
}

/** Plays a list of words on each hole in turn. */
export async function playRound(
  page: Place,
  routes: string[][],
  how: Pointing | 'keys' = 'keys',
  game = 'word-golf',
): Promise<void> {
  for (const [i, words] of routes.entries()) {
    await newGesture(page);
    if (i > 0) await (how === 'keys' ? keyboardOf(page).press('Enter') : press(page, game, 'Next hole', how));
    await playWords(page, words, how, game);
  }
}
