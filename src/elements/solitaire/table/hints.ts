import type { Search } from '../../../engine/search.js';
import { hint } from '../../../engine/solitaire/hint.js';
import { type Move, topOf } from '../../../engine/solitaire/rules.js';
import { solve } from '../../../engine/solitaire/solver.js';
import type { Texts } from '../../../locales/texts.js';
import type { Position } from '../../../play/solitaire/game.js';
import { nameOf } from './wording.js';

export interface Hint {
  move: Move;
  /** The fewest cards that can still be left. */
  best: number;
}

export function* findHint(position: Position): Search<Hint> {
  const move = (yield* hint(position)) ?? 'stock';
  return { move, best: (yield* solve(position)).cardsLeft };
}

export function hintInWords({ move, best }: Hint, position: Position, texts: Texts): string {
  const { say } = texts;
  const what =
    move === 'stock'
      ? say('hintStock')
      : say('hintCard', { card: nameOf(topOf(position.columns[move]), texts), column: move + 1 });
  return best ? `${what} ${say('hintNoWin', { count: best })}` : what;
}
