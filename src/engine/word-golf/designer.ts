import type { Weekday } from '../calendar.js';
import { seededRandom } from '../random.js';
import type { Search } from '../search.js';
import { drawConditions } from './conditions.js';
import type { Course, Hole } from './hole.js';
import { teeOff } from './rules.js';
import { spotOf } from './shots.js';
import { Chart } from './solver.js';

export function* designCourse(seed: string, weekday: Weekday): Search<Course> {
  const random = seededRandom(`word-golf ${weekday} ${seed}`);
  const { wind, briefs } = drawConditions(seed, weekday, random);
  const holes: Hole[] = [];
  for (const { par, features } of briefs) {
    for (;;) {
      const slot = 7 * par - 5;
      const hole: Hole = {
        par,
        tee: 'BCDFMPRST'[random(9)],
        cup: { slot, letter: 'ENRSTY'[random(6)] },
        green: { from: slot - 6, to: slot - 3, letter: 'DELNRST'[random(7)] },
      };
      if (features.includes('break')) hole.break = { slot: slot - 4, letter: 'AEIO'[random(4)] };
      if (features.includes('bunker')) hole.bunker = { slot: 7, extra: random(7) };
      if (features.includes('water')) hole.water = { from: 4, to: 5 };
      if (features.includes('dogleg')) hole.dogleg = { from: 1, to: 2, banned: 'E' };
      const tee = teeOff(hole, wind);
      if ((yield* Chart.of(tee, { list: 'course', forPar: true })).strokesFrom(spotOf(tee)) !== par) continue;
      holes.push(hole);
      break;
    }
  }
  return { wind, holes };
}
