// What passes between a game and the scorecards and tiles inside it. They may come from different scripts, so it is
// all plain data under plain names.
import { createContext } from '@lit/context';
import type { Day } from '../../engine/calendar.js';
import type { Address, Digested } from '../../play/programme.js';
import type { Replacement } from '../../play/schedule.js';
import type { Settings } from '../../play/settings.js';
import type { GameName } from '../../scorecard/games.js';

export interface GameContext {
  game: GameName;
  /** The game's `timezone` and `labels`, as far as they can be read. */
  timezone: string | null;
  labels: Record<string, unknown>;
  settings: Settings & { zone: null };
  own: Digested | null;
  schedule: [Day, Replacement<Digested>][];
  /** The key of the puzzle on screen. */
  onScreen: string;
  /** The locked day that the reader has asked for. */
  locked: Day | null;
  shareLink: string | null;
}

/** Undefined until the game has read its attributes. */
export const gameContext = createContext<GameContext | undefined, string>('golf-games:game');

/** True around games that are only being tried, as in the desk. Those cannot export, import or delete real scores. */
export const trialContext = createContext<boolean, string>('golf-games:trial');

/** What goes up to the game. */
export interface ScorecardEvents {
  /** Open this puzzle. Null is the one on screen. */
  'golf-games:open': Address | null;
  'golf-games:week-shared': null;
}

export function tellGame<Type extends keyof ScorecardEvents>(
  element: Element,
  type: Type,
  detail: ScorecardEvents[Type],
): void {
  element.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
}

/** Hears such an event, and keeps it from the page. */
export function hearScorecard<Type extends keyof ScorecardEvents>(
  game: Element,
  type: Type,
  answer: (detail: ScorecardEvents[Type]) => void,
): void {
  game.addEventListener(type, (event) => {
    event.stopPropagation();
    answer((event as CustomEvent).detail);
  });
}
