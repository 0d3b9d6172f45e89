import assert from 'node:assert/strict';
import { test } from 'node:test';
import { LONGEST, PLAIN, courseOf } from '../support/samples.js';
import { misfitTexts } from '../support/proofreading.js';
import {
  PHONE,
  SCRIPT,
  assertAccessible,
  part,
  playWords,
  press,
  reload,
  textOf,
  useStage,
  waitForText,
  waitToSee,
} from '../support/stage.js';

const stage = useStage();
const GAME = 'word-golf';
const FIELD = part(GAME, 'input');

/** On a phone, the reader chooses the device's keyboard. */
async function visitHole(options, hole = PLAIN, wind = 'calm') {
  const page = await stage.visit(
    `<p style="height: 900px"></p><${GAME} course='${courseOf([hole], wind)}'></${GAME}>`,
    options,
  );
  if (options?.viewport) await press(page, GAME, 'Use the device’s keyboard', 'tap');
  await page.focus(FIELD);
  return page;
}

const letters = (page) => page.$$eval(part(GAME, 'cell'), (cells) => cells.map((cell) => cell.textContent).join(''));
const words = (page) => page.$$eval(part(GAME, 'word'), (words) => words.map((word) => word.textContent.trim()));

/** Types as Android's keyboards do: the whole word so far at each letter, with no key to tell which. */
async function compose(page, word) {
  const session = await page.createCDPSession();
  for (let length = 1; length <= word.length; length++) {
    await session.send('Input.dispatchKeyEvent', {
      type: 'rawKeyDown',
      key: 'Unidentified',
      windowsVirtualKeyCode: 229,
    });
    await session.send('Input.imeSetComposition', {
      text: word.slice(0, length),
      selectionStart: length,
      selectionEnd: length,
    });
  }
}

test('a composing keyboard is previewed, is never interrupted, and starts the next word afresh', async () => {
  const page = await visitHole({ viewport: PHONE });
  await page.$eval(FIELD, (field) =>
    field.addEventListener('compositionstart', () => (window.starts = (window.starts ?? 0) + 1)),
  );
  await compose(page, 'table');
  assert.deepEqual([await letters(page), await page.evaluate(() => window.starts)], ['TABLED', 1]);
  await press(page, GAME, 'Play', 'tap');
  await compose(page, 'echo');
  assert.equal(await page.$eval(FIELD, (field) => field.value), 'echo');
  await page.keyboard.press('Enter');
  assert.deepEqual(await words(page), ['TABLE', 'ECHO']);
  assert.deepEqual(await page.$eval(FIELD, (field) => [field.value, field.matches(':focus')]), ['', true]);
});

test('words typed without a pause are all played', async () => {
  const page = await visitHole();
  const session = await page.createCDPSession();
  const keys = [...'tea\rare\reat\r'].map((text) => ({ text, key: text === '\r' ? 'Enter' : text }));
  await Promise.all(keys.map((key) => session.send('Input.dispatchKeyEvent', { type: 'keyDown', ...key })));
  assert.deepEqual(await words(page), ['TEA', 'ARE', 'EAT']);
});

test('a pasted word plays, whatever its case, spaces and accents', async () => {
  const page = await visitHole();
  await stage.reader.overridePermissions(stage.site.origin, ['clipboard-sanitized-write', 'clipboard-read']);
  await page.evaluate(() => navigator.clipboard.writeText(' Touché\u00a0'));
  await page.keyboard.press('v', { commands: ['Paste'] });
  await page.keyboard.press('Enter');
  assert.deepEqual(await words(page), ['TOUCHE']);
});

test('in a Turkish locale every kind of i is I', async () => {
  const prepare = async (page) =>
    (await page.createCDPSession()).send('Emulation.setLocaleOverride', { locale: 'tr-TR' });
  const page = await visitHole({ prepare });
  await page.evaluate(() => (document.documentElement.lang = 'tr'));
  await page.keyboard.type('tint\ntınt\nTİNT');
  assert.equal(await letters(page), 'TINTINTINTD');
  assert.equal(await textOf(page, GAME, 'strokes'), '2 strokes');
});

test('the field does not correct, and is too large to make a phone zoom', async () => {
  const page = await visitHole({ viewport: { ...PHONE, width: 280 } });
  const field = await page.$eval(FIELD, (field) => [
    field.getAttribute('autocorrect'),
    field.spellcheck,
    parseFloat(getComputedStyle(field).fontSize) >= 16,
  ]);
  assert.deepEqual(field, ['off', false, true]);
});

