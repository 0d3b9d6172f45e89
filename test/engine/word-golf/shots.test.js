import assert from 'node:assert/strict';
import { test } from 'node:test';
import { seededRandom } from '../../../src/engine/random.ts';
import { ENGLISH_WORDS } from '../../../src/engine/word-golf/dictionary/english.ts';
import { ballLetter, ballSlot, flight, teeOff } from '../../../src/engine/word-golf/rules.ts';
import { PRIMED, REFUSED, placeInSpot, restingSpot, shotsFrom, spotOf } from '../../../src/engine/word-golf/shots.ts';
import { randomLayout } from './sample-holes.js';

const { alphabet } = ENGLISH_WORDS.language;

test('the packed rules agree with the rules, stroke after stroke, on strings made of the letters that matter', () => {
  const random = seededRandom('shots');
  const met = new Set();
  for (let round = 0; round < 1500; round++) {
    const layout = randomLayout(random, 30);
    const { cup, green, dogleg } = layout;
    const letters = `${cup.letter}${green.letter}${layout.break?.letter ?? ''}${dogleg?.banned ?? dogleg?.required ?? ''}Z`;
    let position = teeOff(layout, 'calm', ENGLISH_WORDS);
    let spot = spotOf(position);

    for (let tries = 0; tries < 60 && position.lie !== 'holed'; tries++) {
      const word =
        ballLetter(position) + Array.from({ length: 1 + random(7) }, () => letters[random(letters.length)]).join('');
      const next = flight(position, word);
      const shot = shotsFrom(layout, placeInSpot(spot), alphabet).find(({ length }) => length === word.length);
      const suits = shot && (shot.last === null || shot.last === alphabet.indexOf(word.at(-1)));
      const to = suits ? restingSpot(spot, shot, word, alphabet) : REFUSED;
      const story = JSON.stringify({ position, word });

      if (next.code || next.letters === position.letters) {
        assert.equal(to, REFUSED, story);
        met.add(next.code);
        continue;
      }
      assert.notEqual(to, REFUSED, story);
      assert.equal(shot.lie, next.strokes > position.strokes + 1 ? 'water' : next.lie, story);
      assert.equal(shot.toGo, next.layout.cup.slot - ballSlot(next), story);
      // A spot taken afresh counts from the hole as it now lies, so it lacks the mark of an opened bunker.
      assert.equal(to % 4096, spotOf(next), story);
      if (to & PRIMED) {
        assert.ok(shot.primable, story);
        met.add(dogleg.banned ? 'primed by a ban' : 'primed by a demand');
      }
      met.add(shot.lie);
      [position, spot] = [next, to];
    }
  }
  const wanted = ['bunker', 'water', 'green', 'holed', 'dogleg', 'break', 'primed by a ban', 'primed by a demand'];
  assert.deepEqual(
    wanted.filter((each) => !met.has(each)),
    [],
  );
});
