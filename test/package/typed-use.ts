// What a site's TypeScript may write. installed.test.js compiles it against the installed package.
import { type Deal, GolfSolitaire, WordGolf, type WordGolfResult } from 'golf-games';
import type { GolfTile } from 'golf-games/golf-scorecard';
import 'golf-games/lazy';
import 'golf-games/locales/es.js';
import spanish from 'golf-games/words/es';
import { RuleError, solitaire, wordGolf } from 'golf-games/headless';

const deal: Deal = solitaire.deal({ seed: 'a', weekday: 5 });
const cards: GolfSolitaire = document.createElement('golf-solitaire');
const words: WordGolf = document.createElement('word-golf');
cards.deal = deal;
words.course = wordGolf.course({ seed: 'a' });

export const result: WordGolfResult | null = words.result;
export const tile: GolfTile = document.createElement('golf-tile');
export const inSpanish = wordGolf.withWords(spanish).course({ seed: 'a' });
export const index = (error: unknown): number => (error instanceof RuleError ? error.index : -1);

words.addEventListener('hole-over', ({ detail }) => detail.words.join());
document.addEventListener('game-over', ({ detail }) =>
  detail.game === 'word-golf' ? detail.strokes : detail.cardsLeft,
);
// @ts-expect-error A round has no cards, so the game must be asked first.
document.addEventListener('game-over', ({ detail }) => detail.cardsLeft);
// @ts-expect-error There are seven columns.
solitaire.replay(deal, [7]);
