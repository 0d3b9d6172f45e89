import { readTimeZone } from '../engine/read-time-zone.js';
import { readersZone } from '../engine/time-zone.js';
import { type Cause, watchChanges } from './changes.js';
import { type ImportRefusal, type ScorecardFile, readFile } from './export-file.js';
import { type GameName, GAME_NAMES } from './games.js';
import { mergeFiles } from './merge-files.js';
import type { Page } from './page.js';
import { Store } from './store.js';
import { dayStates, streaksOf } from './streaks.js';
import { type Exchange, keepInSync } from './sync.js';
import { type Imported, deleteAll, exportAll, importAll } from './transfer.js';

export interface Stats {
  /** The puzzles that have been finished. */
  played: number;
  streak: number;
  longestStreak: number;
  today: 'unplayed' | 'begun' | 'finished';
}

const REFUSALS: Record<ImportRefusal, string> = {
  'too-large': 'is over 10 MB',
  'not-json': 'is not JSON, or is cut short',
  'not-scores': 'is not an exported scorecard',
  newer: 'is from a newer version',
};

const page = globalThis as unknown as Page;
const store = (): Store => new Store(page, true);

/** The calls of `sync` that have not been undone. */
const syncs = new Set<AbortController>();

function demandFile(given: unknown): ScorecardFile {
  const file = readFile(given);
  if (typeof file === 'string') throw new TypeError(`The file ${REFUSALS[file]}.`);
  return file;
}

export const scorecard = {
  stats(game: GameName, options?: { timezone?: string }): Stats {
    if (!GAME_NAMES.includes(game)) throw new TypeError(`game: use ${GAME_NAMES.join(' or ')}.`);
    const zone = options?.timezone ? readTimeZone(String(options.timezone)).value : readersZone;
    if (!zone) throw new TypeError('timezone: use UTC, or Area/City such as Europe/London.');
    const records = store();
    const entries = records.entries(records.names(game));
    const now = Date.now();
    const { current, longest } = streaksOf(entries, zone, now);
    const state = dayStates(entries, zone).get(zone(now)) ?? 'unplayed';
    return {
      played: entries.filter(({ record }) => record.first).length,
      streak: current,
      longestStreak: longest,
      today: state === 'daily' ? 'finished' : state,
    };
  },

  export(): ScorecardFile {
    return exportAll(store());
  },

  /** Throws a TypeError for what is not a scorecard. */
  import(file: ScorecardFile | string): Imported {
    return importAll(store(), demandFile(file));
  },

  /** While `sync` runs on this page the deletion reaches every device, and otherwise only this one. */
  clear(): void {
    deleteAll(page, syncs.size > 0 ? 'account' : 'device');
  },

  /** Keeps this device and the reader's account the same. Returns its own undoing. */
  sync(exchange: Exchange): () => void {
    if (typeof exchange !== 'function') throw new TypeError('exchange: give a function that posts the file.');
    const running = new AbortController();
    syncs.add(running);
    keepInSync(page, exchange, running.signal);
    return () => {
      syncs.delete(running);
      running.abort();
    };
  },

  /** Hears this tab and others, once for each batch of changes. Returns its own undoing. */
  subscribe(listener: (change: { cause: Cause }) => void): () => void {
    const listening = new AbortController();
    watchChanges(page, ({ cause }) => listener({ cause }), listening.signal, false);
    return () => listening.abort();
  },

  /** Touches no storage, and runs on a server too. The order does not matter. */
  merge(...files: ScorecardFile[]): ScorecardFile {
    return mergeFiles(files.map(demandFile));
  },
};
