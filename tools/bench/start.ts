// How a game starts: from the single script, from the loader, and beside a bare Lit element.
import { GAMES } from '../../test/support/views.js';
import {
  BARE_SCRIPT,
  LOADER,
  type Lab,
  SCRIPT,
  SLOWED,
  daysFromMonday,
  each,
  load,
  markupOf,
  median,
  rest,
} from './lab.js';
import { type Row, ms } from './row.js';
import { trace } from './trace.js';

const START_TARGET_MS = { 'golf-solitaire': 100, 'word-golf': 150 };
const BLOCKING_TARGET_MS = 200;
/** How many times English's time a start in another language may take. */
const PACK_TARGET = 1.5;
const PACKS = ['es', 'fr'];

/** The median of a week for each way. They take turns, so that a busy spell of the machine's falls on all. */
async function medians<Way>(ways: Way[], measure: (way: Way, day: string) => Promise<number>): Promise<number[]> {
  const week = await each(daysFromMonday(7), (day) => each(ways, (way) => measure(way, day)));
  return ways.map((_, i) => median(week.map((times) => times[i])));
}

const scriptsFor = (lab: Lab, beside?: string): string[] => [
  BARE_SCRIPT,
  SCRIPT,
  LOADER,
  ...(beside ? lab.serveOther(beside) : []),
];

const both = ([single, loader]: number[]): string => `${ms(single)}; ${ms(loader)} from the loader`;

function compared([bare, single, loader, ...other]: number[], beside?: string): Pick<Row, 'measured' | 'baseline'> {
  return {
    measured: both([single, loader]),
    baseline: `${ms(bare)}, a bare Lit element${beside ? `. ${beside}: ${both(other)}` : ''}`,
  };
}

async function benchPacks(lab: Lab): Promise<Row[]> {
  const [english, ...others] = await medians([null, ...PACKS], (words, day) => {
    const body = `<word-golf seed="${day}" ${words ? `words="${words}"` : ''}></word-golf>`;
    return lab.visit(body, {}, (page) => load(page, ...(words ? [`/dist/words/${words}.js`] : []), SCRIPT));
  });
  return PACKS.map((words, i) => ({
    what: `word-golf with words="${words}": start to board, median of a week`,
    measured: ms(others[i]),
    baseline: `${ms(english)}, in English`,
    target: `at most ${PACK_TARGET} times that`,
    met: others[i] <= PACK_TARGET * english,
  }));
}

export async function benchStart(lab: Lab, beside?: string): Promise<Row[]> {
  const games = await each(GAMES, async (game) => {
    const times = await medians(scriptsFor(lab, beside), (script, day) =>
      lab.visit(markupOf(game, day), {}, (page) => load(page, script)),
    );
    return {
      what: `${game}: start to board, median of a week`,
      ...compared(times, beside),
      target: `at most ${START_TARGET_MS[game]} ms for the single script`,
      met: times[1] <= START_TARGET_MS[game],
    };
  });
  return [...games, ...(await benchPacks(lab))];
}

export function benchBlocking(lab: Lab, beside?: string): Promise<Row[]> {
  return each(GAMES, async (game) => {
    const times = await medians(scriptsFor(lab, beside), (script, day) =>
      lab.visit(markupOf(game, day), { slowdown: SLOWED }, async (page) => {
        const start = (): Promise<void> => load(page, script).then(() => rest(page));
        return (await trace(page, start)).blocking;
      }),
    );
    return {
      what: `${game}: blocking time, CPU slowed ${SLOWED}×, median of a week`,
      ...compared(times, beside),
      target: `under ${BLOCKING_TARGET_MS} ms for both`,
      met: Math.max(times[1], times[2]) < BLOCKING_TARGET_MS,
    };
  });
}
