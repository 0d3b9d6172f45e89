import assert from 'node:assert/strict';
import { test } from 'node:test';
import { solitaire, wordGolf } from '../../../dist/headless.js';
import { fill, openDesk, pasteSchedule, pick, said, turnTo } from './editor.js';

/** A Sunday, with every kind of hazard. */
const DAY = '2026-12-27';
const PIXELS_PER_MM = 96 / 25.4;

test('the puzzle’s sheet has a square for every letter, and the answers are on another', async () => {
  const page = await openDesk(`#print=${DAY}`);
  const { wind, holes } = wordGolf.course({ seed: DAY });
  const squares = await page.$$eval('.sheet:first-child .hole', (all) =>
    all.map((hole) => [...hole.querySelectorAll('b')].map((square) => square.textContent || '.').join('')),
  );
  assert.deepEqual(
    squares,
    holes.map(({ tee, cup, bunker }) => tee + '.'.repeat(cup.slot - 1 + (bunker?.extra ?? 0)) + cup.letter),
  );
  const rules = await said(page, '.sheet:first-child .rules');
  for (const name of [wind, 'green', 'sand', 'water', 'dogleg', 'break'])
    assert.match(rules, RegExp(`${name}\\.`, 'i'));
  const routes = await page.$$eval('.sheet:last-child .routes span:first-child b', (all) =>
    all.map((b) => b.innerText),
  );
  assert.deepEqual(
    routes.map((route, index) => wordGolf.replay(holes[index], wind, route.split(', ')).lie),
    ['holed', 'holed', 'holed'],
  );
});

test('solitaire prints the stock in order, and its numbered answer wins', async () => {
  const page = await openDesk(`#print=${DAY}`);
  await pick(page, 'print-game', 'golf-solitaire');
  const deal = solitaire.deal({ seed: DAY });
  const ranks = await page.$$eval('.sheet:first-child .stock b', (all) => all.map((rank) => rank.textContent));
  assert.deepEqual(
    ranks,
    deal.stock.map(([rank]) => rank.replace('T', '10')),
  );
  const turns = await page.$$eval('.sheet:last-child :is(.columns > div, .stock)', (piles) =>
    piles.map((pile) => [...pile.querySelectorAll('i')].map((turn) => Number(turn.textContent))),
  );
  const moves = [];
  for (const [pile, numbers] of turns.entries()) {
    for (const number of numbers.filter(Boolean)) moves[number - 1] = pile < 7 ? pile : 'stock';
  }
  assert.equal(solitaire.replay(deal, moves).cardsLeft, 0);
});

test('paper gets two sheets of the chosen width, in black and white, and nothing else', async () => {
  const page = await openDesk(`#print=${DAY}`);
  for (const game of ['word-golf', 'golf-solitaire']) {
    for (const [width, millimetres] of Object.entries({ page: 180, column: 85 })) {
      await page.emulateMediaType('screen');
      await pick(page, 'print-game', game);
      await pick(page, 'print-width', width);
      await page.emulateMediaType('print');
      const printed = await page.evaluate(() => {
        const shown = [...document.querySelectorAll('.sheet *')].filter((each) => each.checkVisibility());
        const paints = shown.map((each) => getComputedStyle(each));
        return {
          right: Math.max(...shown.map((each) => each.getBoundingClientRect().right)),
          colours: [
            ...new Set(paints.flatMap((paint) => [paint.color, paint.backgroundColor, paint.fill, paint.stroke])),
          ],
          start: document.body.innerText.trim().split('\n')[0],
        };
      });
      assert.equal(Math.round(printed.right / PIXELS_PER_MM), millimetres);
      assert.deepEqual(
        printed.colours.filter((colour) => !/^none$|\(0, 0, 0[,)]|\(255, 255, 255\)/.test(colour)),
        [],
      );
      assert.match(printed.start, /^(Word Golf|Golf Solitaire)$/);
      const pdf = Buffer.from(await page.pdf({ format: 'letter' })).toString('latin1');
      assert.equal(pdf.match(/\/Type \/Page\b/g).length, 2);
    }
  }
});

test('a themed round prints with its name as text, its number and its own route', async () => {
  const page = await openDesk(`#embed=${DAY}`);
  await fill(page, 'since', '2026-12-01');
  const course = { wind: 'calm', holes: [wordGolf.holeFrom(['santa', 'antlers', 'snow'])] };
  await pasteSchedule(page, 'word-golf', { [DAY]: { course, subtitle: '<b>Cup</b>' } });
  await turnTo(page, 'print');
  assert.match(await said(page, '.sheet header p'), /^<b>Cup<\/b> · No\. 27 · Sunday/);
  await pick(page, 'print-parts', 'answers');
  assert.match(await said(page, '.sheets'), /^Word Golf: answers.*Themed route: SANTA, ANTLERS, SNOW/);
});

test('the print-out is in the embed’s language, and says in which its words are', async () => {
  const page = await openDesk(`#embed=${DAY}`);
  await page.select('#lang', 'fr');
  await turnTo(page, 'print');
  const round = await said(page, '.sheets');
  assert.match(round, /^Golf des mots Dimanche 27 décembre 2026 Trou 1, par \d Coups .*Ils sont en anglais.*solutions/);
  await pick(page, 'print-game', 'golf-solitaire');
  const deal = await said(page, '.sheets');
  assert.match(deal, /^Solitaire Golf .* R .*La pioche, dans l’ordre/);
  assert.doesNotMatch(round + deal, /\b(?:[Tt]he|Hole|Sand|Water|Land|Use|Cards|Start|route|Shortest|answers)\b/);
  assert.equal(await page.$eval('.sheet', (sheet) => sheet.lang), 'fr');
});
