export { scorecard } from './scorecard/api.js';
export type { ScorecardFile } from './scorecard/export-file.js';
export type { GameName as Game } from './scorecard/games.js';
export type { Exchange } from './scorecard/sync.js';
