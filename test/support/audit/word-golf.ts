// Checks daily rounds against what docs/courses.md promises. It sees only the designer's output, never its reasoning.
import { type Day, type Weekday, WEEKDAYS, weekdayOf } from '../../../src/engine/calendar.js';
import { seededRandom } from '../../../src/engine/random.js';
import { runToEnd } from '../../../src/engine/search.js';
import { designCourse } from '../../../src/engine/word-golf/designer.js';
import type { Lexicon } from '../../../src/engine/word-golf/dictionary/lexicon.js';
import type { Course, Hole } from '../../../src/engine/word-golf/hole.js';
import { readCourse } from '../../../src/engine/word-golf/read-course.js';
import { teeOff } from '../../../src/engine/word-golf/rules.js';
import { WINDS } from '../../../src/engine/word-golf/wind.js';
import { type Findings, mean, percent, tableRow } from './findings.js';
import { canBeatPar, faultsOf } from './word-golf-hole.js';
import { type Draw, type Hazard, DRAWS, playAtRandom } from './word-golf-player.js';

interface Round extends Course {
  day: Day;
  weekday: Weekday;
  lexicon: Lexicon;
  /** How many of its holes can be finished under par. */
  beatable: number;
}

/** A percentage of a year's rounds or holes, and the band in which it must lie. */
interface Share {
  what: string;
  least: number;
  most: number;
  of: (rounds: Round[]) => number;
}

const PLAYS_PER_HOLE = 10;
const LEAST_CAUGHT: Record<Hazard, number> = { bunker: 15, water: 25, dogleg: 25 };
const LETTERS: Record<string, (hole: Hole) => string> = {
  tee: (hole) => hole.tee,
  landing: (hole) => hole.green.letter,
  hole: (hole) => hole.cup.letter,
};

const holesOf = (rounds: Round[]): Hole[] => rounds.flatMap((round) => round.holes);

const SHARES: Share[] = [
  {
    what: 'Holes that can be finished under par',
    least: 95,
    most: 100,
    of: (rounds) => 100 * mean(rounds.map(({ beatable, holes }) => beatable / holes.length)),
  },
  {
    what: 'Ranges that reach the slot next to the cup',
    least: 1,
    most: 100,
    of: (rounds) => percent(holesOf(rounds), ({ green, cup }) => green.to === cup.slot - 1),
  },
  ...(Object.keys(LEAST_CAUGHT) as Hazard[]).flatMap((hazard) =>
    DRAWS.map((draw) => ({
      what: `Caught by ${hazard}, every ${draw} equally likely`,
      least: LEAST_CAUGHT[hazard],
      most: 100,
      of: (rounds: Round[]) => caughtBy(hazard, draw, rounds),
    })),
  ),
  ...Object.entries(LETTERS).map(([name, letterOf]) => ({
    what: `Holes with the commonest ${name} letter`,
    least: 0,
    most: 20,
    of: (rounds: Round[]) => {
      const letters = holesOf(rounds).map(letterOf);
      return Math.max(...[...new Set(letters)].map((letter) => percent(letters, (each) => each === letter)));
    },
  })),
  { what: 'Swirling days', least: 1, most: 5, of: (rounds) => percent(rounds, ({ wind }) => wind === 'swirling') },
];

function caughtBy(hazard: Hazard, draw: Draw, rounds: Round[]): number {
  const random = seededRandom(`${hazard} ${draw} ${rounds[0].day}`);
  const plays = rounds.flatMap(({ holes, wind, lexicon }) =>
    holes
      .filter((hole) => hole[hazard])
      .flatMap((hole) =>
        Array.from({ length: PLAYS_PER_HOLE }, () => playAtRandom(teeOff(hole, wind, lexicon), draw, random)),
      ),
  );
  return percent(plays, (caught) => caught.has(hazard));
}

function difficulty({ wind, holes }: Course): number {
  const features = holes.flatMap((hole) => [hole.bunker, hole.water, hole.dogleg, hole.break]).filter(Boolean);
  return features.length + (wind === 'calm' ? 0 : 1);
}

