import { shownSeed } from '../../engine/seed.js';
import { dealNumberOf } from '../../engine/sequence.js';
import type { Texts } from '../../locales/texts.js';
import { type Billing, partsOf } from './dateline.js';

/** A puzzle's name in a list or a shared text. */
export function puzzleLabel(billing: Billing, texts: Texts): string {
  const { seed } = billing.name;
  const undated = seed === null ? texts.say('ownPuzzle') : shownSeed(dealNumberOf(seed).stem);
  return partsOf(billing, texts, undated).join(' · ');
}
