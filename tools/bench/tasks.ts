import type { Page } from 'puppeteer-core';
import { loseGame, press } from '../../test/support/reader.js';
import { winningMoves } from '../../test/support/views.js';
import { wordGolf } from '../../src/headless.js';
import { LONGEST, courseOf } from '../../test/support/samples.js';
import { playWithHints, typeRound } from './keyboard.js';
import { EMPTY_SCRIPT, type Lab, SCRIPT, SLOWED, THREE_DAYS, each, load, markupOf, median, rest } from './lab.js';
import { type Row, ms } from './row.js';
import { LONG_TASK_MS, trace } from './trace.js';

interface Visit {
  body: string;
  script?: string;
  play(page: Page): Promise<unknown>;
}

/** Opens the review of a finished game, and waits until it is worked out. */
async function review(page: Page, game: string): Promise<void> {
  await press(page, game, 'Review');
  await rest(page);
}

/** Wins with a hint before every move while the pro plays too, then goes back, loses, and has that game reviewed. */
function solitaireVisit(seed: string): Visit {
  const moves = winningMoves(seed);
  return {
    body: markupOf('golf-solitaire', seed),
    async play(page) {
      await playWithHints(page, moves);
      await page.keyboard.type('u'.repeat(moves.length));
      await loseGame(page);
      await review(page, 'golf-solitaire');
    },
  };
}

function wordGolfVisit(seed: string): Visit {
  return {
    body: markupOf('word-golf', seed),
    async play(page) {
      await typeRound(page, wordGolf.course({ seed }));
      await review(page, 'word-golf');
    },
  };
}

/** As many holes as a site may give, each as long as it may be and with its par to be worked out. */
function largestCourseVisit(): Visit {
  const holes = [...'ABCDEFGHILMNOPRSTW'].map((tee) => ({
    ...LONGEST,
    tee,
    dogleg: { ...LONGEST.dogleg, banned: 'E' },
  }));
  return {
    body: `<word-golf course='${courseOf(holes)}'></word-golf>`,
    play: rest,
  };
}

const PLAIN_FIELD: Visit = {
  body: '<input>',
  script: EMPTY_SCRIPT,
  play: (page) => page.type('input', 'a plain text field'),
};

export async function benchTasks(lab: Lab): Promise<Row[]> {
  const longest = (visits: Visit[], slowdown: number): Promise<number[]> =>
    each(visits, ({ body, script = SCRIPT, play }) =>
      lab.visit(
        body,
        { slowdown },
        async (page) => (await trace(page, () => load(page, script).then(() => play(page)))).longestTask,
      ),
    );
  const spread = (times: number[]): string => `${ms(Math.max(...times))}, median visit ${ms(median(times))}`;
  const kinds: [string, Visit[]][] = [
    ['golf-solitaire', THREE_DAYS.map(solitaireVisit)],
    ['word-golf', THREE_DAYS.map(wordGolfVisit)],
    ['The largest own course', THREE_DAYS.map(largestCourseVisit)],
  ];
  const plain = await longest(
    THREE_DAYS.map(() => PLAIN_FIELD),
    1,
  );
  return each(kinds, async ([kind, visits]) => {
    const times = await longest(visits, 1);
    return {
      what: `${kind}: longest task in ${visits.length} visits`,
      measured: spread(times),
      slowed: ms((await longest(visits.slice(-1), SLOWED))[0]),
      baseline: `${ms(Math.max(...plain))}, typing in a plain field`,
      target: `at most ${LONG_TASK_MS} ms`,
      met: Math.max(...times) <= LONG_TASK_MS,
    };
  });
}
