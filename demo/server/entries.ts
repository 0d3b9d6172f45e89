// Readers' entries. No score that is sent is believed: the server makes the puzzle itself, and replays the moves.
import { type Course, type Move, RuleError, solitaire, wordGolf } from '../../src/headless.js'; // In your project: 'golf-games/headless'
import type { Account } from './accounts.js';
import { type Puzzle, daysFromNow } from './calendar.js';
import { Refusal } from './http.js';

/** What a page sends of the `detail` of `game-over`. */
interface Entry {
  moves: Move[];
  holes: { conceded: boolean; words: string[] }[];
}

/** How a puzzle has gone: for a game's `field`, and the reader's own counted score. */
export interface Standing {
  field: Record<number, number>;
  score: number | null;
}

const OVER_PAR_IF_CONCEDED = 5;

/** Each reader's first score, by puzzle. */
const scores = new Map<string, Map<Account, number>>();
const keyOf = ({ game, seed }: Puzzle): string => `${game} ${seed}`;

function cardsLeft({ seed, weekday }: Puzzle, { moves }: Entry): number | null {
  const table = solitaire.replay(solitaire.deal({ seed, weekday }), moves);
  return table.over ? table.cardsLeft : null;
}

export function courseOf({ seed, weekday }: Puzzle): Course {
  return wordGolf.course({ seed, weekday });
}

function strokes(puzzle: Puzzle, entry: Entry): number | null {
  const { wind, holes } = courseOf(puzzle);
  let total = 0;
  for (const [i, hole] of holes.entries()) {
    const { conceded, words } = entry.holes[i];
    const ball = wordGolf.replay(hole, wind, conceded ? [] : words);
    if (!conceded && ball.lie !== 'holed') return null;
    total += conceded ? hole.par + OVER_PAR_IF_CONCEDED : ball.strokes;
  }
  return total;
}

/** The true score, or null unless the entry finishes the puzzle by the rules. */
function replay(puzzle: Puzzle, entry: Entry): number | null {
  try {
    return puzzle.game === 'word-golf' ? strokes(puzzle, entry) : cardsLeft(puzzle, entry);
  } catch (error) {
    if (error instanceof RuleError || error instanceof TypeError) return null;
    throw error;
  }
}

/** Counts a reader's first entry. A later one changes nothing. */
export function enter(puzzle: Puzzle, account: Account, entry: unknown): void {
  const entered = scores.get(keyOf(puzzle)) ?? new Map<Account, number>();
  if (entered.has(account)) return;
  if (puzzle.closes && puzzle.closes < daysFromNow(0)) throw new Refusal(409, 'This contest has closed.');
  const score = replay(puzzle, entry as Entry);
  if (score === null) throw new Refusal(400, 'These moves do not finish the puzzle.');
  scores.set(keyOf(puzzle), entered.set(account, score));
}

export function standingOf(puzzle: Puzzle, account?: Account): Standing {
  const entered = scores.get(keyOf(puzzle));
  const field: Standing['field'] = {};
  for (const score of entered?.values() ?? []) field[score] = (field[score] ?? 0) + 1;
  return { field, score: (account && entered?.get(account)) ?? null };
}
