import type { Reading } from '../reading.js';
import type { Search } from '../search.js';
import type { Course, CourseInput, Hole } from './hole.js';
import { teeOff } from './rules.js';
import { Solver } from './solver.js';

/** Trusts each par that a site's course gives, and works out those that it leaves out. */
export function* withPars({ wind, holes: inputs }: CourseInput): Search<Reading<Course>> {
  const holes: Hole[] = [];
  for (const { par: given, ...layout } of inputs) {
    const par = given ?? (yield* new Solver(teeOff(layout, wind), { list: 'course', forPar: true }).fewestStrokes());
    if (par === Infinity) {
      return {
        problem:
          `Hole ${holes.length + 1}: par cannot be worked out, since no everyday words of at most eight letters ` +
          'finish the hole clear of bunker and water. Change the hole, or give its par.',
      };
    }
    holes.push({ par, ...layout });
    yield;
  }
  return { value: { wind, holes } };
}
