// The games among scripts and modes that take over a page: its input, its document, its printing.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { BOTH, CARDS, WORDS, finishBoth } from '../support/both-games.js';
import { onPath } from '../support/chromium.mjs';
import {
  PHONE,
  SCRIPT,
  events,
  part,
  playMoves,
  playWords,
  press,
  settle,
  textOf,
  useStage,
  waitForText,
} from '../support/stage.js';
import { assertLookAlike, looksOf } from './looks.js';

const stage = useStage();
const library = (file, start = '') =>
  `${SCRIPT}<script src="/node_modules/${file}"></script><script>addEventListener('DOMContentLoaded', () => { ${start} })</script>`;
const ARTICLE = '<p style="height: 600px">The article</p>';

for (const [name, head] of Object.entries({
  Lenis: library('lenis/dist/lenis.min.js', 'new Lenis({ autoRaf: true })'),
  SmoothScroll: library('smoothscroll-for-websites/SmoothScroll.js'),
})) {
  test(`under ${name} the wheel scrolls a panel, and elsewhere the page`, async () => {
    const page = await stage.visit(`<${WORDS}></${WORDS}>${ARTICLE.repeat(3)}`, {
      head,
      viewport: { width: 500, height: 700 },
    });
    await press(page, WORDS, 'How to play');
    await waitForText(page, WORDS, 'panel', /The fairway/);
    await page.mouse.move(250, 500);
    await page.mouse.wheel({ deltaY: 200 });
    await page.waitForFunction((panel) => panel.scrollTop > 100, {}, await page.$(`${WORDS} >>> .panel > .scroll`));
    assert.equal(await page.evaluate(() => scrollY), 0);
    await press(page, WORDS, 'Close');
    await page.mouse.wheel({ deltaY: 200 });
    await page.waitForFunction(() => scrollY > 50);
  });
}

test('under FastClick every tap counts once, and the page still hears its click', async () => {
  // It stands down in a modern browser, unless that is an iPhone.
  const prepare = (page) => page.setUserAgent('Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) Safari/604.1');
  const start =
    'window.clicks = 0; addEventListener("click", () => clicks++); window.fast = FastClick.attach(document.body)';
  const page = await stage.visit(BOTH, {
    games: 2,
    head: library('fastclick/lib/fastclick.js', start),
    viewport: PHONE,
    prepare,
  });
  await settle(page, CARDS);
  await playMoves(page, [0, 'stock', 'stock'], 'tap');
  await playWords(page, ['TABLE'], 'tap');
  await waitForText(page, WORDS, 'strokes', /^1/);
  // Play is one of the letter keys, which act as they go down and make no click.
  assert.deepEqual(
    [await textOf(page, CARDS, 'moves'), await page.evaluate(() => [!!window.fast.onTouchEnd, window.clicks])],
    ['3', [true, 3]],
  );
});

test('games that are moved into an iframe and back keep their look, and play on', async () => {
  const before = await looksOf(await stage.visit(`<div style="width: 500px">${BOTH}</div>`, { games: 2 }));
  const inner = stage.site.publish('/empty.html', '<!doctype html><html lang="en"><body style="margin: 0">');
  const page = await stage.visit(
    `<div style="width: 500px">${BOTH}</div><iframe src="${inner}" width="500" height="1300" frameborder="0"></iframe>`,
    { games: 2 },
  );
  const frame = await (await page.$('iframe')).contentFrame();
  await page.evaluate(() => frames[0].document.body.append(...document.querySelector('div').children));
  assertLookAlike(await looksOf(frame), before);
  await finishBoth(frame);
  await press(frame, CARDS, 'Scorecard');
  await waitForText(frame, CARDS, 'scorecard', /Played/);
  assert.equal(await frame.$eval(part(CARDS, 'scorecard'), (panel) => getComputedStyle(panel).position), 'relative');
  await page.evaluate(() => document.querySelector('div').append(...frames[0].document.body.children));
  assert.deepEqual(await page.$$eval('div > *', (games) => games.map((game) => game.offsetHeight)), [600, 600]);
  assert.deepEqual(await events(frame, 'game-error'), []);
});

test('a link brings its game into view, and a browser that ignores preventScroll does not jump', async () => {
  const prepare = (page) =>
    page.evaluateOnNewDocument(() => {
      const { focus } = HTMLElement.prototype;
      HTMLElement.prototype.focus = function () {
        focus.call(this);
      };
    });
  const page = await stage.visit(`<${CARDS}></${CARDS}>${ARTICLE.repeat(3)}<${WORDS}></${WORDS}>${ARTICLE}`, {
    hash: '#word-golf=2026-03-05',
    viewport: { width: 360, height: 640 },
    games: 2,
    prepare,
  });
  const top = () => page.$eval(WORDS, (game) => Math.round(game.getBoundingClientRect().top));
  assert.ok((await top()) >= 0 && (await top()) <= 40, `at ${await top()} px`);
  await page.evaluate(() => scrollBy(0, -500));
  const before = await top();
  await press(page, WORDS, 'Scorecard');
  await waitForText(page, WORDS, 'scorecard', /This week/);
  assert.equal(await top(), before);
});

for (const parent of ['block', 'flex', 'grid', 'flex; flex-direction: column']) {
  test(
    `an article prints with both games in a parent of display: ${parent}`,
    { skip: !onPath(['pdftotext']) && 'needs poppler-utils' },
    async () => {
      const games = BOTH.split(/(?=<word)/).map((game) => `${ARTICLE}<div style="display: ${parent}">${game}</div>`);
      const page = await stage.visit(`${games.join('')}<p>The end</p>`, { games: 2 });
      await settle(page, CARDS);
      const text = execFileSync('pdftotext', ['-', '-'], { input: await page.pdf(), encoding: 'utf8' });
      assert.match(text, /The article.*Golf Solitaire.*Waste.*The article.*Word Golf.*The end/s);
      assert.ok(text.split('\f').length <= 5, `${text.split('\f').length - 1} pages`);
    },
  );
}
