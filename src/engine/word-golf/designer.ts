// A hole is drawn at random and kept only if it proves fair. Every published course depends on each number here and in
// the files that draw its parts, on the order of the draws, and on the language's weights and its course list with
// their rarities. Of the solver it asks only questions that have one true answer, so the solver is free to change.
import type { Weekday } from '../calendar.js';
import { type Random, seededRandom } from '../random.js';
import type { Search } from '../search.js';
import { type Brief, drawConditions } from './conditions.js';
import type { Lexicon } from './dictionary/lexicon.js';
import { drawGreen } from './green-design.js';
import { drawHazards } from './hazard-design.js';
import type { Course, Hole } from './hole.js';
import { type Weights, weighted } from './language.js';
import { type Position, teeOff } from './rules.js';
import type { Spot } from './shots.js';
import { LONGEST_PAR_WORD, Solver } from './solver.js';
import type { Wind } from './wind.js';

/** How many familiar words must open a par route, and how many must land on the green along one. */
const FEWEST_CHOICES: Record<Wind, number> = { calm: 30, headwind: 30, tailwind: 25, crosswind: 20, swirling: 8 };

export function* designCourse(seed: string, weekday: Weekday, lexicon: Lexicon): Search<Course> {
  const random = seededRandom(`word-golf ${weekday} ${seed}`);
  const { wind, briefs } = drawConditions(seed, weekday, random);
  const holes: Hole[] = [];
  while (holes.length < briefs.length) {
    const hole = yield* drawHole(briefs[holes.length], wind, holes, random, lexicon);
    yield;
    if (hole && (yield* isFair(teeOff(hole, wind, lexicon), hole.par))) holes.push(hole);
  }
  return { wind, holes };
}

function isHard(wind: Wind): boolean {
  return wind === 'crosswind' || wind === 'swirling';
}

function* drawHole(brief: Brief, wind: Wind, earlier: Hole[], random: Random, lexicon: Lexicon): Search<Hole | null> {
  const drawUnused = (weights: Weights, letterOf: (hole: Hole) => string): string => {
    const unused = weighted(weights).filter((letter) => earlier.every((hole) => letterOf(hole) !== letter));
    return unused[random(unused.length)];
  };
  const { par, features } = brief;
  const { design } = lexicon.language;
  const tee = drawUnused(design.tees, (hole) => hole.tee);
  const landing = drawUnused(design.landings, (hole) => hole.green.letter);
  // The cup lies just beyond the reach of one stroke fewer than par, so any route in par proves the par.
  const slot = (par - 1) * (LONGEST_PAR_WORD - 1) + 1 + random(isHard(wind) ? 2 : 3);
  const cup = { slot, letter: drawUnused(design.cups, (hole) => hole.cup.letter) };
  const end = yield* drawGreen(cup, landing, features.includes('break'), random, lexicon);
  return end && { par, tee, ...end, ...drawHazards(brief, wind, end.green.from - 1, random, design) };
}

function* isFair(tee: Position, par: number): Search<boolean> {
  const { wind } = tee;
  const atPar = new Solver(tee, { list: 'familiar', forPar: true });
  const fewest = FEWEST_CHOICES[wind];
  if (!(yield* opensWidely(atPar, par, fewest)) || !(yield* landsWidely(atPar, par, fewest))) return false;
  if (yield* new Solver(tee, { list: 'familiar' }).canFinish(par - 1)) return true;
  // Too few familiar words are both long and fit for a hard wind.
  return isHard(wind) && (yield* new Solver(tee, { list: 'course' }).canFinish(par - 1));
}

/** Whether at least `fewest` words begin a route in par. */
function* opensWidely(solver: Solver, par: number, fewest: number): Search<boolean> {
  let openers = 0;
  for (const play of solver.plays(solver.ball, par)) {
    if (!play) yield;
    else if (++openers >= fewest) return true;
  }
  return false;
}

/** Whether at least `fewest` different words land on the green along the routes in par. */
function* landsWidely(solver: Solver, par: number, fewest: number): Search<boolean> {
  const landingWords = new Set<string>();
  const followed = new Set<Spot>();
  // One enumeration for each stroke of the route that is being followed.
  const route = [solver.plays(solver.ball, par)];
  while (route.length && landingWords.size < fewest) {
    const { done, value: play } = route[route.length - 1].next();
    if (done) route.pop();
    else if (!play) yield;
    else if (play.shot.lie === 'green') landingWords.add(play.word);
    else if (!followed.has(play.to)) {
      followed.add(play.to);
      route.push(solver.plays(play.to, play.left));
    }
  }
  return landingWords.size >= fewest;
}
