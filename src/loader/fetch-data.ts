// Fetches the files of data beside the loader. Each shelves itself, and the games hear of that: see elements/ui/shelf.ts.
import { DATA_FILES, type DataFile } from 'golf-games:data-files';
import { report } from '../elements/shell/events.js';

/** A request may stall and never fail. */
const TIME_LIMIT_MS = 10_000;
const FIRST_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 30_000;

const firstTries = new Map<DataFile, Promise<unknown>>();
const askedBy = new WeakMap<HTMLElement, Set<DataFile>>();

export const pause = (ms: number): Promise<void> => new Promise((resume) => setTimeout(resume, ms));

function inTime(request: Promise<unknown>): Promise<unknown> {
  const late = pause(TIME_LIMIT_MS).then(() => Promise.reject(new Error('No answer came.')));
  return Promise.race([request, late]);
}

function pauseOrReconnect(ms: number): Promise<unknown> {
  return new Promise((resume) => {
    addEventListener('online', resume, { once: true });
    void pause(ms)
      .then(resume)
      .finally(() => removeEventListener('online', resume));
  });
}

/** Gives the first try, and goes on trying until one arrives, however late. */
function fetchFile({ address, load }: DataFile): Promise<unknown> {
  let arrived = false;
  const attempt = (request: Promise<unknown>): Promise<unknown> => inTime(request.then(() => (arrived = true)));

  async function retry(): Promise<void> {
    for (let ms = FIRST_PAUSE_MS; ; ms = Math.min(2 * ms, LONGEST_PAUSE_MS)) {
      await pauseOrReconnect(ms);
      if (arrived) return;
      // A browser remembers a module that failed, so it takes a new address. In a site's own bundle only the old one works.
      const fresh = `${address}?${Date.now()}`;
      await Promise.allSettled([attempt(import(fresh).catch(load))]);
    }
  }

  const first = attempt(load());
  first.catch(retry);
  return first;
}

/** Fetches a file for a game, if we have it. Resolves when it has come, or the game has reported that it has not. */
export async function fetchData(name: string, game: HTMLElement): Promise<void> {
  const file = DATA_FILES.get(name);
  const asked = askedBy.get(game) ?? new Set();
  if (!file || asked.has(file)) return;
  askedBy.set(game, asked.add(file));
  if (!firstTries.has(file)) firstTries.set(file, fetchFile(file));
  try {
    await firstTries.get(file);
  } catch (error) {
    report(game, { source: 'load', message: `${file.address} could not be loaded, and will be tried again. ${error}` });
  }
}
