// A page of many games, such as an archive's, for a reader with many records.
import { GAMES } from '../../test/support/views.js';
import { heapOf } from './heap.js';
import { type Lab, SCRIPT, type Visit, daysFromMonday, each, load, markupOf, median } from './lab.js';
import { type Row, mb, ms } from './row.js';
import { TEN_YEARS } from './ten-years.js';

const COUNT = 50;
/** What the records may add to the time and to the heap. */
const ALLOWANCE = 1.25;

export async function benchCrowd(lab: Lab): Promise<Row[]> {
  const body = daysFromMonday(COUNT / GAMES.length)
    .flatMap((day) => GAMES.map((game) => markupOf(game, day)))
    .join('');
  const measure = (visit: Visit): Promise<{ time: number; heap: number }> =>
    lab.visit(body, visit, async (page) => ({ time: await load(page, SCRIPT), heap: await heapOf(page) }));

  // The two take turns, so that a busy spell of the machine's falls on both.
  const visits: Visit[] = [{ stored: TEN_YEARS }, {}];
  const rounds = await each([1, 2, 3, 4, 5], () => each(visits, measure));
  const [full, none] = visits.map((_, i) => ({
    time: median(rounds.map((round) => round[i].time)),
    heap: median(rounds.map((round) => round[i].heap)),
  }));
  const both = ({ time, heap }: typeof full): string => `${ms(time)} and ${mb(heap)}`;
  return [
    {
      what: `${COUNT} games on a page, ten years stored, median of five`,
      measured: both(full),
      baseline: `${both(none)} with nothing stored`,
      target: 'at most a quarter more than with nothing stored',
      met: full.time <= none.time * ALLOWANCE && full.heap <= none.heap * ALLOWANCE,
    },
  ];
}
