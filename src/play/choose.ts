// Which puzzle to show. docs/architecture.md explains the order, and test/play/choose.test.js is its table of cases.
import { type Day, HOUR_MS, addDays } from '../engine/calendar.js';
import { dealNumberOf } from '../engine/sequence.js';
import { type PuzzleName, keyOf } from '../scorecard/puzzle-name.js';
import type { GameRecord } from '../scorecard/record.js';
import { isSealed, staysOpen } from './contest.js';
import {
  type Address,
  type Bar,
  type Programme,
  addressOf,
  barTo,
  followsDays,
  inSequence,
  select,
  zoneOf,
} from './programme.js';

/** Where the reader was last in this tab. */
export interface Whereabouts {
  address: Address;
  /** The day on which the reader chose it or finished it, if either. */
  chosenOn: Day | null;
}

export interface Records {
  /** The stored puzzles whose key holds this text. */
  names(part: string): PuzzleName[];
  read(name: PuzzleName): GameRecord | null;
}

export interface Situation {
  programme: Programme;
  now: number;
  records: Records;
  /** What the reader asks for now, by a link or in the game. */
  asked: Address | null;
  /** What is on screen, unless the attributes that name the puzzle have just changed. */
  shown: Address | null;
  /** The reader has just come back to the page. */
  returning: boolean;
  last: Whereabouts | null;
}

export interface Choice {
  /** Null for the element's own `deal` or `course`. */
  address: Address | null;
  /** Why what was asked for is not the choice. */
  bar: Bar | null;
}

/** A game in play outlasts midnight and a reload for this long after its last move. */
const LINGERS_MS = HOUR_MS;

export function choosePuzzle({ programme, now, records, asked, shown, returning, last }: Situation): Choice {
  const today = zoneOf(programme)(now);
  const recordAt = (address: Address): GameRecord | null => records.read(select(programme, address).name);
  const barOf = (address: Address): Bar | null => {
    const record = recordAt(address);
    const sealed = isSealed(record, address.seed, programme.settings, today);
    const begun = staysOpen(record, programme.settings, today);
    return barTo(programme, address, now, begun) ?? (sealed ? 'not-offered' : null);
  };
  const bar = asked && barOf(asked);
  if (programme.own) return { address: null, bar };
  if (asked && !bar) return { address: asked, bar };

  const start = addressOf(programme, programme.settings.seed ?? today);
  const isOutdated = ({ seed }: Address): boolean => followsDays(programme) && dealNumberOf(seed).stem !== today;
  const playedAt = (address: Address): number => recordAt(address)?.attempts[0].played ?? 0;
  // A move that lies well in the future was made by a clock that has since been set right.
  const inPlay = (address: Address): boolean => isInPlay(recordAt(address)) && playedAt(address) < now + LINGERS_MS;
  const lingers = (address: Address): boolean => inPlay(address) && now - playedAt(address) <= LINGERS_MS;
  const chosenToday = last?.chosenOn === today ? last.address : null;

  if (shown && !barOf(shown)) {
    const chosen = chosenToday && keyOf(chosenToday) === keyOf(shown);
    if (!returning || !isOutdated(shown) || chosen || inPlay(shown)) return { address: shown, bar };
  }
  if (last && !barOf(last.address) && (chosenToday || lingers(last.address))) return { address: last.address, bar };

  const resumed = lastPlayed(programme, records, start);
  // Yesterday's game may have run past midnight, and tomorrow's have come from a friend who is a day ahead.
  for (const days of followsDays(programme) ? [-1, 1] : []) {
    const other = lastPlayed(programme, records, addressOf(programme, addDays(today, days)));
    const carriedOver = lingers(other) && recordAt(other)?.followsDays && playedAt(other) > playedAt(resumed);
    if (carriedOver) return { address: other, bar };
  }
  return { address: resumed, bar };
}

/** Whether a game has been begun, and stands unfinished. */
export function isInPlay(record: GameRecord | null): boolean {
  return !!record?.begun && !record.attempts[0].over;
}

/** The deal of a sequence that was played last. */
function lastPlayed(programme: Programme, records: Records, first: Address): Address {
  const played = (address: Address): number => {
    const record = records.read(select(programme, address).name);
    return record?.begun ? record.attempts[0].played : 0;
  };
  const later = records
    .names(`:${dealNumberOf(first.seed).stem}#`)
    .filter((name) => inSequence(name, first))
    .filter((name) => !barTo(programme, name, 0, true));
  return later.reduce((latest: Address, name) => (played(name) > played(latest) ? name : latest), first);
}
