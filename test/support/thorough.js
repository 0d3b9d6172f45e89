/** Whether this is `npm test -- --all`, as `.ci/run` has it. */
export const THOROUGH = process.env.THOROUGH === '1';

/** All of a list in a thorough run. In a quick one `count` of it, so that successive turns cover it all. */
export function inTurn(list, turn, count = 1) {
  return THOROUGH ? list : Array.from({ length: count }, (_, i) => list[(turn * count + i) % list.length]);
}
