import { seededRandom } from '../../../src/engine/random.ts';
import { ENGLISH_WORDS } from '../../../src/engine/word-golf/dictionary/english.ts';
import { readHole } from '../../../src/engine/word-golf/read-course.ts';
import { flight, teeOff } from '../../../src/engine/word-golf/rules.ts';
import { WINDS } from '../../../src/engine/word-golf/wind.ts';
import { wordsAt } from '../../support/word-golf-referee.ts';

export const PLAIN = { tee: 'T', cup: { slot: 16, letter: 'D' }, green: { from: 10, to: 13, letter: 'R' } };

const LETTERS = 'AEEINOORRSSTTDLGHYKW';
const BANNED = ['E', 'A', 'S', 'ER', 'IN', 'ST', 'ING', 'ATE', 'ESS', 'EST', 'ERE', 'SSS'];

/** Any hole that a site could write, with no thought for fairness, so that hazards bite and dead ends are common. */
export function randomLayout(random, longest) {
  const pick = (items) => items[random(items.length)];
  for (;;) {
    const cup = { slot: 6 + random(longest - 5), letter: pick(LETTERS) };
    const from = cup.slot - 1 - random(6);
    const layout = { tee: pick(LETTERS), cup, green: { from, to: from + random(4), letter: pick(LETTERS) } };
    const span = (widest) => {
      const start = 1 + random(cup.slot);
      return { from: start, to: start + random(widest) };
    };
    if (random(3)) layout.break = { slot: from + random(4), letter: pick(LETTERS) };
    if (random(3)) layout.bunker = { slot: 1 + random(cup.slot), extra: random(7) };
    if (random(3)) layout.water = span(7);
    if (random(4))
      layout.dogleg = { ...span(8), ...(random(2) ? { banned: pick(BANNED) } : { required: pick(LETTERS) }) };
    if (readHole(layout, ENGLISH_WORDS).value) return layout;
  }
}

/** Positions after up to three random words, in each wind by turns. */
export function* midGames(seed, count, longest) {
  const random = seededRandom(seed);
  for (let index = 0; index < count; index++) {
    let position = teeOff(randomLayout(random, longest), WINDS[index % WINDS.length], ENGLISH_WORDS);
    for (let left = random(4), tries = 0; left > 0 && tries < 60; tries++) {
      const words = wordsAt(position, 'everyday');
      const word = words[random(words.length)];
      const next = word.length < 8 ? flight(position, word) : position;
      if (next === position || next.code || next.lie === 'holed') continue;
      position = next;
      left--;
    }
    yield position;
  }
}
