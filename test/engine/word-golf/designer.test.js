import assert from 'node:assert/strict';
import { test } from 'node:test';
import { plainSearch, tryWord, wordsAt } from '../../support/word-golf-referee.ts';
import { WEEKDAYS } from '../../../src/engine/calendar.ts';
import { runToEnd } from '../../../src/engine/search.ts';
import { designCourse } from '../../../src/engine/word-golf/designer.ts';
import { ENGLISH_WORDS } from '../../../src/engine/word-golf/dictionary/english.ts';
import { readCourse } from '../../../src/engine/word-golf/read-course.ts';
import { teeOff } from '../../../src/engine/word-golf/rules.ts';

const design = (seed, weekday) => runToEnd(designCourse(seed, weekday, ENGLISH_WORDS));
const courses = ['cup final', '', '0', 'été', '1961-04-12'].flatMap((seed) =>
  WEEKDAYS.map((weekday) => design(seed, weekday)),
);

test('a course is plain JSON that a site could give as its own', () => {
  for (const course of courses) assert.deepEqual(readCourse(JSON.stringify(course), ENGLISH_WORDS), { value: course });
});

test('another seed or weekday gives another course', () => {
  assert.equal(new Set(courses.map((course) => JSON.stringify(course))).size, courses.length);
});

test('a course is the same when others are designed during its pauses', () => {
  const search = designCourse('cup final', 'sunday', ENGLISH_WORDS);
  let step;
  for (let pause = 0; !(step = search.next()).done; pause++) design(`${pause}`, 'monday');
  assert.deepEqual(step.value, courses[6]);
});

test('par is what a plain search finds, on every weekday', () => {
  for (const { wind, holes } of courses.slice(0, 7)) {
    for (const hole of holes) assert.equal(plainSearch(teeOff(hole, wind, ENGLISH_WORDS), 'course', true), hole.par);
  }
});

test('no tee, landing or hole letter comes twice in a round', () => {
  for (const { holes } of courses) {
    const letters = holes.flatMap(({ tee, green, cup }) => [
      `tee ${tee}`,
      `green ${green.letter}`,
      `cup ${cup.letter}`,
    ]);
    assert.equal(new Set(letters).size, 9);
  }
});

test('a familiar word holes from every slot of the range, and a break rules some putts out', () => {
  const putts = (layout, slot) => {
    const ball = {
      ...teeOff(layout, 'calm', ENGLISH_WORDS),
      letters: layout.green.letter.repeat(slot + 1),
      lie: 'green',
    };
    return wordsAt(ball, 'course').filter(
      (word) => tryWord(ball, word, true)?.lie === 'holed' && (word.length === 2 || ENGLISH_WORDS.rarityOf(word) <= 1),
    );
  };
  for (const hole of courses.flatMap(({ holes }) => holes)) {
    const { from, to } = hole.green;
    for (let slot = from; slot <= to; slot++) assert.ok(putts(hole, slot).length > 0, JSON.stringify(hole));
    if (hole.break) assert.ok(putts(hole, from).length < putts({ ...hole, break: undefined }, from).length);
  }
});
