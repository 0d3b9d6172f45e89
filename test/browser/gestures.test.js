// One gesture, one action. The presses carry their own times, so a busy machine cannot pull a double one apart.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { CARDS, WORDS } from '../support/both-games.js';
import { ALL_TURNS, LADDER, PLAIN, PLAIN_ROUTE, courseOf } from '../support/samples.js';
import {
  PHONE,
  buttonFor,
  events,
  newGesture,
  part,
  playMoves,
  playWords,
  press,
  settle,
  textOf,
  useStage,
  waitForEvents,
  waitForText,
} from '../support/stage.js';

const stage = useStage();
const visit = (markup) =>
  stage.visit(markup, {
    head: `<script type="module" src="/dist/${markup.includes(CARDS) ? CARDS : WORDS}.js"></script>`,
    viewport: PHONE,
    prepare: (tab) => tab.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]),
  });
const ladder = () => visit(`<${CARDS} deal="${LADDER}"></${CARDS}>`);
const round = () => visit(`<${WORDS} course='${courseOf([PLAIN, PLAIN])}'></${WORDS}>`);
const named = (page, name) => page.waitForSelector(`::-p-aria([name="${name}"][role="button"])`);
const drawn = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

async function middleOf(control) {
  await control.scrollIntoView();
  const { x, y, width, height } = await control.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

const middlesOf = (controls) => Promise.all(controls.map(async (control) => middleOf(await control)));

/** Sends touches, each at its time in seconds, and lets the game draw when a finger lifts. */
async function touch(page, steps) {
  await newGesture(page);
  const input = await page.createCDPSession();
  const start = Date.now() / 1000;
  for (const [type, touchPoints, time] of steps) {
    await input.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: start + time });
    if (type === 'touchEnd') await drawn(page);
  }
}

/** Taps at each point, `gap` seconds apart. */
function tap(page, points, gap = 0.2) {
  return touch(
    page,
    points.flatMap((point, i) => [
      ['touchStart', [point], i * gap],
      ['touchEnd', [], i * gap + 0.03],
    ]),
  );
}

async function tapOn(page, control, times = 2, gap = undefined) {
  await tap(page, Array(times).fill(await middleOf(await control)), gap);
}

/** Puts a button under the point at which the next click falls, as a question or a result may come there. */
function bringUnderFinger(game) {
  game.shadowRoot.addEventListener(
    'click',
    ({ clientX, clientY }) => {
      const button = Object.assign(document.createElement('button'), { onclick: () => (window.worked = true) });
      button.style.cssText = `position: fixed; left: ${clientX - 40}px; top: ${clientY - 40}px; width: 80px; height: 80px; z-index: 9`;
      game.shadowRoot.append(button);
    },
    { once: true },
  );
}

for (const [times, gap, worked] of [
  [2, 0.2, false],
  [6, 0.25, false],
  [2, 0.5, true],
]) {
  test(`${times} taps ${gap} s apart ${worked ? 'work' : 'leave alone'} what has come under the finger`, async () => {
    const page = await ladder();
    await settle(page, CARDS);
    await page.$eval(CARDS, bringUnderFinger);
    await tapOn(page, buttonFor(page, 'stock'), times, gap);
    assert.equal(await page.evaluate(() => !!window.worked), worked);
  });
}

test('fast taps on the stock, on Undo and on neighbouring cards all count, and a second on one card does not', async () => {
  const page = await ladder();
  await settle(page, CARDS);
  await tapOn(page, buttonFor(page, 'stock'), 5, 0.1);
  assert.equal(await textOf(page, CARDS, 'moves'), '5');
  await tapOn(page, named(page, 'Undo'), 5, 0.1);
  assert.equal(await textOf(page, CARDS, 'moves'), '0');
  await settle(page, CARDS);
  const { x, y, width } = await (await buttonFor(page, 0)).boundingBox();
  await tap(page, Array(2).fill({ x: x + width / 2, y: y + 8 }));
  assert.equal(await textOf(page, CARDS, 'moves'), '1');
  // The first is refused, so both cards were there all along.
  const [left, right] = await Promise.all([1, 2].map(async (column) => (await buttonFor(page, column)).boundingBox()));
  await page.$eval(CARDS, (game) => game.addEventListener('click', () => (window.clicks = (window.clicks ?? 0) + 1)));
  await tap(
    page,
    [left.x + left.width - 4, right.x + 4].map((x) => ({ x, y: right.y + 20 })),
  );
  assert.equal(await page.evaluate(() => window.clicks), 2);
});

for (const flicked of [0, 'stock']) {
  test(`the tap after a flick from ${flicked ? 'the stock' : 'a column'} to the waste counts`, async () => {
    const page = await ladder();
    await settle(page, CARDS);
    const [from, waste, stock] = await middlesOf([
      buttonFor(page, flicked),
      page.$(part(CARDS, 'waste')),
      buttonFor(page, 'stock'),
    ]);
    const along = (share) => ({ x: from.x + (waste.x - from.x) * share, y: from.y + (waste.y - from.y) * share });
    await touch(page, [
      ['touchStart', [from], 0],
      ...[0.25, 0.5, 0.75, 1].map((share) => ['touchMove', [along(share)], 0.05 * share]),
      ['touchEnd', [], 0.055],
      ['touchStart', [stock], 0.2],
      ['touchEnd', [], 0.24],
    ]);
    await waitForText(page, CARDS, 'moves', /^2$/);
  });
}

