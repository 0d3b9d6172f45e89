import type { SolitaireRefusal } from '../solitaire/rules.js';
import type { WordRefusal } from '../word-golf/rules.js';

/** Thrown for a move or word that the rules refuse. A malformed deal or hole throws a TypeError. */
export class RuleError extends Error {
  override name = 'RuleError';
  /** Where several rules are broken, any one of them. */
  code: SolitaireRefusal | WordRefusal;
  /** The position of the refused move or word in its list. */
  index: number;

  constructor(code: SolitaireRefusal | WordRefusal, index: number, played: string) {
    super(`${played} at index ${index} is refused: ${code}.`);
    this.code = code;
    this.index = index;
  }
}
