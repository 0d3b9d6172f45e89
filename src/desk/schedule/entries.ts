// A schedule as the desk keeps it, and the puzzle that it gives a day.
import type { Day, Weekday } from '../../engine/calendar.js';
import { explainFault } from '../../engine/faults.js';
import type { Fault, Reading } from '../../engine/reading.js';
import type { Deal, Shuffle } from '../../engine/solitaire/cards.js';
import { explainDealFault } from '../../engine/solitaire/deal-faults.js';
import { readDeal } from '../../engine/solitaire/read-deal.js';
import { explainCourseFault } from '../../engine/word-golf/course-faults.js';
import type { CourseInput } from '../../engine/word-golf/hole.js';
import { readCourse } from '../../engine/word-golf/read-course.js';
import { type Programme, addressOf, editionOf, select } from '../../play/programme.js';
import { readSchedule } from '../../play/schedule.js';
import { readSettings } from '../../play/settings.js';
import type { SeededName } from '../../scorecard/puzzle-name.js';
import type { Choices } from '../embed/choices.js';
import { type Game, type Series, partsOf, wordsAttribute } from '../games.js';
import { capitalised, counted } from '../wording.js';
import { wordsOf } from '../words/packs.js';

/** A day as it is stored. A file may have been changed by hand, so only `readDay` vouches for the puzzle in it. */
export interface Entry {
  seed?: string;
  weekday?: Weekday;
  deal?: Deal;
  course?: CourseInput;
  subtitle?: string;
}

export type Entries = Record<Day, Entry>;

/** A `deal` or `course` wins over the rest. */
export interface Puzzle extends Pick<Entry, 'deal' | 'course'> {
  words: string;
  seed: string;
  weekday: Weekday;
  shuffle: Shuffle;
}

interface OwnPuzzle {
  field: 'deal' | 'course';
  read(given: unknown, words: string): Reading<Deal | CourseInput>;
  explain(fault: Fault): string;
}

/** How each game takes a puzzle of the site's own. */
export const OWN: Record<Game, OwnPuzzle> = {
  'word-golf': {
    field: 'course',
    read: (given, words) => readCourse(given, wordsOf(words)),
    explain: explainCourseFault,
  },
  'golf-solitaire': { field: 'deal', read: readDeal, explain: explainDealFault },
};

/** Reads a schedule as the game will. */
export function readEntries(series: Series, given: unknown): { entries: Entries; faults: string[] } {
  const { game, words } = partsOf(series);
  const { field, read, explain } = OWN[game];
  const { days, problems } = readSchedule(given, field, (own) => read(own, words));
  const entries: Entries = {};
  for (const [day, { own, ...parts }] of days) {
    entries[day] = Object.fromEntries(Object.entries({ ...parts, [field]: own }).filter(([, part]) => part !== null));
  }
  return { entries, faults: problems.map(({ fault }) => explain(fault)) };
}

export function nameFault(subtitle: string | undefined): string | undefined {
  const [problem] = readSettings({ subtitle }).problems;
  return problem && explainFault(problem.fault);
}

/** A stored day's puzzle, if that can be read, and why the game would leave the day out. A bad name spoils no puzzle. */
export function readDay(series: Series, stored: Entry | undefined): { entry?: Entry; fault?: string } {
  if (!stored) return {};
  const anyDay = '2000-01-01';
  const badName = nameFault(stored.subtitle);
  const { entries, faults } = readEntries(series, { [anyDay]: badName ? { ...stored, subtitle: '' } : stored });
  const cause = faults[0]?.replace(`${anyDay}: `, '') ?? (badName && `The name ${badName}`);
  return { entry: entries[anyDay], fault: cause && `The game would leave this day out. ${capitalised(cause)}` };
}

export function describeEntry({ course, deal, seed, weekday }: Entry): string {
  if (deal) return 'A deal of your own';
  if (!course)
    return (seed ? 'Dealt again' : 'The day’s own puzzle') + (weekday ? `, ${capitalised(`${weekday}`)} level` : '');
  if (!Array.isArray(course.holes)) return 'A themed round';
  const route = course.holes[0]?.route;
  return `A themed round of ${counted(course.holes.length, 'hole')}${Array.isArray(route) ? `: ${route.join(', ')}` : ''}`;
}

export function inOrder(entries: Entries): [Day, Entry][] {
  return Object.entries(entries).sort(([a], [b]) => (a < b ? -1 : 1));
}

/** Empty for a schedule with no days. */
export function scheduleText(entries: Entries): string {
  const days = inOrder(entries);
  return days.length > 0 ? JSON.stringify(Object.fromEntries(days)) : '';
}

/** The site as the game sees it, so that the game's own rules give the puzzle and its number. */
function programmeOf(game: Game, { weekday, shuffle, since }: Choices): Programme {
  const settings = readSettings({ weekday, since, shuffle: game === 'golf-solitaire' ? shuffle : null });
  return { game, settings, own: null, schedule: new Map() };
}

export function puzzleOn(series: Series, day: Day, entry: Entry | undefined, site: Choices): Puzzle {
  const { game, words } = partsOf(series);
  const { seed = null, weekday = null, deal, course } = entry ?? {};
  const schedule = new Map([[day, { seed, weekday, own: null, subtitle: null }]]);
  const programme = { ...programmeOf(game, site), schedule };
  const name = select(programme, addressOf(programme, day)).name as SeededName;
  return { words, seed: name.seed, weekday: name.weekday, shuffle: name.random ? 'random' : 'winnable', deal, course };
}

/** The attributes that give this puzzle on any day. */
export function attributesFor(
  { words, seed, weekday, shuffle, deal, course }: Puzzle,
  subtitle = '',
): Record<string, string> {
  const rest = { ...wordsAttribute(words), ...(subtitle && { subtitle }) };
  if (course) return { course: JSON.stringify(course), ...rest };
  if (deal) return { deal: JSON.stringify(deal), ...rest };
  return { seed, weekday, ...(shuffle === 'random' && { shuffle }), ...rest };
}

export function editionOn(site: Choices, day: Day): number | null {
  return editionOf(programmeOf(site.game, site), day);
}
