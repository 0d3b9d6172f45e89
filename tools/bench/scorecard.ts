import type { Page } from 'puppeteer-core';
import { GAMES, SEED, winningMoves } from '../../test/support/views.js';
import { timeMoves } from './keyboard.js';
import { type Lab, SCRIPT, SLOWED, type Visit, each, markupOf, median } from './lab.js';
import { type Row, ms } from './row.js';
import { TEN_YEARS } from './ten-years.js';

const VISITS = [1, 2, 3];
/** The page's clock counts in tenths of a millisecond, and two runs of the same moves differ by a few of them. */
const NOISE_MS = 0.3;

/** The time from the press on Scorecard until a frame has shown it. */
function openScorecard(page: Page, game: string): Promise<number> {
  return page.$eval(game, async ({ shadowRoot }) => {
    const start = performance.now();
    shadowRoot?.querySelector<HTMLElement>('[aria-label="Scorecard"]')?.click();
    do {
      if (performance.now() - start > 10_000) throw new Error('The scorecard did not open.');
      await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    } while (!shadowRoot?.querySelector('golf-scorecard')?.shadowRoot?.querySelector('[part~="calendar"]'));
    return performance.now() - start;
  });
}

async function makeMoves(page: Page): Promise<number> {
  return median(await timeMoves(page, winningMoves(SEED)));
}

export async function benchScorecard(lab: Lab): Promise<Row[]> {
  const compare = async (
    game: string,
    measure: (page: Page) => Promise<number>,
  ): Promise<{ full: number; none: number; row: Pick<Row, 'measured' | 'slowed' | 'baseline'> }> => {
    const time = async (visit: Visit, visits = VISITS): Promise<number> =>
      median(await each(visits, () => lab.visit(markupOf(game, SEED), { script: SCRIPT, ...visit }, measure)));
    const full = await time({ stored: TEN_YEARS });
    const none = await time({});
    const slowed = await time({ stored: TEN_YEARS, slowdown: SLOWED }, [1]);
    return { full, none, row: { measured: ms(full), slowed: ms(slowed), baseline: `${ms(none)}, nothing stored` } };
  };
  const opening = await each(GAMES, async (game) => {
    const { full, none, row } = await compare(game, (page) => openScorecard(page, game));
    return {
      ...row,
      what: `${game}: scorecard, ten years stored`,
      target: 'at most twice the time with none',
      met: full <= 2 * none,
    };
  });
  const { full, none, row } = await compare('golf-solitaire', makeMoves);
  return [
    ...opening,
    { ...row, what: 'A move, ten years stored', target: 'no more than with none', met: full <= none + NOISE_MS },
  ];
}
