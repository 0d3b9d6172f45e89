// A failure here means that published puzzles have moved. Mend the cause, never the digests.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { designCourse } from '../../../src/engine/word-golf/designer.ts';
import { Lexicon } from '../../../src/engine/word-golf/dictionary/lexicon.ts';
import { PACK_CODES, readPack } from '../../../tools/words/packing/files.ts';
import { digestsOf, due } from '../digests.js';

for (const code of ['en', ...PACK_CODES]) {
  test(`years of dailies in ${code}, and text seeds on every weekday, give the courses that they always gave`, () => {
    const file = new URL(code === 'en' ? 'pinned-courses.json' : `pinned-courses-${code}.json`, import.meta.url);
    const pack = readPack(code);
    const whole = new Lexicon(pack);
    // Without its rare words a lexicon throws if asked for one, so accepting a word moves no course. Nor does withholding.
    const withheld = [...pack.language.alphabet].flatMap((letter) => whole.wordsFrom(letter, 'familiar').slice(0, 40));
    const lexicon = new Lexicon({ ...pack, rare: undefined, withheld });
    assert.deepEqual(
      digestsOf((seed, weekday) => designCourse(seed, weekday, lexicon)),
      due(JSON.parse(readFileSync(file, 'utf8'))),
    );
  });
}
