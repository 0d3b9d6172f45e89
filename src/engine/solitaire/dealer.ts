import type { Weekday } from '../calendar.js';
import { seededRandom, shuffled } from '../random.js';
import type { Search } from '../search.js';
import { type Deal, type Shuffle, DECK, dealOut } from './cards.js';
import { layOut } from './rules.js';
import { eagerWin } from './solver.js';

export function* dealFor(seed: string, weekday: Weekday, shuffle: Shuffle): Search<Deal> {
  const random = seededRandom(`solitaire ${shuffle === 'random' ? shuffle : weekday} ${seed}`);
  for (;;) {
    const deal = dealOut(shuffled(DECK, random));
    if (shuffle === 'random' || (yield* eagerWin(layOut(deal)))) return deal;
  }
}
