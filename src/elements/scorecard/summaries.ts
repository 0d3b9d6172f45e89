import type { Texts } from '../../locales/texts.js';
import { solitaireSummary } from './solitaire-summary.js';
import type { Summary } from './summary.js';
import { wordGolfSummary } from './word-golf-summary.js';

/** The summary of the game that `texts` speak for. */
export function summaryIn(texts: Texts): Summary {
  return texts.game === 'word-golf' ? wordGolfSummary(texts) : solitaireSummary(texts);
}
