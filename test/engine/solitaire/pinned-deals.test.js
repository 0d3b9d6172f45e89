// A failure here means that published puzzles have moved. Mend the cause, never the digests.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { SHUFFLES } from '../../../src/engine/solitaire/cards.ts';
import { dealFor } from '../../../src/engine/solitaire/dealer.ts';
import { digestsOf, due } from '../digests.js';

const PINNED = JSON.parse(readFileSync(new URL('pinned-deals.json', import.meta.url), 'utf8'));

for (const shuffle of SHUFFLES) {
  test(`years of dailies, and text seeds on every weekday, give the ${shuffle} deals that they always gave`, () => {
    assert.deepEqual(
      digestsOf((seed, weekday) => dealFor(seed, weekday, shuffle)),
      due(PINNED[shuffle]),
    );
  });
}
