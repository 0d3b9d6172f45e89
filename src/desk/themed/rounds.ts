// The themed rounds in hand, and their way out of the schedule and into it.
import type { Day } from '../../engine/calendar.js';
import type { Course } from '../../engine/word-golf/hole.js';
import { seriesOf } from '../games.js';
import { readDay } from '../schedule/entries.js';
import { freshName, restore } from '../schedule/replacing.js';
import { holdsWork } from '../work/merging.js';
import { type Work, isSame, put } from '../work/work.js';
import { type Draft, type Origin, blankDraft, draftOf } from './draft.js';

export interface Round {
  kind: 'draft';
  id: string;
  draft: Draft;
}

function allRounds({ drafts }: Work): Round[] {
  return Object.entries(drafts).map(([id, draft]) => ({ kind: 'draft', id, draft }));
}

/** Those that have been typed in, in the order in which they were begun. */
export function roundsInHand(work: Work): Round[] {
  return allRounds(work).filter(holdsWork);
}

function scheduledOn(work: Work, words: string, day: Day): Origin | undefined {
  const series = seriesOf('word-golf', words);
  const stored = work.schedules[series]?.[day];
  const course = readDay(series, stored).entry?.course;
  return course && { day, words, name: stored?.subtitle ?? '', course };
}

/** The round to type into for a day: the one that is being made for it, or its scheduled one, or a new one. */
export function roundFor(work: Work, words: string, day: Day): Round {
  const origin = scheduledOn(work, words, day);
  const begun = allRounds(work).find(({ draft }) => {
    const target = draft.from ?? draft;
    return target.day === day && target.words === words && isSame(draft.from?.course, origin?.course);
  });
  if (begun && holdsWork(begun)) return begun;
  return { kind: 'draft', id: begun?.id ?? freshName(), draft: origin ? draftOf(origin) : blankDraft(day, words) };
}

/** Where a round stands in the schedule, if it was opened from there and nothing else has taken that day since. */
export function standingOf(work: Work, { from }: Draft): Origin | undefined {
  return from && isSame(scheduledOn(work, from.words, from.day)?.course, from.course) ? from : undefined;
}

export function scheduleRound(work: Work, { id, draft }: Round, course: Course): void {
  const old = standingOf(work, draft);
  if (old) restore(work, seriesOf('word-golf', old.words), old.day);
  const entry = { course, subtitle: draft.name.trim() || undefined };
  put(work, { kind: 'day', series: seriesOf('word-golf', draft.words), day: draft.day, entry });
  discard(work, id);
}

export function discard(work: Work, id: string): void {
  Reflect.deleteProperty(work.drafts, id);
}
