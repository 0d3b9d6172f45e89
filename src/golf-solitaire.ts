import { define } from './elements/shell/define.js';
import { GolfSolitaire } from './elements/solitaire/golf-solitaire.js';
// A game's panel is a scorecard, and its result may hold a tile.
import './golf-scorecard.js';

define('golf-solitaire', GolfSolitaire);

export { GolfSolitaire };
export type { GameError, GameInfo } from './elements/shell/events.js';
export type { SolitaireResult } from './elements/solitaire/result/result.js';
export type * from './engine/headless/types.js';
