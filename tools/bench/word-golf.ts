import { addDays, weekdayOf } from '../../src/engine/calendar.js';
import { runToEnd } from '../../src/engine/search.js';
import { designCourse } from '../../src/engine/word-golf/designer.js';
import { ENGLISH_WORDS } from '../../src/engine/word-golf/dictionary/english.js';
import type { Course } from '../../src/engine/word-golf/hole.js';
import { type Position, teeOff } from '../../src/engine/word-golf/rules.js';
import { Solver } from '../../src/engine/word-golf/solver.js';
import { timed } from './cpu.js';
import { type Row, ms } from './row.js';
import { plainSearch } from '../../test/support/word-golf-referee.js';

/** Two weeks with a swirling day, the designer's slowest. */
const FIRST_DAY = '2026-01-19';
const DAYS = 14;
const TARGET = 10;

function design(index: number): Course {
  const day = addDays(FIRST_DAY, index);
  return runToEnd(designCourse(day, weekdayOf(day), ENGLISH_WORDS));
}

const bySolver = (tee: Position): number => runToEnd(new Solver(tee, { list: 'course', forPar: true }).fewestStrokes());
const byPlainSearch = (tee: Position): number => plainSearch(tee, 'course', true);

function findPars({ wind, holes }: Course, search: (tee: Position) => number): void {
  for (const hole of holes)
    if (search(teeOff(hole, wind, ENGLISH_WORDS)) !== hole.par) throw new Error('A search disagrees with par.');
}

export function benchWordGolf(): Row[] {
  // Other days unpack the dictionary and warm all three up.
  for (let index = DAYS; index < 8 * DAYS; index++) findPars(design(index), bySolver);
  findPars(design(DAYS), byPlainSearch);

  const designer = timed(() => Array.from({ length: DAYS }, (_, index) => design(index)));
  const [solver, plain] = [bySolver, byPlainSearch].map(
    (search) => timed(() => designer.answer.forEach((course) => findPars(course, search))).ms / DAYS,
  );
  const gain = plain / solver;
  return [
    {
      what: `Finding a round's three pars, mean of ${DAYS} days`,
      measured: `${ms(solver)}, ${gain.toFixed(0)} times as fast; ${ms(designer.ms / DAYS)} to design the whole round`,
      baseline: `${ms(plain)}, the same pars by plain search`,
      target: `at least ${TARGET} times as fast`,
      met: gain >= TARGET,
    },
  ];
}
