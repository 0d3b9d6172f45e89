import type { Address } from '../../play/programme.js';

/** How a scorecard leads to a puzzle: by a link, or else through the game that it stands in. It may have neither. */
export interface Ways {
  href?(address: Address): string;
  /** Null is the puzzle on screen. */
  open?(address: Address | null): void;
  /** The key of the puzzle on screen. */
  onScreen?: string;
}