for (const [width, height, left, style = ''] of [
  [360, 640, 290],
  [360, 640, 290, '--golf-height: 100vh'],
  [844, 340, 170],
  [1024, 700, 330],
]) {
  test(`with ${width} × ${left} left by the keyboard, the hole, the caddie, the message, the field and Play are in sight ${style}`, async () => {
    const page = await visitHole({ viewport: { ...PHONE, width, height } }, LONGEST, 'swirling');
    await page.$eval(GAME, (game, style) => (game.style = style), style);
    await playWords(page, ['zzz']);
    await page.setViewport({ ...PHONE, width, height: left });
    const inSight = (game) =>
      ['cell', 'wind', 'targets', 'message', 'input', 'primary-button']
        .flatMap((name) => [...game.shadowRoot.querySelectorAll(`[part~=${name}]`)])
        .map((element) => element.getBoundingClientRect())
        .every(({ top, bottom }) => top >= -1 && bottom <= innerHeight + 1);
    await page.waitForFunction(inSight, { timeout: 10_000 }, await page.$(GAME));
  });
}

test('Hint and Mulligan leave the device’s keyboard open', async () => {
  const page = await visitHole({ viewport: PHONE });
  await playWords(page, ['table']);
  for (const name of ['Hint', 'Mulligan']) await press(page, GAME, name, 'tap');
  assert.deepEqual([await words(page), await page.$eval(FIELD, (field) => field.matches(':focus'))], [[], true]);
});

const still = (page) => page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);

/** A phone with the game at the top of its page, and the thumbs that work its keys. */
async function visitKeys(attributes, viewport = PHONE) {
  const head = `${SCRIPT}<style>body { margin: 0 }</style>`;
  const body = `<main><${GAME} ${attributes}></${GAME}><h1 style="height: 900px">Puzzles</h1></main>`;
  const page = await stage.visit(body, { head, viewport, prepare: still });
  await waitToSee(page, `${GAME} >>> .mown`);
  const session = await page.createCDPSession();
  const pointAt = (name) =>
    page.$$eval(
      part(GAME, 'key'),
      (keys, name) => {
        const { x, y, width, height } = keys
          .find((key) => (key.ariaLabel ?? key.textContent.trim()) === name)
          .getBoundingClientRect();
        return { x: x + width / 2, y: y + height / 2 };
      },
      name,
    );
  const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  /** Taps keys with no pause between them. */
  const tap = async (...names) => {
    const points = await Promise.all(names.map(pointAt));
    await Promise.all(points.flatMap((point) => [touch('touchStart', point), touch('touchEnd')]));
  };
  return { page, session, pointAt, touch, tap };
}

const areaOf = ({ width, height }) => width * height;
/** The hole takes up a new size in the frame after it has changed. */
const redrawn = (page) =>
  page.evaluate(async () => {
    for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
  });
const typed = (page) => page.$eval(FIELD, (field) => field.value);

test('the keys take double letters, overlapping thumbs and a screen reader’s click, each once', async () => {
  const { page, pointAt, touch, tap } = await visitKeys(`course='${courseOf([PLAIN, PLAIN])}'`);
  await tap(...'TOOL');
  const [left, right] = [
    { ...(await pointAt('S')), id: 1 },
    { ...(await pointAt('K')), id: 2 },
  ];
  await touch('touchStart', left);
  await touch('touchStart', left, right);
  await touch('touchEnd', right);
  await touch('touchEnd');
  assert.deepEqual([await typed(page), await page.evaluate(() => visualViewport.scale)], ['TOOLSK', 1]);

  await tap(...Array(5).fill('Delete a letter'), ...'ABL');
  await page.$eval(`${GAME} >>> [part~=key] ::-p-text(E)`, (letter) => {
    const click = new MouseEvent('click', { bubbles: true, composed: true });
    letter.dispatchEvent(Object.defineProperty(click, 'timeStamp', { value: click.timeStamp + 1000 }));
  });
  await tap('Play', ...'XPLORER', 'Play');
  assert.deepEqual(await words(page), ['TABLE', 'EXPLORER']);

  // A hardware keyboard joins in, and the tap that holes the ball does not go on to Next hole.
  await page.keyboard.type('rec');
  await tap(...'ORD', 'Play');
  await waitForText(page, GAME, 'hole-result', /^Par/);
  assert.match(await textOf(page, GAME, 'bar'), /^Hole 1/);
});

