import { isAbsent } from '../engine/values.js';
import { GAMES } from '../scorecard/games.js';
import type { Game, GameTypes } from './game.js';
import { type OwnPuzzle, atOnce, ownPuzzle } from './own-puzzle.js';
import type { Programme } from './programme.js';
import { readSchedule } from './schedule.js';
import { type Attributes, readSettings } from './settings.js';

/** A faulty puzzle still takes the place of the seed's, since any other puzzle would be the wrong one. */
function readOwn<Types extends GameTypes>(game: Game<Types>, given: unknown): OwnPuzzle<Types['puzzle']> | null {
  if (isAbsent(given)) return null;
  const { value, problem } = game.readOwn(given);
  return problem ? ownPuzzle(problem, problem, () => atOnce({ problem })) : value;
}

/** Reads all of an element's attributes that bear on its puzzle. */
export function readProgramme<Types extends GameTypes>(
  game: Game<Types>,
  attributes: Attributes,
): Programme<Types['puzzle']> {
  const { ownAttribute } = GAMES[game.name];
  const settings = readSettings(attributes);
  const schedule = readSchedule(attributes.schedule, ownAttribute, game.readOwn);
  return {
    game: game.name,
    settings: { ...settings, problems: [...settings.problems, ...schedule.problems] },
    own: readOwn(game, attributes[ownAttribute]),
    schedule: schedule.days,
  };
}
