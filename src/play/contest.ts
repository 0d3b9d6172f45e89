// A contest, which is a game with `assists="off"`, keeps its answers until it is over.
import { type Day, addDays, isDay } from '../engine/calendar.js';
import type { GameRecord } from '../scorecard/record.js';
import type { Settings } from './settings.js';

/** A contest's last day, or null where there is no contest. `day` is the puzzle's own. */
export function lastDayOf({ assists, closes }: Settings, day: Day | null): GameRecord['closes'] {
  return assists ? null : (closes ?? day ?? 'never');
}

const isOn = (lastDay: GameRecord['closes'], today: Day): boolean =>
  lastDay === 'never' || (lastDay !== null && today <= lastDay);

/** The first day on which a contest's answers show, or null if they never do. */
export function answersFrom(settings: Settings, day: Day | null): Day | null {
  const last = lastDayOf(settings, day);
  return last && last !== 'never' ? addDays(last, 1) : null;
}

/** Whether routes, better words, the pro's runs and the review may be shown. */
export function answersShow(settings: Settings, day: Day | null, today: Day): boolean {
  return !isOn(lastDayOf(settings, day), today);
}

/**
 * Whether a stored game is an entry in a contest that is still on, which a game with no seed must not open under its own
 * rules. A date's puzzle is that game's own.
 */
export function isSealed(record: GameRecord | null, seed: string, settings: Settings, today: Day): boolean {
  return !settings.seed && !isDay(seed) && isOn(record?.closes ?? null, today);
}

/** A game that has been begun stays open past the archive's limits, unless that would show a contest's answers. */
export function staysOpen(record: GameRecord | null, settings: Settings, today: Day): boolean {
  return !!record?.begun && !(settings.assists && isOn(record.closes, today));
}
