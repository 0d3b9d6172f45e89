import type { Search } from '../search.js';
import type { Lexicon } from './dictionary/lexicon.js';
import type { Course } from './hole.js';
import { teeOff } from './rules.js';
import { Solver } from './solver.js';

/** The fewest strokes for each hole in everyday words, or null if one has no such route. */
export function* holeRecords({ wind, holes }: Course, lexicon: Lexicon): Search<number[] | null> {
  const records: number[] = [];
  for (const hole of holes) {
    const strokes = yield* new Solver(teeOff(hole, wind, lexicon), { list: 'everyday' }).fewestStrokes();
    if (strokes === Infinity) return null;
    records.push(strokes);
  }
  return records;
}

/** The same for the whole round. */
export function* courseRecord(course: Course, lexicon: Lexicon): Search<number | null> {
  return (yield* holeRecords(course, lexicon))?.reduce((total, strokes) => total + strokes) ?? null;
}
