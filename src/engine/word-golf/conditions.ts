import { type Weekday, DAY_MS, isDay } from '../calendar.js';
import { type Random, shuffled } from '../random.js';
import type { Wind } from './wind.js';

const FEATURES = ['bunker', 'water', 'dogleg', 'break'] as const;
export type Feature = (typeof FEATURES)[number];

/** What a hole is to be like, before it has slots or letters. */
export interface Brief {
  par: number;
  features: Feature[];
}

/** How many features a round has, and the winds from which its own is drawn. */
const WEEK: Record<Weekday, { features: number; winds: Wind[] }> = {
  monday: { features: 1, winds: ['calm'] },
  tuesday: { features: 2, winds: ['calm', 'calm', 'calm', 'headwind'] },
  wednesday: { features: 3, winds: ['calm', 'headwind', 'tailwind'] },
  thursday: { features: 4, winds: ['calm', 'headwind', 'tailwind', 'crosswind'] },
  friday: { features: 5, winds: ['calm', 'headwind', 'tailwind', 'tailwind', 'crosswind', 'crosswind'] },
  saturday: { features: 6, winds: ['headwind', 'tailwind', 'crosswind'] },
  sunday: { features: 7, winds: ['headwind', 'tailwind', 'crosswind', 'crosswind'] },
};

const WEEKS_BETWEEN_SWIRLS = 5;
/** A swirling wind leaves so few words that it takes the place of two features. */
const SWIRLING_FEATURES = 4;

/** A round's wind, and its three holes in the order of play. */
export function drawConditions(seed: string, weekday: Weekday, random: Random): { wind: Wind; briefs: Brief[] } {
  const { features, winds } = WEEK[weekday];
  // Dates take turns, since chance alone would give some years hardly a swirling day, and others too many.
  const week = isDay(seed) ? Math.floor(Date.parse(seed) / DAY_MS / 7) : random(WEEKS_BETWEEN_SWIRLS);
  const swirling = weekday === 'saturday' && week % WEEKS_BETWEEN_SWIRLS === 0;
  const wind = swirling ? 'swirling' : winds[random(winds.length)];

  // Features are dealt like cards, so every kind shows before any shows twice, and no hole gets one kind twice.
  // The par 3 is dealt to last, having the least room.
  const briefs: Brief[] = [...shuffled([4, 5], random), 3].map((par) => ({ par, features: [] }));
  const kinds = shuffled(FEATURES, random);
  for (let dealt = 0; dealt < (swirling ? SWIRLING_FEATURES : features); dealt++) {
    briefs[dealt % briefs.length].features.push(kinds[dealt % kinds.length]);
  }
  return { wind, briefs: shuffled(briefs, random) };
}
