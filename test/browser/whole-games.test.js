import assert from 'node:assert/strict';
import { test } from 'node:test';
import { solitaire, wordGolf } from '../../dist/headless.js';
import { routes, winningMoves } from '../support/puzzles.js';
import {
  PHONE,
  events,
  playMoves,
  playRound,
  playWords,
  press,
  reload,
  newGesture,
  textOf,
  useStage,
  waitForEvents,
} from '../support/stage.js';

const stage = useStage();
const seed = '2026-03-08';
const headers = { 'content-security-policy': "default-src 'self'" };

test('solitaire plays to its end across a reload under a strict CSP, and the result replays', async () => {
  const page = await stage.visit(`<golf-solitaire seed="${seed}"></golf-solitaire>`, { headers });
  const moves = winningMoves({ seed });
  await playMoves(page, moves.slice(0, 20));
  await reload(page);
  assert.equal(await textOf(page, 'golf-solitaire', 'moves'), '20');
  await playMoves(page, moves.slice(20));

  const [result, ...more] = await waitForEvents(page, 'game-over');
  assert.deepEqual(more, []);
  assert.deepEqual(await events(page, 'game-start'), []);
  assert.deepEqual(result.deal, solitaire.deal(result));
  assert.deepEqual(result.moves, moves);
  const replayed = solitaire.replay(result.deal, result.moves);
  assert.deepEqual([replayed.over, replayed.cardsLeft], [true, result.cardsLeft]);
  assert.deepEqual([result.won, result.repeat, result.weekday, result.shuffle], [true, false, 'sunday', 'winnable']);

  await reload(page);
  assert.deepEqual(await page.$eval('golf-solitaire', (game) => game.result), result);
  assert.deepEqual(await events(page, 'game-over'), []);
});

test('Word Golf plays to its end across a reload under a strict CSP, and the result replays', async () => {
  const page = await stage.visit(`<word-golf seed="${seed}"></word-golf>`, { headers });
  const [first, second, third] = routes({ seed });
  await playRound(page, [first, second.slice(0, 1)]);
  await reload(page);
  await playRound(page, [second.slice(1), third], 'click');

  const [result, ...more] = await waitForEvents(page, 'game-over');
  assert.deepEqual(more, []);
  assert.deepEqual(result.course, wordGolf.course(result));
  assert.deepEqual(
    result.holes.map((hole) => hole.words),
    [first, second, third],
  );
  const balls = result.holes.map((hole, i) => wordGolf.replay(result.course.holes[i], result.course.wind, hole.words));
  assert.deepEqual(
    balls.map((ball) => [ball.lie, ball.strokes]),
    result.holes.map((hole) => ['holed', hole.strokes]),
  );
  assert.equal(result.strokes, balls[0].strokes + balls[1].strokes + balls[2].strokes);
  assert.deepEqual(
    (await events(page, 'hole-over')).map((hole) => hole.number),
    [2, 3],
  );

  await reload(page);
  assert.deepEqual(await page.$eval('word-golf', (game) => game.result), result);
  assert.deepEqual(await events(page, 'game-over'), []);
});

test('solitaire is finished by touch at 320 px', async () => {
  const page = await stage.visit(`<golf-solitaire seed="${seed}"></golf-solitaire>`, { viewport: PHONE });
  await playMoves(page, winningMoves({ seed }), 'tap');
  assert.equal((await waitForEvents(page, 'game-over'))[0].won, true);
});

test('Word Golf is finished by touch at 320 px', async () => {
  const page = await stage.visit(`<word-golf seed="${seed}"></word-golf>`, { viewport: PHONE });
  await playRound(page, routes({ seed }), 'tap');
  assert.deepEqual(
    (await waitForEvents(page, 'game-over'))[0].holes.map((hole) => hole.words),
    routes({ seed }),
  );
});

const focused = (page) =>
  page.evaluate(() => {
    const element = document.activeElement.shadowRoot?.activeElement;
    return element?.ariaLabel ?? element?.textContent.trim();
  });

async function keyTo(page, key, name) {
  for (let presses = 0; !name.test(await focused(page)); presses++) {
    assert.ok(presses < 20, `${key} never reaches ${name}`);
    await page.keyboard.press(key);
  }
}

test('solitaire is finished with Tab, the arrows, Enter and Space alone', async () => {
  const page = await stage.visit(`<golf-solitaire seed="${seed}"></golf-solitaire>`);
  await keyTo(page, 'Tab', /column 1$/);
  for (const [i, move] of winningMoves({ seed }).entries()) {
    await keyTo(
      page,
      i % 2 ? 'ArrowLeft' : 'ArrowRight',
      move === 'stock' ? /^Stock/ : new RegExp(`column ${move + 1}$`),
    );
    await newGesture(page);
    await page.keyboard.press(i % 2 ? 'Enter' : 'Space');
  }
  assert.equal((await waitForEvents(page, 'game-over'))[0].won, true);
  assert.equal(await focused(page), 'Result');
  await keyTo(page, 'Tab', /^Share$/);
});

test('Word Golf is finished by keyboard alone, with a mulligan and a conceded hole', async () => {
  const page = await stage.visit(`<word-golf seed="${seed}"></word-golf>`);
  const [first, , third] = routes({ seed });
  const type = (words) => page.keyboard.type(words.map((word) => `${word}\n`).join(''));
  await keyTo(page, 'Tab', /^Word starting with/);
  await type(first.slice(0, 1));
  await keyTo(page, 'Tab', /^Mulligan$/);
  await page.keyboard.press('Enter');
  await type(first);
  assert.equal(await focused(page), 'Next hole');
  await newGesture(page);
  await page.keyboard.press('Enter');
  await keyTo(page, 'Tab', /^Concede$/);
  await page.keyboard.press('Enter');
  assert.equal(await focused(page), 'Keep playing');
  await page.keyboard.down('Shift');
  await page.keyboard.press('Tab');
  await page.keyboard.up('Shift');
  await page.keyboard.press('Enter');
  await newGesture(page);
  await type(['', ...third]);

  const [{ holes }] = await waitForEvents(page, 'game-over');
  assert.deepEqual(
    holes.map((hole) => [hole.mulligans, hole.conceded]),
    [
      [1, false],
      [0, true],
      [0, false],
    ],
  );
  assert.equal(holes[1].strokes, holes[1].par + 5);
  assert.equal(await focused(page), 'Result');
});

test('a finished round is replayed as practice, which is not saved', async () => {
  const page = await stage.visit(`<word-golf seed="${seed}"></word-golf>`);
  await playRound(page, routes({ seed }));
  const records = () =>
    page.evaluate(() => Object.entries(localStorage).filter(([key]) => key.startsWith('golf-games:')));
  const stored = await records();
  assert.equal(stored.length, 1);
  await press(page, 'word-golf', 'Play again');
  assert.equal(await page.$eval('word-golf', (game) => game.result), null);
  await playWords(page, routes({ seed })[0].slice(0, 1));
  await press(page, 'word-golf', 'Mulligan');
  await playRound(page, routes({ seed }));

  const results = await waitForEvents(page, 'game-over', 2);
  assert.deepEqual(
    results.map((result) => [result.repeat, result.mulligans]),
    [
      [false, 0],
      [true, 1],
    ],
  );
  assert.deepEqual(await records(), stored);
});
