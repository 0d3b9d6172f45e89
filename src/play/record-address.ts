import type { Day } from '../engine/calendar.js';
import { keyOf } from '../scorecard/puzzle-name.js';
import type { Entry } from '../scorecard/record.js';
import { isSealed } from './contest.js';
import { type Address, type Listing, addressOf, barTo, select } from './programme.js';

/** The address of a stored game, or null if this element cannot make its puzzle or may not open it. */
export function addressOfRecord(programme: Listing, { name, record }: Entry, today: Day): Address | null {
  const days = Object.keys(record.scheduled).map((day) => addressOf(programme, day));
  const scheduled = days.find((address) => keyOf(select(programme, address).name) === keyOf(name));
  const address = scheduled ?? (name.seed === null ? null : { ...name, unscheduled: true });
  if (!address || isSealed(record, address.seed, programme.settings, today)) return null;
  return barTo(programme, address, 0, true) ? null : address;
}
