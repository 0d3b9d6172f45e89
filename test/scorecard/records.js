import fc from 'fast-check';
import { UNTOUCHED } from '../../src/scorecard/record.ts';

export const daily = (seed, game = 'golf-solitaire') => ({ game, seed, weekday: 'monday', random: false });

export const recordOf = (fields) => ({ ...UNTOUCHED, revision: 1, begun: 1, played: 1, actions: 's', ...fields });

export function finishedRecord(fields = {}) {
  const finish = { at: 9, score: [0, 60, 0, 0] };
  return recordOf({ over: true, first: finish, best: finish, ...fields });
}

// The numbers are small, so that ties are common.
const small = fc.nat(2);
const finish = fc.record({ at: small, score: fc.array(small, { minLength: 4, maxLength: 4 }) });

export const anyRecord = fc
  .record({
    revision: small,
    begun: fc.option(small),
    played: small,
    daily: fc.boolean(),
    unseeded: fc.boolean(),
    actions: fc.constantFrom('', 's', 's0', '3'),
    over: fc.boolean(),
    elapsed: small,
    counters: fc.array(small, { maxLength: 2 }),
    finishes: fc.option(fc.tuple(finish, finish)),
  })
  .map(({ finishes, ...rest }) =>
    structuredClone({ ...rest, first: finishes?.[0] ?? null, best: finishes?.[1] ?? null }),
  );
