import fc from 'fast-check';
import { NO_ATTEMPT, UNTOUCHED, merge } from '../../src/scorecard/record.ts';

export const daily = (seed, game = 'golf-solitaire') => ({ game, seed, weekday: 'monday', random: false });

/** A record of one attempt. Each field goes to whichever of the two has it. */
export function recordOf(fields = {}) {
  const given = { revision: 1, begun: 1, played: 1, actions: 's', ...fields };
  const filled = (blank) =>
    Object.fromEntries(Object.keys(blank).map((key) => [key, key in given ? given[key] : blank[key]]));
  return { ...filled(UNTOUCHED), attempts: [filled(NO_ATTEMPT)] };
}

export function finishedRecord(fields = {}) {
  const finish = { at: 9, score: [0, 60, 0, 0] };
  return recordOf({
    over: true,
    first: { ...finish, actions: fields.actions ?? 's', hints: 0 },
    best: finish,
    ...fields,
  });
}

// The numbers are small, so that ties are common.
const small = fc.nat(2);
const finish = fc.record({ at: small, score: fc.array(small, { minLength: 4, maxLength: 4 }) });
const way = fc.record({ actions: fc.constantFrom('s', 's0', '3'), hints: small });
const firstFinish = fc.tuple(finish, fc.option(way)).map(([scored, played]) => ({ ...scored, ...played }));

const oneAttempt = fc
  .record({
    revision: small,
    begun: fc.option(small),
    offset: fc.option(fc.constantFrom(-8, 0, 11)),
    played: small,
    daily: fc.boolean(),
    followsDays: fc.boolean(),
    scheduled: fc.dictionary(fc.constantFrom('2026-03-01', '2026-03-02'), small),
    actions: fc.constantFrom('', 's', 's0', '3'),
    over: fc.boolean(),
    elapsed: small,
    counters: fc.array(small, { maxLength: 2 }),
    hints: small,
    hinted: small,
    closes: fc.constantFrom(null, '2026-03-01', '2026-03-08', 'never'),
    challenge: fc.option(fc.record({ code: fc.constantFrom('a1', 'B2'), at: small })),
    finishes: fc.option(fc.tuple(firstFinish, finish)),
  })
  .map(({ finishes, ...rest }) =>
    structuredClone(recordOf({ ...rest, first: finishes?.[0] ?? null, best: finishes?.[1] ?? null })),
  );

export const anyRecord = fc.array(oneAttempt, { minLength: 1, maxLength: 3 }).map((records) => records.reduce(merge));
