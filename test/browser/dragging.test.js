import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { LADDER, LADDER_WIN } from '../support/samples.js';
import { PHONE, part, buttonFor, playMoves, settle, textOf, useStage, waitForText } from '../support/stage.js';

const stage = useStage();
const GAME = 'golf-solitaire';
const SCRIPT = '<script type="module" src="/dist/golf-solitaire.js"></script>';

/** Cards travel only in the tests that ask for it, since the others would only wait for them. */
async function visitTable({ style = '', viewport, motion = 'reduce' } = {}) {
  const body = `<div style="margin: 40px 0 3000px; ${style}"><${GAME} deal="${LADDER}"></${GAME}></div>`;
  const page = await stage.visit(body, {
    head: SCRIPT,
    viewport,
    prepare: (tab) => tab.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: motion }]),
  });
  await settle(page, GAME);
  return page;
}

const middle = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });
const boxOf = async (page, move) =>
  (await (move === 'waste' ? page.$(part(GAME, 'waste')) : buttonFor(page, move))).boundingBox();
const middleOf = async (page, move) => middle(await boxOf(page, move));
const moves = (page) => textOf(page, GAME, 'moves');

/** A mouse, a pen or a finger. */
async function pointerOf(page, pointerType) {
  const session = await page.createCDPSession();
  const mouse = { down: 'mousePressed', move: 'mouseMoved', up: 'mouseReleased' };
  const touch = { down: 'touchStart', move: 'touchMove', up: 'touchEnd', cancel: 'touchCancel' };
  let at;
  const send = (step) =>
    pointerType === 'touch'
      ? session.send('Input.dispatchTouchEvent', { type: touch[step], touchPoints: /up|cancel/.test(step) ? [] : [at] })
      : session.send('Input.dispatchMouseEvent', {
          type: mouse[step],
          ...at,
          pointerType,
          button: 'left',
          buttons: step === 'up' ? 0 : 1,
          clickCount: 1,
        });
  return {
    async drag(from, to) {
      at = from;
      await send('down');
      await this.moveTo(to);
    },
    async moveTo(to) {
      const from = at;
      for (let step = 1; step <= 6; step++) {
        at = { x: from.x + ((to.x - from.x) * step) / 6, y: from.y + ((to.y - from.y) * step) / 6 };
        await send('move');
      }
    },
    async release() {
      await send('up');
      // A touch may be answered for while it is still queued for the page. A frame comes only after queued input.
      await page.evaluate(() => new Promise(requestAnimationFrame));
    },
    cancel: () => send('cancel'),
  };
}

/** The browser may take a finger's last event in after it has answered for it, so this waits for the card. */
async function assertBackInPlace(page, column) {
  const isBack = (place) => {
    const [outer, inner] = [place, place.querySelector('[part~="card"]')].map((each) => each?.getBoundingClientRect());
    return JSON.stringify(outer) === JSON.stringify(inner);
  };
  await page.waitForFunction(isBack, {}, await buttonFor(page, column));
  await settle(page, GAME);
  assert.equal(await moves(page), '0');
}

for (const pointerType of ['mouse', 'pen', 'touch']) {
  test(`a drag by ${pointerType} plays one card, and does not scroll the page`, async () => {
    const page = await visitTable({ viewport: pointerType === 'touch' ? PHONE : undefined });
    const pointer = await pointerOf(page, pointerType);
    const from = await middleOf(page, 0);
    await pointer.drag(from, { x: from.x, y: from.y - 150 });
    await pointer.moveTo(await middleOf(page, 'waste'));
    await pointer.release();
    await settle(page, GAME);
    assert.deepEqual([await moves(page), await page.evaluate(() => scrollY)], ['1', 0]);
  });
}

for (const pointerType of ['mouse', 'touch']) {
  test(`a tap by ${pointerType} that slips plays its card or turns the stock, once`, async () => {
    const page = await visitTable({ viewport: PHONE });
    const pointer = await pointerOf(page, pointerType);
    let made = 0;
    for (const move of [0, 'stock']) {
      for (const [x, y] of [
        [8, 0],
        [15, 0],
        [0, -15],
        [0, -20],
      ]) {
        await page.keyboard.press('Shift');
        const from = await middleOf(page, move);
        await pointer.drag(from, { x: from.x + x, y: from.y + y });
        await pointer.release();
        await waitForText(page, GAME, 'moves', new RegExp(`^${++made}$`));
        await settle(page, GAME);
      }
    }
    assert.equal(await moves(page), '8');
  });
}

for (const viewport of [PHONE, { ...PHONE, width: 844, height: 390 }]) {
  test(`a drag from the stock to the waste turns one card, at ${viewport.width} px`, async () => {
    const page = await visitTable({ viewport });
    const finger = await pointerOf(page, 'touch');
    await finger.drag(await middleOf(page, 'stock'), await middleOf(page, 'waste'));
    await finger.release();
    await settle(page, GAME);
    assert.equal(await moves(page), '1');
  });
}

