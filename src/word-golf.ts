import './elements/word-golf/rare-english.js';
import { define } from './elements/shell/define.js';
import { WordGolf } from './elements/word-golf/word-golf.js';
// A game's panel is a scorecard, and its result may hold a tile.
import './golf-scorecard.js';

define('word-golf', WordGolf);

export { WordGolf };
export type { GameError, GameInfo } from './elements/shell/events.js';
export type { HoleOver, HoleResult, WordGolfResult } from './elements/word-golf/events.js';
export type * from './engine/headless/types.js';
