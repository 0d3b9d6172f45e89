import type { Search } from '../search.js';
import type { Hole } from './hole.js';
import { pickRoute } from './route.js';
import { type Position, teeOff } from './rules.js';
import { spotOf } from './shots.js';
import { Chart } from './solver.js';
import type { Wind } from './wind.js';

/** Whether everyday words can still finish the hole, or only rare ones, or none. */
export function* prospects(position: Position): Search<'open' | 'rare-words' | 'dead-end'> {
  const ball = spotOf(position);
  if ((yield* Chart.of(position, { list: 'everyday' })).strokesFrom(ball) < Infinity) return 'open';
  return (yield* Chart.of(position, { list: 'accepted' })).strokesFrom(ball) < Infinity ? 'rare-words' : 'dead-end';
}

/** The best everyday route within the limits of par, and the shortest one of all where that takes fewer strokes. */
export function* routesFor(hole: Hole, wind: Wind): Search<{ par: string[] | null; shortest: string[] | null }> {
  const position = teeOff(hole, wind);
  const tee = spotOf(position);
  const limited = yield* Chart.of(position, { list: 'everyday', forPar: true });
  const free = yield* Chart.of(position, { list: 'everyday' });
  return {
    par: yield* pickRoute(limited, position),
    shortest: free.strokesFrom(tee) < limited.strokesFrom(tee) ? yield* pickRoute(free, position) : null,
  };
}