test('the taps of two thumbs both count when they overlap, in the order in which they land', async () => {
  const page = await ladder();
  await settle(page, CARDS);
  const [card, stock] = (await middlesOf([buttonFor(page, 0), buttonFor(page, 'stock')])).map((at, id) => ({
    ...at,
    id,
  }));
  await touch(page, [
    ['touchStart', [card], 0],
    ['touchStart', [card, stock], 0.04],
    ['touchEnd', [card], 0.06],
    ['touchEnd', [], 0.1],
  ]);
  await waitForText(page, CARDS, 'moves', /^2$/);
  assert.equal(await textOf(page, CARDS, 'cards-left'), '34');
});

/** Lays a button over the game, in a shadow root of its own, and counts its clicks. */
function coverWithButton(game, losesFirstClick) {
  const host = game.shadowRoot.appendChild(document.createElement('div'));
  const button = host.attachShadow({ mode: 'open' }).appendChild(document.createElement('button'));
  button.style.cssText = 'position: fixed; inset: 0; width: 100%; height: 100%; z-index: 9; touch-action: manipulation';
  window.clicks = 0;
  button.onclick = () => window.clicks++;
  if (losesFirstClick) button.addEventListener('touchend', (event) => event.preventDefault(), { once: true });
}

for (const [rule, taps, losesFirstClick, clicks] of [
  ['a double tap works a control in a nested shadow root once', 2, false, 1],
  ['a third tap on the same control counts', 3, false, 2],
  ['a tap that made no click can be tried again at once', 2, true, 1],
]) {
  test(rule, async () => {
    const page = await ladder();
    await page.$eval(CARDS, coverWithButton, losesFirstClick);
    await tap(page, Array(taps).fill({ x: 100, y: 100 }));
    assert.equal(await page.evaluate(() => window.clicks), clicks);
  });
}

test('tapping the stock on as the game ends shares nothing', async () => {
  const page = await ladder();
  await page.type(part(CARDS, 'stock'), 's'.repeat(ALL_TURNS.length - 1));
  await tapOn(page, buttonFor(page, 'stock'), 6);
  assert.deepEqual([(await waitForEvents(page, 'game-over')).length, await events(page, 'game-share')], [1, []]);
});

test('a double tap deals one new game, and does not confirm a deletion', async () => {
  const page = await visit(`<${CARDS} seed="a"></${CARDS}>`);
  await playMoves(page, ['stock']);
  await tapOn(page, named(page, 'New game'));
  await waitForText(page, CARDS, 'cards-left', /35/);
  assert.deepEqual(
    (await events(page, 'game-ready')).map(({ seed }) => seed),
    ['a', 'a#2'],
  );
  await press(page, CARDS, 'Scorecard');
  await tapOn(page, named(page, 'Delete my scores'));
  await named(page, 'Yes, delete');
  assert.equal(await page.evaluate(() => localStorage.length), 1);
});

test('a double tap takes one mulligan, asks before conceding, and shows the conceded hole', async () => {
  const page = await round();
  await playWords(page, ['TEA', 'ARE', 'EAT']);
  await tapOn(page, named(page, 'Mulligan'));
  assert.equal(await textOf(page, WORDS, 'strokes'), '2 strokes');
  await tapOn(page, named(page, 'Concede'));
  await tapOn(page, named(page, 'Yes, concede'));
  await waitForText(page, WORDS, 'hole-result', /Conceded/);
  await tapOn(page, named(page, 'Next hole'));
  assert.deepEqual(
    (await events(page, 'hole-over')).map(({ mulligans }) => mulligans),
    [1],
  );
  assert.match(await textOf(page, WORDS, 'bar'), /Hole 2/);
  await named(page, 'Concede');
});

test('the tap on Play that ends a round works nothing that comes in its place, and the next tap does', async () => {
  const link = '<a slot="result" href="#subscribe" style="position: fixed; inset: 0; z-index: 9"></a>';
  const page = await visit(`<${WORDS} course='${courseOf([PLAIN])}'>${link}</${WORDS}>`);
  await playWords(page, PLAIN_ROUTE.slice(0, -1));
  await page.type(part(WORDS, 'input'), PLAIN_ROUTE.at(-1));
  const play = await middleOf(await named(page, 'Play'));
  await tap(page, [play]);
  await waitForEvents(page, 'game-over', 1);
  assert.equal(await page.evaluate(() => location.hash), '');
  await tap(page, [play]);
  await page.waitForFunction(() => location.hash === '#subscribe');
});

for (const [kind, autoRepeat, gap] of [
  ['second', false, 0.2],
  ['held', true, 0.6],
]) {
  test(`a ${kind} Enter on the holing word leaves the hole's result on screen`, async () => {
    const page = await round();
    await playWords(page, PLAIN_ROUTE.slice(0, -1));
    await page.type(part(WORDS, 'input'), PLAIN_ROUTE.at(-1));
    const input = await page.createCDPSession();
    const enter = { key: 'Enter', code: 'Enter', windowsVirtualKeyCode: 13, text: '\r', type: 'keyDown' };
    const start = Date.now() / 1000;
    await input.send('Input.dispatchKeyEvent', { ...enter, timestamp: start });
    await named(page, 'Next hole');
    await input.send('Input.dispatchKeyEvent', { ...enter, timestamp: start + gap, autoRepeat });
    await drawn(page);
    assert.match(await textOf(page, WORDS, 'bar'), /Hole 1/);
    await input.send('Input.dispatchKeyEvent', { ...enter, timestamp: start + 2 });
    await waitForText(page, WORDS, 'bar', /Hole 2/);
  });
}