for (const pointerType of ['mouse', 'touch']) {
  test(`in a Swiper slide, a drag by ${pointerType} plays a card, and one beside the cards moves the slide`, async () => {
    for (const type of ['js', 'css']) {
      stage.site.publish(`/swiper.${type}`, readFileSync(`node_modules/swiper/swiper-bundle.min.${type}`, 'utf8'));
    }
    const body = `<div class="swiper"><div class="swiper-wrapper">
        <div class="swiper-slide"><${GAME} deal="${LADDER}"></${GAME}></div><div class="swiper-slide">News</div>
      </div></div><script>window.slides = new Swiper('.swiper', { touchAngle: 90 });</script>`;
    const head = `${SCRIPT}<link rel="stylesheet" href="/swiper.css"><script src="/swiper.js"></script>`;
    const page = await stage.visit(body, { head, viewport: pointerType === 'touch' ? PHONE : undefined });
    await playMoves(page, [0]);
    await playMoves(page, LADDER_WIN.slice(1, 30), 'keys');
    await settle(page, GAME);
    const pointer = await pointerOf(page, pointerType);
    const slid = () => page.evaluate(() => Math.abs(window.slides.translate));
    await pointer.drag(await middleOf(page, 6), await middleOf(page, 'waste'));
    assert.equal(await slid(), 0);
    await pointer.release();
    assert.equal(await moves(page), '31');

    const from = middle(await (await page.$(part(GAME, 'timer'))).boundingBox());
    await pointer.drag(from, { x: from.x - 150, y: from.y });
    assert.ok((await slid()) > 50);
  });
}

test('a drop counts when a corner of the card lies on the waste, and not just beside it', async () => {
  const page = await visitTable();
  const pointer = await pointerOf(page, 'mouse');
  const [card, waste] = [await boxOf(page, 0), await boxOf(page, 'waste')];
  const overlapping = (by) => ({ x: waste.x + waste.width + card.width / 2 - by, y: waste.y - card.height / 2 + by });
  await pointer.drag(middle(card), overlapping(-3));
  await pointer.release();
  await assertBackInPlace(page, 0);
  await pointer.drag(middle(card), overlapping(3));
  await pointer.release();
  assert.equal(await moves(page), '1');
});

test('a card that does not fit leaves the waste unlit, and goes back with the reason', async () => {
  const page = await visitTable();
  const pointer = await pointerOf(page, 'mouse');
  const lit = () => page.$eval(part(GAME, 'waste'), (waste) => getComputedStyle(waste).outlineStyle);
  await pointer.drag(await middleOf(page, 0), await middleOf(page, 'waste'));
  assert.equal(await lit(), 'solid');
  await page.keyboard.press('Escape');
  await pointer.release();
  await settle(page, GAME);
  await pointer.drag(await middleOf(page, 1), await middleOf(page, 'waste'));
  assert.equal(await lit(), 'none');
  await pointer.release();
  await assertBackInPlace(page, 1);
  assert.match(await textOf(page, GAME, 'message'), /^Only a 6 or an 8/);
});

test('a drag that the browser or Escape cancels puts the card back', async () => {
  const page = await visitTable({ viewport: PHONE, motion: 'no-preference' });
  const finger = await pointerOf(page, 'touch');
  await finger.drag(await middleOf(page, 0), await middleOf(page, 'waste'));
  await finger.cancel();
  await assertBackInPlace(page, 0);

  const mouse = await pointerOf(page, 'mouse');
  await mouse.drag(await middleOf(page, 0), await middleOf(page, 'waste'));
  await page.keyboard.press('Escape');
  await mouse.release();
  await assertBackInPlace(page, 0);
});

test('a drag outlasts a tick of the timer', async () => {
  const page = await visitTable();
  await playMoves(page, [0]);
  const pointer = await pointerOf(page, 'mouse');
  await pointer.drag(await middleOf(page, 0), await middleOf(page, 'stock'));
  const time = await textOf(page, GAME, 'timer');
  await page.waitForFunction((timer, time) => timer.textContent !== time, {}, await page.$(part(GAME, 'timer')), time);
  await pointer.moveTo(await middleOf(page, 'waste'));
  await pointer.release();
  assert.equal(await moves(page), '2');
});

for (const style of ['', 'transform: scale(0.6)', 'zoom: 1.4']) {
  test(`a card stays under the pointer while the page scrolls, with ${style || 'no scaling'}`, async () => {
    const page = await visitTable({ style });
    const pointer = await pointerOf(page, 'mouse');
    await pointer.drag(await middleOf(page, 0), await middleOf(page, 3));
    await page.evaluate(() => scrollBy(0, 120));
    const waste = await middleOf(page, 'waste');
    await pointer.moveTo(waste);
    const card = middle(await (await (await buttonFor(page, 0)).$('[part~="card"]')).boundingBox());
    assert.ok(Math.hypot(card.x - waste.x, card.y - waste.y) < 2, JSON.stringify({ card, waste }));
    await pointer.release();
    assert.equal(await moves(page), '1');
  });
}

test('a swipe that starts beside the playable cards scrolls the page', async () => {
  const page = await visitTable({ viewport: PHONE });
  const finger = await pointerOf(page, 'touch');
  const from = await middleOf(page, 'stock');
  await finger.drag(from, { x: from.x, y: from.y - 250 });
  await finger.release();
  await page.waitForFunction(() => scrollY > 100);
  assert.equal(await moves(page), '0');
});

test("a mouse's double click plays one card, though the card beneath fits too, and on the stock turns two", async () => {
  const page = await visitTable();
  const { x, y } = await boxOf(page, 0);
  await page.mouse.click(x + 20, y + 10, { count: 2 });
  assert.equal(await moves(page), '1');
  await (await buttonFor(page, 'stock')).click({ count: 2 });
  assert.equal(await moves(page), '3');
});

test('twenty fast taps play twenty cards', async () => {
  const page = await visitTable({ viewport: PHONE, motion: 'no-preference' });
  await playMoves(page, LADDER_WIN.slice(0, 20), 'tap');
  assert.equal(await textOf(page, GAME, 'cards-left'), '15');
});
