import { GolfScorecard } from './elements/scorecard/golf-scorecard.js';
import { GolfTile } from './elements/scorecard/golf-tile.js';
import { define } from './elements/shell/define.js';

define('golf-scorecard', GolfScorecard);
define('golf-tile', GolfTile);

export { GolfScorecard, GolfTile };
