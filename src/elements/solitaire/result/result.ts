// A finished game, as an event's detail, as shared lines and as the sentences of its result.
import { type Deal, KING, type Shuffle, rankOf } from '../../../engine/solitaire/cards.js';
import { type Move, cardsLeft, topOf } from '../../../engine/solitaire/rules.js';
import type { Texts } from '../../../locales/texts.js';
import type { Result } from '../../../play/events.js';
import type { Finished, Telling } from '../../shell/result/result.js';
import { clock } from '../../ui/clock.js';
import { type Position, type Solitaire, effortOf, runsIn } from '../../../play/solitaire/game.js';
import { GOOD_RUN } from '../table/table.js';
import { nameOf } from '../table/wording.js';

/** The `detail` of `game-over` from `<golf-solitaire>`. */
export interface SolitaireResult extends Result {
  game: 'golf-solitaire';
  shuffle: Shuffle | null;
  deal: Deal;
  moves: Move[];
  won: boolean;
  cardsLeft: number;
  /** What the pro left, who cannot see the order of the stock. */
  proCardsLeft: number;
  seconds: number;
  hints: number;
  undos: number;
}

export type Details = Omit<SolitaireResult, keyof Result> & { game: 'golf-solitaire' };

declare module '../../shell/events.js' {
  interface ResultsByGame {
    'golf-solitaire': SolitaireResult;
  }
}

/** A square for each waste card by the length of its run, which names no card and no column. */
function shareLines({ position, attempt, target }: Finished<Solitaire>, texts: Texts): string[] {
  const pro = target as number;
  const { say } = texts;
  const [count, runs] = [cardsLeft(position), runsIn(position.moves)];
  const { seconds, hints, undos } = effortOf(attempt);
  const squares = runs.map((run) => (run >= GOOD_RUN ? '🟨' : run > 0 ? '🟩' : '⬜'));
  const aids =
    hints + undos ? [say('shareHints', { count: hints }), say('shareUndos', { count: undos })] : [say('shareUnaided')];
  return [
    [squares.join('') + (count ? '' : '⛳')],
    [
      say(count ? 'shareLost' : 'shareWon', { count, time: clock(seconds) }),
      say(pro ? 'proLeft' : 'proWon', { count: pro }),
    ],
    [say('shareRun', { count: Math.max(...runs) }), ...aids],
  ].map((line) => line.join(' · '));
}

/** Why a game that was not won has ended. */
export function whyOver({ waste }: Position, texts: Texts): string {
  const key = rankOf(topOf(waste)) === KING ? 'endedOnKing' : 'endedStuck';
  return texts.say(key, { card: nameOf(topOf(waste), texts) });
}

export function againstPro(yours: number, count: number, texts: Texts): string {
  return texts.say(yours < count ? 'proBeaten' : count ? 'proLeft' : 'proWon', { count });
}

export const solitaireTelling: Telling<Solitaire, Details> = {
  detailsOf: ({ selection: { name }, puzzle, position, attempt, target }) => ({
    game: 'golf-solitaire',
    shuffle: name.seed === null ? null : name.random ? 'random' : 'winnable',
    deal: puzzle,
    moves: position.moves,
    won: cardsLeft(position) === 0,
    cardsLeft: cardsLeft(position),
    proCardsLeft: target as number,
    ...effortOf(attempt),
  }),
  storyOf: shareLines,
  helpInWords: ({ hints, takeBacks }, { say }) => [
    ...(hints ? [say('shareHints', { count: hints })] : []),
    ...(takeBacks ? [say('shareUndos', { count: takeBacks })] : []),
  ],
  isUnbeatable: ({ position }) => cardsLeft(position) === 0,
};
