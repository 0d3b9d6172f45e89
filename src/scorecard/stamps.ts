// How devices agree on what has been deleted. Each device stamps its own play with a number that only rises, and a
// deletion is the highest stamps that its device had seen. No stamp is ever compared with another device's, so clocks
// do not matter, and any number of deletions take one number for each device.
import { isObject } from '../engine/values.js';

/** A number for each of some devices. */
export type Stamps = Record<string, number>;

/** What a synced file holds beside its records. */
export interface SyncNotes {
  /** The file has taken in each device's play up to here. */
  seen: Stamps;
  /** Each device's play up to here has been deleted. */
  deleted: Stamps;
  /** By key, the play that went into a record. */
  stamps: Record<string, Stamps>;
}

/** A device is named by a digest. */
const DEVICE = /^[a-z\d]{14}$/;

export function isStamps(value: unknown): value is Stamps {
  return (
    isObject(value) && Object.entries(value).every(([device, n]) => DEVICE.test(device) && Number.isSafeInteger(n))
  );
}

export function isSyncNotes(value: unknown): value is SyncNotes {
  if (!isObject(value) || !isObject(value.stamps)) return false;
  return [value.seen, value.deleted, ...Object.values(value.stamps)].every(isStamps);
}

/** Each device's highest, in the same order whatever the order of the list. */
export function highest(list: Stamps[]): Stamps {
  const devices = [...new Set(list.flatMap(Object.keys))].sort();
  return Object.fromEntries(devices.map((device) => [device, Math.max(...list.map((each) => each[device] ?? 0))]));
}

/** Whether all the play that went into a record has been deleted. */
export function isDeleted(stamps: Stamps, deleted: Stamps): boolean {
  return Object.entries(stamps).every(([device, n]) => n <= (deleted[device] ?? 0));
}
