import type { Day } from '../../engine/calendar.js';
import type { Texts } from '../../locales/texts.js';
import { weekStartOf } from '../../locales/week-start.js';
import { type Listing, zoneOf } from '../../play/programme.js';
import type { Entry } from '../../scorecard/record.js';
import { type DayState, dayStates, streaksOf } from '../../scorecard/streaks.js';
import { type Week, bestWeek, dailyScores, firstOfWeek, weekFrom } from '../../scorecard/weeks.js';
import { summaryIn } from './summaries.js';
import type { Summary } from './summary.js';

/** All that a scorecard or a tile is drawn from. */
export interface Sources {
  listing: Listing;
  texts: Texts;
  today: Day;
  entries: Entry[];
  /** False while `entries` holds only the newest, from which no total can be told. */
  complete: boolean;
}

/** What the scorecard works out from them. */
export interface Sums extends Sources {
  summary: Summary;
  weekStart: number;
  states: Map<Day, DayState>;
  streak: number;
  longest: number;
  week: Week;
  best: Week | null;
  finished: Entry[];
  /** One for each of `finished`. */
  scores: number[];
  /** The games that have been begun, the one last played first. */
  recent: Entry[];
}

export function sumUp(sources: Sources): Sums {
  const { listing, texts, today, entries, complete } = sources;
  const [summary, zone, weekStart] = [summaryIn(texts), zoneOf(listing), weekStartOf(texts)];
  const finished = entries.filter(({ record }) => record.first);
  const states = dayStates(entries, zone);
  const { current: streak, longest } = streaksOf(entries, zone, Date.now());
  const dailies = dailyScores(finished, zone, today, summary.scoreOf);
  const played = ({ record }: Entry): number => record.attempts[0].played;
  return {
    ...sources,
    summary,
    weekStart,
    states,
    streak,
    longest,
    week: weekFrom(firstOfWeek(today, weekStart), dailies),
    best: complete ? bestWeek(dailies, weekStart) : null,
    finished,
    scores: finished.map(({ record }) => summary.scoreOf(record)),
    recent: entries.filter(({ record }) => record.begun !== null || record.first).sort((a, b) => played(b) - played(a)),
  };
}
