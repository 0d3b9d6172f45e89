import type { Reading } from '../reading.js';
import type { Search } from '../search.js';
import type { Lexicon } from './dictionary/lexicon.js';
import type { Course, CourseInput, Hole, Layout } from './hole.js';
import { routeStrokes, withoutWords } from './read-course.js';
import { teeOff } from './rules.js';
import { Solver } from './solver.js';
import type { Wind } from './wind.js';

/** Trusts each par that a site's course gives, and works out those that it leaves out. */
export function* withPars({ wind, holes: inputs }: CourseInput, lexicon: Lexicon): Search<Reading<Course>> {
  const holes: Hole[] = [];
  for (const { par: given, ...layout } of inputs) {
    const par = given ?? (yield* parOf(layout, wind, lexicon));
    if (par === null) return { problem: { code: 'no-par', hole: holes.length + 1, place: 'par' } };
    holes.push({ par, ...layout });
    yield;
  }
  return { value: { wind, holes } };
}

/** A hole's own words count only where everyday ones give no par, so adding one never changes a par. */
function* parOf(layout: Layout, wind: Wind, lexicon: Lexicon): Search<number | null> {
  const par = yield* new Solver(teeOff(withoutWords(layout), wind, lexicon), {
    list: 'course',
    forPar: true,
  }).fewestStrokes();
  return par === Infinity ? routeStrokes(layout, wind, lexicon) : par;
}
