import type { Search } from '../search.js';
import type { Lexicon } from './dictionary/lexicon.js';
import type { Hole } from './hole.js';
import { easiestRoute, pickRoute } from './route.js';
import { type Position, teeOff } from './rules.js';
import { Solver } from './solver.js';
import type { Wind } from './wind.js';

/** Whether everyday words, with the hole's own, can still finish the hole, or only rare ones, or none. */
export type Prospects = 'open' | 'rare-words' | 'dead-end';

/**
 * The best everyday route within the limits of par, and the shortest one of all where that takes fewer strokes. A
 * site's own route stands in place of both.
 */
export interface Routes {
  par: string[] | null;
  shortest: string[] | null;
  themed?: string[];
}

/** Needs only the course list, so it can be asked before the rare words have come. */
export function isOpen(position: Position): Search<boolean> {
  return new Solver(position, { list: 'everyday', themed: true }).canFinish(Infinity);
}

export function* prospects(position: Position): Search<Prospects> {
  if (yield* isOpen(position)) return 'open';
  return (yield* new Solver(position, { list: 'accepted' }).canFinish(Infinity)) ? 'rare-words' : 'dead-end';
}

export function* routesFor(hole: Hole, wind: Wind, lexicon: Lexicon): Search<Routes> {
  if (hole.route) return { par: null, shortest: null, themed: hole.route };
  const tee = teeOff(hole, wind, lexicon);
  const par = yield* pickRoute(new Solver(tee, { list: 'everyday', forPar: true }));
  const unlimited = new Solver(tee, { list: 'everyday' });
  // A par route has no penalty, so its words are its strokes.
  const shorter = yield* unlimited.canFinish(par ? par.length - 1 : Infinity);
  return { par, shortest: shorter ? yield* pickRoute(unlimited) : null };
}

/**
 * A next word on a shortest everyday route, or null if only rare words can finish the hole. On a themed hole it is the
 * site's word, for as long as the player has kept to the site's route and no everyday route is shorter.
 */
export function* hintFor(position: Position, played: readonly string[]): Search<string | null> {
  const everyday = new Solver(position, { list: 'everyday' });
  const { route = [] } = position.layout;
  const left = route.length - played.length;
  const onRoute = left > 0 && played.every((word, index) => word === route[index]);
  if (onRoute && !(yield* everyday.canFinish(left - 1))) return route[played.length];
  const found =
    (yield* easiestRoute(everyday)) ?? (yield* easiestRoute(new Solver(position, { list: 'everyday', themed: true })));
  return found?.[0] ?? null;
}