const on = (weekday: Weekday, rounds: Round[]): Round[] => rounds.filter((round) => round.weekday === weekday);

function roundFailures(round: Round): string[] {
  const { day, weekday, wind, holes, lexicon } = round;
  const { problem } = readCourse({ wind, holes }, lexicon);
  if (problem) return [`${day}: ${problem.code}`];
  const pars = holes.map((hole) => hole.par).sort();
  const hardWind = wind === 'crosswind' || wind === 'swirling';
  const lines: [string, boolean][] = [
    ['the pars are not 3, 4 and 5', pars.join() === '3,4,5'],
    ['Monday is not calm and plain', weekday !== 'monday' || (wind === 'calm' && difficulty(round) <= 1)],
    ['Sunday is not windy and full', weekday !== 'sunday' || (wind !== 'calm' && difficulty(round) >= 7)],
    ['a hard wind blows before Thursday', !hardWind || WEEKDAYS.indexOf(weekday) >= WEEKDAYS.indexOf('thursday')],
  ];
  return [
    ...lines.filter(([, holds]) => !holds).map(([fault]) => `${day}: ${fault}`),
    ...holes.flatMap((hole, index) =>
      faultsOf(teeOff(hole, wind, lexicon), hole.par).map((fault) => `${day}, hole ${index + 1}: ${fault}`),
    ),
  ];
}

function rampFailures(year: string, rounds: Round[]): string[] {
  const means = WEEKDAYS.map((weekday) => mean(on(weekday, rounds).map(difficulty)));
  return WEEKDAYS.filter((_, index) => index > 0 && !(means[index] > means[index - 1])).map(
    (weekday) => `${year}: ${weekday} is no harder than the day before`,
  );
}

function rampTable(rounds: Round[]): string[] {
  return [
    tableRow('Weekday', ['mean count', ...WINDS]),
    ...WEEKDAYS.filter((weekday) => on(weekday, rounds).length).map((weekday) => {
      const own = on(weekday, rounds);
      const winds = WINDS.map((wind) => `${percent(own, (round) => round.wind === wind).toFixed(0)}%`);
      return tableRow(weekday, [mean(own.map(difficulty)).toFixed(2), ...winds]);
    }),
  ];
}

/** Checks each day's round, and the lines that hold over a year for each calendar year that `days` covers whole. */
export function auditWordGolf(
  days: Day[],
  lexicon: Lexicon,
  courseOf = (day: Day): Course => runToEnd(designCourse(day, weekdayOf(day), lexicon)),
): Findings {
  const rounds = days.map((day): Round => {
    const { wind, holes } = courseOf(day);
    return {
      day,
      weekday: weekdayOf(day),
      wind,
      holes,
      lexicon,
      beatable: holes.filter((hole) => canBeatPar(teeOff(hole, wind, lexicon), hole.par)).length,
    };
  });
  const failures = rounds.flatMap(roundFailures);

  const years = [...new Set(days.map((day) => day.slice(0, 4)))]
    .map((year) => ({ year, own: rounds.filter(({ day }) => day.startsWith(year)) }))
    .filter(({ own }) => own.length >= 365);
  failures.push(...years.flatMap(({ year, own }) => rampFailures(year, own)));

  const shareLines = (years.length ? SHARES : []).map(({ what, least, most, of }) => {
    const values = years.map(({ year, own }) => {
      const value = of(own);
      if (!(value >= least && value <= most)) failures.push(`${year}: ${what}: ${value.toFixed(1)}%`);
      return value;
    });
    const found = `${Math.min(...values).toFixed(1)}% to ${Math.max(...values).toFixed(1)}%`;
    return `${what.padEnd(48)}${found.padEnd(19)}(must be ${least}% to ${most}%)`;
  });

  const report = [
    `Word Golf, ${lexicon.language.code}: ${rounds.length} rounds, ${holesOf(rounds).length} holes, ${failures.length} failures`,
    '',
    ...rampTable(rounds),
    '',
    years.length
      ? `The lowest and highest of the whole years (${years.length}):`
      : 'No whole year, so no yearly shares.',
    ...shareLines,
  ];
  return { report: report.join('\n'), failures };
}
