import type { ReactiveElement, TemplateResult } from 'lit';
import type { Texts } from '../../locales/texts.js';
import type { GameTypes } from '../../play/game.js';
import type { Address } from '../../play/programme.js';
import type { Session } from '../../play/session.js';
import type { KeyUse } from '../ui/keys.js';
import type { Message } from './message.js';

/** A game's element, as its views see it. None is drawn before there is a session. */
export interface Stage<Types extends GameTypes = GameTypes> {
  readonly element: ReactiveElement;
  readonly session: Session<Types>;
  readonly texts: Texts;
  /** Takes an action of the player's, and gives the position that it leads to, or null if it was not taken. */
  act(action: Types['action']): Types['position'] | null;
  /** Plays the puzzle again after the first `kept` of its actions: as unsaved practice, or in place of the game so far. */
  playAgain(practice: boolean, kept?: number): void;
  /** Puts a message on the game's line. It is worded anew for each drawing, so that it follows the language. */
  tell(message: () => Message): void;
  /** Opens a puzzle of the reader's choice, and closes any panel, or says why not. */
  open(address: Address): void;
  showPanel(name: PanelName): void;
  closePanel(): void;
}

/** What covers the game inside its box. Each opening makes a new one. */
export interface Panel {
  render(): TemplateResult;
  useOfKey?(event: KeyboardEvent): KeyUse;
  /** Lets go of whatever it holds. */
  close?(): void;
}

export type PanelName = 'scorecard' | 'archive' | 'help';
