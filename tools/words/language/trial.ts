// Tries a new pack in play, so that its faults are found by whoever makes it and not by a reader.
import { addDays, weekdayOf } from '../../../src/engine/calendar.js';
import { explainCourseFault } from '../../../src/engine/word-golf/course-faults.js';
import { designCourse } from '../../../src/engine/word-golf/designer.js';
import type { Lexicon } from '../../../src/engine/word-golf/dictionary/lexicon.js';
import type { Hole } from '../../../src/engine/word-golf/hole.js';
import { readHole } from '../../../src/engine/word-golf/read-course.js';
import { SourceError } from './lists.js';

/** The designer draws until it finds a fair hole. Our own languages never take a tenth as many steps. */
const MOST_STEPS = 20_000;

export function checkPractice(lexicon: Lexicon): void {
  const { hole, route } = lexicon.language.practice;
  const { problem } = readHole({ ...hole, par: hole.par ?? 0, route }, lexicon, 'calm');
  if (problem) throw new SourceError(`"practice": ${explainCourseFault(problem)}`);
  const stray = route.find((word) => !lexicon.has(word, 'everyday'));
  if (stray) throw new SourceError(`"practice": ${stray} is not an everyday word.`);
}

export function checkTapIns(lexicon: Lexicon): void {
  const { alphabet, design } = lexicon.language;
  const tapIns = [...alphabet].flatMap((letter) =>
    lexicon.wordsFrom(letter, 'everyday').filter((word) => word.length === 2),
  );
  const bare = Object.keys(design.cups).find((letter) => !tapIns.some((word) => word[1] === letter));
  if (bare)
    throw new SourceError(`"design.cups": no everyday word of two letters ends in ${bare}, so it has no tap-in.`);
}

/** The holes of so many dailies. */
export function designHoles(lexicon: Lexicon, days: number): Hole[] {
  return Array.from({ length: days }, (_, index) => addDays('2026-01-01', index)).flatMap((day) => {
    const search = designCourse(day, weekdayOf(day), lexicon);
    for (let steps = 0; steps < MOST_STEPS; steps++) {
      const step = search.next();
      if (step.done) return step.value.holes;
    }
    throw new SourceError(
      `No fair course was found for ${day}. Give more frequent words, or more letters in "design".`,
    );
  });
}

/** Such as "S 19%  A 12%", with the commonest first. */
export function sharesOf(letters: string[]): string {
  const shares = [...new Set(letters)].map((letter) => ({
    letter,
    share: letters.filter((each) => each === letter).length / letters.length,
  }));
  shares.sort((a, b) => b.share - a.share);
  return shares.map(({ letter, share }) => `${letter} ${Math.round(100 * share)}%`).join('  ');
}
