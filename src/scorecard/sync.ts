// When a page exchanges its scores with the reader's account.
import { reportOf, takeAnswer } from './account.js';
import { watchChanges } from './changes.js';
import { type ScorecardFile, readFile } from './export-file.js';
import { isAhead, writeLedger } from './ledger.js';
import { type Page, listen, memoryOf } from './page.js';
import { Store } from './store.js';

/** Posts a file to the site's server, and resolves to the account's. */
export type Exchange = (file: ScorecardFile) => Promise<ScorecardFile | string>;

/** A run of quick moves is sent as one. */
const PAUSE_MS = 1000;
/** A request can stall without failing. */
const STALLED_MS = 30_000;
const FIRST_RETRY_MS = 2000;
const LAST_RETRY_MS = 300_000;

/** Syncs until the signal aborts. */
export function keepInSync(page: Page, exchange: Exchange, signal: AbortSignal): void {
  const store = new Store(page, true);
  let timer: ReturnType<typeof setTimeout> | undefined;
  let retryMs = FIRST_RETRY_MS;
  /** The exchange that is under way. Changes wait for its end. */
  let awaited: Promise<boolean> | null = null;

  function plan(step: () => unknown, delay: number): void {
    clearTimeout(timer);
    if (!signal.aborted) timer = setTimeout(step, delay);
  }

  /** Tells whether the account answered. */
  async function exchangeOnce(): Promise<boolean> {
    const report = reportOf(store);
    writeLedger(page, report.ledger);
    let answer;
    try {
      answer = await exchange(report.file);
    } catch {
      return false;
    }
    if (signal.aborted) return false;
    const account = readFile(answer);
    if (typeof account === 'string') console.warn("scorecard.sync: exchange must resolve to the account's file.");
    else takeAnswer(store, report, account);
    return typeof account !== 'string';
  }

  async function send(): Promise<void> {
    plan(send, STALLED_MS);
    const attempt = (awaited = exchangeOnce());
    const answered = await attempt;
    if (awaited !== attempt) return;
    awaited = null;
    if (answered) plan(sendNews, PAUSE_MS);
    else plan(send, retryMs);
    retryMs = answered ? FIRST_RETRY_MS : Math.min(2 * retryMs, LAST_RETRY_MS);
  }

  function sendNews(): void {
    if (retryMs > FIRST_RETRY_MS || isAhead(reportOf(store).ledger)) void send();
  }

  watchChanges(page, () => awaited ?? plan(sendNews, PAUSE_MS), signal, false);
  // Focus and sight come back together, and the timer makes one request of the two.
  for (const type of ['online', 'focus']) listen(page, type, () => plan(send, 0), signal);
  listen(page, 'visibilitychange', () => (page.document?.hidden ? sendNews() : plan(send, 0)), signal);
  signal.addEventListener('abort', () => {
    clearTimeout(timer);
    // The reader may be signing out, and what is deleted here after that must not reach their account.
    memoryOf(page).ledger = undefined;
  });
  void send();
}
