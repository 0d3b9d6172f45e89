import type { Page } from 'puppeteer-core';

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** In microseconds. */
  dur?: number;
}

export interface Activity {
  longestTask: number;
  /** Frames in which the page had styles worked out or anything painted. */
  frames: number;
  /** Timers, listeners and animation callbacks that ran. */
  calls: number;
}

const MARK = 'TimeStamp';

/** What a page's main thread does meanwhile, from Chromium's own trace. */
export async function trace(page: Page, meanwhile: () => Promise<unknown>): Promise<Activity> {
  await page.tracing.start({ categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline'] });
  await page.evaluate(() => console.timeStamp('Main thread'));
  await meanwhile();
  const events: TraceEvent[] = JSON.parse(new TextDecoder().decode(await page.tracing.stop())).traceEvents;

  const mark = events.find(({ name }) => name === MARK);
  if (!mark) throw new Error('The trace does not hold the page.');
  const named = (wanted: string): TraceEvent[] =>
    events.filter(({ name, pid, tid }) => name === wanted && pid === mark.pid && tid === mark.tid);
  return {
    longestTask: named('RunTask').reduce((longest, { dur = 0 }) => Math.max(longest, dur / 1000), 0),
    frames: named('Commit').length,
    calls: named('FunctionCall').length,
  };
}
