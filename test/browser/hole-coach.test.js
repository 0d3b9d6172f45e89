// What the practice and the review say is worked out without a page, so it is checked in Node.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { lessonAt, suggestionFor } from '../../src/elements/word-golf/practice/lesson.ts';
import { momentsOf, summaryOf } from '../../src/elements/word-golf/review/coach.ts';
import { runToEnd } from '../../src/engine/search.ts';
import { ENGLISH_WORDS } from '../../src/engine/word-golf/dictionary/english.ts';
import { Lexicon } from '../../src/engine/word-golf/dictionary/lexicon.ts';
import { currentHole, playRound, positionOn } from '../../src/engine/word-golf/round.ts';
import { ballLetter, stroke } from '../../src/engine/word-golf/rules.ts';
import { Texts } from '../../src/locales/texts.ts';
import { PACK_CODES, readPack } from '../../tools/words/packing/files.ts';
import { PLAIN, PLAIN_ROUTE } from '../support/samples.js';
import { THOROUGH } from '../support/thorough.js';

const texts = new Texts('word-golf');

/** What each sentence promises, and whether the word that it suggests has done that. */
const PROMISES = [
  [/(?:Start with|starts with|[Ff]rom) (\p{Lu})[ .,]/u, (letter, word) => word[0] === letter],
  [
    /To land on the green, end it over the band, on (\p{Lu})/u,
    (letter, word, after) => after.lie === 'green' && word.endsWith(letter),
  ],
  [
    /(?:in the cup, on|cup: end on|word that ends in) (\p{Lu})[.,]/u,
    (letter, word, after) => after.lie === 'holed' && word.endsWith(letter),
  ],
  [/nearer to the (green|cup)/, (goal, _, after) => after.lie === (goal === 'cup' ? 'green' : 'fairway')],
];

function followLessons(lexicon, opening) {
  const course = { wind: 'calm', holes: [lexicon.language.practice.hole] };
  for (const words = [...opening]; ;) {
    const played = currentHole(playRound(course, words, lexicon));
    const before = positionOn(played);
    const word = before.lie === 'holed' ? undefined : suggestionFor(played);
    const lesson = lessonAt(played, word, texts);
    if (!word) return lesson;
    const after = stroke(before, word);
    assert.ok(lesson.endsWith(`Try ${word}.`) && !after.code, `${words}: ${lesson}`);
    const kept = PROMISES.flatMap(([said, isKept]) =>
      said.test(lesson) ? isKept(said.exec(lesson)[1], word, after) : [],
    );
    assert.ok(kept.length > 0 && kept.every(Boolean), `${words}, from ${ballLetter(before)}: ${lesson}`);
    words.push(word);
  }
}

for (const lexicon of [ENGLISH_WORDS, ...PACK_CODES.map((code) => new Lexicon(readPack(code)))]) {
  const { code, practice } = lexicon.language;
  test(`in ${code}, the practice’s own route is holed in par, which it explains`, () => {
    assert.match(followLessons(lexicon, []), /^Holed in \d strokes on a par \d: Par\. .*longer words beat it/);
  });

  test(`in ${code}, after any first word each suggestion does what its sentence says`, () => {
    const course = { wind: 'calm', holes: [practice.hole] };
    const firstWords = lexicon
      .wordsFrom(practice.hole.tee, 'everyday')
      .filter((word) => playRound(course, [word], lexicon));
    const property = fc.property(fc.constantFrom(...firstWords), (word) => {
      assert.match(followLessons(lexicon, [word]), /^Holed in|Take a mulligan/);
    });
    fc.assert(property, { seed: 21, numRuns: THOROUGH ? 1000 : 60 });
  });
}

const roundOf = (actions) => playRound({ wind: 'calm', holes: [PLAIN, PLAIN] }, actions, ENGLISH_WORDS);

test('the review’s summary counts what conceded holes cost, beside the words', () => {
  const summary = (actions) =>
    summaryOf(runToEnd(momentsOf(roundOf(actions))), texts.say).replace('Let’s walk the course. ', '');
  // Either hole can be done in two, and is conceded for eight.
  assert.equal(
    summary([...PLAIN_ROUTE, '>', '!']),
    'You conceded a hole, which cost 6 strokes. One word cost you something too.',
  );
  assert.equal(summary(['!', '>', '!']), 'You conceded 2 holes, which cost 12 strokes.');
  assert.match(summary([...PLAIN_ROUTE, '>', ...PLAIN_ROUTE]), /^2 words cost you something/);
});

test('a review’s steps account for every stroke, and each knows the actions that lead to it', () => {
  const actions = ['TEA', 'ARE', '!', '>', ...PLAIN_ROUTE];
  const moments = runToEnd(momentsOf(roundOf(actions)));
  assert.equal(
    moments.reduce((strokes, { lost, gained }) => strokes + lost - gained, 2 + 2),
    8 + 3,
  );
  for (const moment of moments) assert.deepEqual(currentHole(roundOf(actions.slice(0, moment.actions))), moment.played);
});
