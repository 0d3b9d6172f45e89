import type { Day } from '../engine/calendar.js';
import { dealNumberOf } from '../engine/sequence.js';
import { type Records, isInPlay } from './choose.js';
import { type Address, type Programme, type Selection, addressOf, followsDays, select } from './programme.js';

/** A puzzle that is offered beside the one on screen. */
export interface Offer {
  /**
   * `ready`: today's, beside an older puzzle. `unfinished`: today's, beside one of its New game deals. `earlier`: today's,
   * beside a later day's. `unlocked`: the locked day that the reader asked for.
   */
  reason: 'ready' | 'unfinished' | 'earlier' | 'unlocked';
  address: Address;
}

/** The way to the daily, which is never out of sight while it is unfinished. */
export function offerBeside(shown: Selection, programme: Programme, records: Records, today: Day): Offer | null {
  const address = addressOf(programme, today);
  const showsToday = followsDays(programme) || programme.settings.seed === today;
  if (!shown.address || !showsToday || shown.day === today) return null;

  const daily = records.read(select(programme, address).name);
  const finished = !!daily?.first && !isInPlay(daily);
  if (dealNumberOf(shown.address.seed).stem === today) return finished ? null : { reason: 'unfinished', address };
  if (!shown.day || shown.day < today) return { reason: 'ready', address };

  // For a friend in a zone that is a day ahead, this is today's puzzle. Nothing should lead away from their challenge.
  const ahead = records.read(shown.name);
  const challenged = !!ahead?.challenge && !ahead.first;
  return challenged && !isInPlay(daily) ? null : { reason: 'earlier', address };
}