test('the keys mark what is barred and needed, by shape and in words', async () => {
  const { page, tap } = await visitKeys(`course='${courseOf([PLAIN], 'crosswind')}'`);
  await tap(...'TA');
  const marks = (name) =>
    page.$$eval(part(GAME, name), (keys) =>
      keys.map((key) => [
        key.textContent.trim(),
        key.title,
        !!key.querySelector('svg'),
        getComputedStyle(key, '::after').content,
      ]),
    );
  assert.deepEqual(
    await marks('barred-key'),
    [...'TA'].map((letter) => [letter, 'Barred by the wind', false, '""']),
  );
  assert.deepEqual(await marks('needed-key'), [['R', 'The green needs it', true, 'none']]);
  await assertAccessible(page, 'the keys');
});

test('the device’s keyboard stays shut until the reader chooses it, which is remembered, and the keys work by keyboard', async () => {
  const { page } = await visitKeys(`course='${courseOf([PLAIN])}'`);
  const state = async () => [
    await page.$eval(FIELD, (field) => field.inputMode),
    !!(await page.$(part(GAME, 'keyboard'))),
  ];
  assert.deepEqual(await state(), ['none', true]);
  await press(page, GAME, 'Use the device’s keyboard', 'tap');
  assert.equal(await page.$eval(FIELD, (field) => field.matches(':focus')), true);
  await reload(page);
  assert.deepEqual(await state(), ['text', false]);
  await press(page, GAME, 'Use the game’s keys', 'tap');
  assert.deepEqual(await state(), ['none', true]);

  await page.focus(part(GAME, 'key'));
  for (const key of ['ArrowRight', 'ArrowRight', 'Space']) await page.keyboard.press(key);
  assert.equal(await typed(page), 'E');
});

test('on a Sunday hole all of the game is in view, and nothing moves while typing', async () => {
  const { page, tap } = await visitKeys('seed="2026-03-08"');
  await tap(...'SOLE', 'Play');
  const boxes = (game) =>
    ['frame', 'course', 'keyboard', 'wind', 'input', 'word', 'cell'].map((name) =>
      game.shadowRoot.querySelector(`[part~=${name}]`).getBoundingClientRect().toJSON(),
    );
  for (const [width, height] of [
    [320, 568],
    [390, 844],
    [740, 350],
    [667, 300],
  ]) {
    await page.setViewport({ ...PHONE, width, height });
    await redrawn(page);
    const before = await page.$eval(GAME, boxes);
    const [frame, course, keys] = before;
    const size = `${width} × ${height}`;
    assert.ok(
      before.every((box) => box.top >= 0 && box.bottom <= height && box.right <= width),
      size,
    );
    assert.ok(areaOf(course) > (areaOf(frame) - areaOf(keys)) / 2, size);
    for (const names of [[...'XZ'], ['Play'], Array(2).fill('Delete a letter')]) {
      await tap(...names);
      await redrawn(page);
      assert.deepEqual(await page.$eval(GAME, boxes), before, size);
      assert.deepEqual(await page.$eval(GAME, misfitTexts), [], size);
    }
  }
});

test('the keys and the course follow a font size of 32 px, and the box scrolls to them', async () => {
  const { page, session } = await visitKeys('seed="2026-03-08"');
  const sizes = () =>
    Promise.all(
      ['sign', 'wind', 'targets', 'input', 'key'].map((name) =>
        page.$eval(part(GAME, name), (element) => parseFloat(getComputedStyle(element).fontSize)),
      ),
    );
  const usual = await sizes();
  await session.send('Page.setFontSizes', { fontSizes: { standard: 32 } });
  await redrawn(page);
  (await sizes()).forEach((size, i) => assert.ok(size >= usual[i] * 1.5, `${usual[i]} px became ${size}`));
  assert.deepEqual(await page.$eval(GAME, misfitTexts), []);
  const reach = (keys) => {
    keys.scrollIntoView({ block: 'nearest' });
    const { host } = keys.getRootNode();
    return [host.offsetHeight, keys.getBoundingClientRect().bottom <= host.getBoundingClientRect().bottom];
  };
  assert.deepEqual(await page.$eval(part(GAME, 'keyboard'), reach), [600, true]);
});
