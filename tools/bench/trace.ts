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
  /** What the tasks took beyond 50 ms each, added up. */
  blocking: number;
  /** Frames in which the page had styles worked out or anything painted. */
  frames: number;
  /** Timers, listeners and animation callbacks that ran. */
  calls: number;
}

const MARK = 'TimeStamp';
export const LONG_TASK_MS = 50;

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
  const tasks = named('RunTask').map(({ dur = 0 }) => dur / 1000);
  return {
    longestTask: tasks.reduce((longest, time) => Math.max(longest, time), 0),
    blocking: tasks.reduce((sum, time) => sum + Math.max(0, time - LONG_TASK_MS), 0),
    frames: named('Commit').length,
    calls: named('FunctionCall').length,
  };
}
