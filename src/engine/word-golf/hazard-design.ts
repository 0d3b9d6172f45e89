import type { Random } from '../random.js';
import type { Brief } from './conditions.js';
import type { Dogleg, Layout, Span } from './hole.js';
import { type WordLanguage, weighted } from './language.js';
import type { Wind } from './wind.js';

type Hazards = Pick<Layout, 'bunker' | 'water' | 'dogleg'>;
type Design = WordLanguage['design'];

/** How far a good everyday word carries. Bunker and water lie near its multiples, where balls come down. */
const CARRY = 6;

/** A word that must fit in a required letter and also find the green would too often not exist. */
const ROOM_AFTER_REQUIRED = 3;

/** Draws a brief's hazards onto the slots from 1 to `lastSlot`, again and again until none touches another. */
export function drawHazards(
  { par, features }: Brief,
  wind: Wind,
  lastSlot: number,
  random: Random,
  design: Design,
): Hazards {
  for (;;) {
    const hazards: Hazards = {};
    if (features.includes('bunker')) {
      const stroke = 1 + random(par - 2);
      const slot = CARRY * stroke - 1 + random(3);
      // In a tailwind every word moves the ball an odd number of slots.
      if (wind === 'tailwind' && (slot + stroke) % 2) continue;
      hazards.bunker = { slot, extra: random(4) + random(4) };
    }
    if (features.includes('water'))
      hazards.water = span(CARRY * (1 + random(par - 2)) - 2 + random(3), random(3) ? 2 : 3);
    if (features.includes('dogleg')) hazards.dogleg = drawDogleg(lastSlot, random, design);

    const { bunker, water, dogleg } = hazards;
    if (dogleg && 'required' in dogleg && dogleg.to > lastSlot - ROOM_AFTER_REQUIRED) continue;
    const spans = [bunker && span(bunker.slot, 1), water, dogleg].filter((each) => !!each);
    const apart = (a: Span): boolean => spans.every((b) => a === b || a.to + 1 < b.from || b.to + 1 < a.from);
    if (spans.every((each) => each.to <= lastSlot && apart(each))) return hazards;
  }
}

function drawDogleg(lastSlot: number, random: Random, design: Design): Dogleg {
  const draw = (choices: string[]): string => choices[random(choices.length)];
  const from = 1 + random(lastSlot);
  if (random(5) < 2) return { ...span(from, 3 + random(2)), required: draw(weighted(design.required)) };
  const banned = draw(weighted(design.banned));
  // A string is met less often than a letter, so its zone is wider.
  return { ...span(from, (banned.length > 1 ? 7 : 4) + random(2)), banned };
}

function span(from: number, width: number): Span {
  return { from, to: from + width - 1 };
}
