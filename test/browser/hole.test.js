import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { onPath } from '../support/chromium.mjs';
import { LONGEST, PLAIN, courseOf } from '../support/samples.js';
import { PHONE, SCRIPT, part, playWords, settle, useStage, waitToSee } from '../support/stage.js';

const GAME = 'word-golf';
const HAZARDS = {
  ...PLAIN,
  bunker: { slot: 4, extra: 3 },
  water: { from: 6, to: 7 },
  break: { slot: 12, letter: 'A' },
};
const stage = useStage();

async function visit(hole, { css = '', attributes = '', ...options } = {}) {
  const head = `${SCRIPT}<style>body { margin: 0 } ${css}</style>`;
  const page = await stage.visit(`<word-golf ${attributes} course='${courseOf([hole])}'></word-golf>`, {
    head,
    ...options,
  });
  await waitToSee(page, `${GAME} >>> .mown`);
  await settle(page, GAME);
  return page;
}

const emulate = (command, options) => async (page) =>
  (await page.createCDPSession()).send(`Emulation.${command}`, options);
const media = (name, value) => emulate('setEmulatedMedia', { features: [{ name, value }] });
const row = (page) => page.$$eval(part(GAME, 'cell'), (cells) => cells.map((cell) => cell.textContent || '.').join(''));
const boxesOf = (page, selector) =>
  page.$$eval(selector, (all) => all.map((each) => each.getBoundingClientRect().toJSON()));

/** The colours on screen in the middle of each element, as [red, green, blue]. */
async function pixelsOf(page, selector) {
  const boxes = await boxesOf(page, selector);
  const read = async (png, boxes) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]));
    const pen = new OffscreenCanvas(image.width, image.height).getContext('2d');
    pen.drawImage(image, 0, 0);
    return boxes.map(({ x, y, width, height }) => [
      ...pen.getImageData(x + width / 4, y + height / 4, width / 2, height / 2).data,
    ]);
  };
  const all = await page.evaluate(read, await page.screenshot({ encoding: 'base64' }), boxes);
  return all.map((bytes) => bytes.flatMap((_, i) => (i % 4 ? [] : [bytes.slice(i, i + 3)])));
}

function contrastWithin(pixels) {
  const linear = (byte) => (byte > 10 ? ((byte / 255 + 0.055) / 1.055) ** 2.4 : byte / 3294);
  const lights = pixels.map(([r, g, b]) => 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b) + 0.05);
  return Math.max(...lights) / Math.min(...lights);
}

test('a tap-in shows its own first letter, and the one that it covers in the corner', async () => {
  const page = await visit({ tee: 'C', green: { from: 6, to: 8, letter: 'S' }, cup: { slot: 9, letter: 'E' } });
  await playWords(page, ['CAT', 'TABLETS', 'ME']);
  assert.equal(await row(page), 'CATABLETME');
  assert.equal(await page.$eval(`${GAME} >>> [data-slot="8"] small`, (corner) => corner.textContent), 'S');
});

test('nothing drawn tells a bunker’s depth, and the ground keeps its size when it opens', async () => {
  const drawing = (page) => page.$eval(part(GAME, 'course'), (course) => course.outerHTML.replace(/<!--.*?-->/g, ''));
  const shallow = await drawing(
    await visit({ ...LONGEST, par: 6, bunker: { slot: 4, extra: 0 } }, { viewport: PHONE }),
  );
  const page = await visit({ ...LONGEST, par: 6 }, { viewport: PHONE });
  assert.equal(await drawing(page), shallow);

  const size = () => page.$eval(part(GAME, 'course'), (course) => [course.offsetWidth, course.offsetHeight]);
  const before = await size();
  await playWords(page, ['TABLE']);
  await settle(page, GAME);
  assert.deepEqual(await size(), before);
  assert.equal((await row(page)).length, 46);
});

test('signs half as long again are whole, and clear of each other, at 280 px', async () => {
  const labels = {
    signTee: 'Abschlag',
    signBunker: 'Sandbunker',
    signWater: 'Gewässer',
    signNoRun: 'Kein {letters} am Stück',
  };
  const page = await visit(
    { ...LONGEST, water: { from: 6, to: 6 }, dogleg: { from: 8, to: 10, banned: 'ING' } },
    { attributes: `labels='${JSON.stringify(labels)}'`, viewport: { ...PHONE, width: 280 } },
  );
  await waitToSee(page, `${GAME} >>> ::-p-text(Sandbunker)`);
  const [course] = await boxesOf(page, part(GAME, 'course'));
  const signs = await boxesOf(page, part(GAME, 'sign'));
  assert.ok(signs.length >= 5);
  const apart = (a, b) => a === b || a.right <= b.left || b.right <= a.left || a.bottom <= b.top || b.bottom <= a.top;
  const others = [...signs, ...(await boxesOf(page, part(GAME, 'cell')))];
  for (const sign of signs) {
    assert.ok(sign.left >= course.left && sign.right <= course.right && sign.top >= course.top);
    assert.ok(others.every((other) => apart(sign, other)));
  }
});

for (const motion of ['no-preference', 'reduce']) {
  test(`the view moves in on the green, ${motion === 'reduce' ? 'at once under reduced motion' : 'and the ball travels'}`, async () => {
    const page = await visit(PLAIN, { prepare: media('prefers-reduced-motion', motion) });
    const [far] = await boxesOf(page, part(GAME, 'cell'));
    await page.evaluate(() => {
      const { animate } = Element.prototype;
      window.moved = [];
      Element.prototype.animate = function (...args) {
        if (this.closest('.course')) window.moved.push(this.className);
        return animate.apply(this, args);
      };
    });
    await playWords(page, ['TABLE', 'EXPLORER']);
    await settle(page, GAME);
    assert.equal(await row(page), 'ER....D');
    assert.ok((await boxesOf(page, part(GAME, 'cell')))[0].width > far.width);
    const moved = await page.evaluate(() => window.moved);
    if (motion === 'reduce') assert.deepEqual(moved, []);
    else assert.ok(moved.includes('flight') && moved.includes('hole'));
  });
}

test('a page’s colours show in the cells, and a dark page gets the dark ones', async () => {
  const commonest = (pixels) => {
    const names = pixels.map(String);
    const often = (name) => names.filter((other) => other === name).length;
    return [...new Set(names)].sort((a, b) => often(b) - often(a))[0];
  };
  const colours = async (css) => {
    const cells = await pixelsOf(await visit(HAZARDS, { css }), part(GAME, 'cell'));
    return [2, 4, 6, 11].map((slot) => commonest(cells[slot]));
  };
  const own = 'word-golf { --golf-fairway: #f00; --golf-sand: #ff0; --golf-water: #00f; --golf-green: #0f0 }';
  assert.deepEqual(await colours(own), ['255,0,0', '255,255,0', '0,0,255', '0,255,0']);
  assert.deepEqual(await colours('word-golf::part(cell) { background: #f0f }'), Array(4).fill('255,0,255'));
  assert.equal((await colours(':root { color-scheme: dark }'))[0], '221,229,198');
});

async function darkReader(page) {
  await page.evaluate(readFileSync('node_modules/darkreader/darkreader.js', 'utf8'));
  await page.evaluate(() => window.DarkReader.enable({}));
  await page.waitForFunction(
    (game) => game.shadowRoot.querySelector('.darkreader') && getComputedStyle(document.body).color !== 'rgb(0, 0, 0)',
    {},
    await page.$(GAME),
  );
}

for (const [name, darken] of Object.entries({
  'Chromium’s automatic dark mode': emulate('setAutoDarkModeOverride', { enabled: true }),
  'forced colours': media('forced-colors', 'active'),
  'Dark Reader': darkReader,
})) {
  test(`every letter can be read under ${name}`, async () => {
    const page = await visit(HAZARDS);
    await playWords(page, ['TAP']);
    await page.type(part(GAME, 'input'), 'lanet');
    await settle(page, GAME);
    await darken(page);
    const letters = await row(page);
    const cells = (await pixelsOf(page, part(GAME, 'cell'))).filter((_, slot) => letters[slot] !== '.');
    const contrasts = [...cells, ...(await pixelsOf(page, part(GAME, 'green-band')))].map(contrastWithin);
    assert.equal(contrasts.length, 11);
    contrasts.push(...(await pixelsOf(page, `${part(GAME, 'primary-button')} span`)).map(contrastWithin));
    assert.ok(Math.min(...contrasts) >= 4.5, contrasts.map((ratio) => ratio.toFixed(1)).join(' '));
  });
}

test(
  'a narrow page printed without backgrounds shows tee, water, green and cup',
  { skip: !onPath(['pdftoppm']) && 'needs poppler-utils' },
  async () => {
    const css = `word-golf { --golf-water: #00f; --golf-green: #0f0 }
    word-golf::part(cell) { --card: #f0f; --card-black: #0ff }`;
    const page = await visit(HAZARDS, { css });
    const input = await page.pdf({ width: 300, height: 700, printBackground: false });
    const picture = execFileSync('pdftoppm', ['-r', '96', '-singlefile'], { input });
    const bytes = picture.subarray(picture.indexOf('255\n') + 4);
    const areas = {};
    for (let i = 0; i < bytes.length; i += 3) {
      const colour = bytes.toString('hex', i, i + 3);
      areas[colour] = (areas[colour] ?? 0) + 1;
    }
    for (const [thing, colour] of Object.entries({ ball: 'ff00ff', water: '0000ff', green: '00ff00', cup: '00ffff' }))
      assert.ok(areas[colour] > 20, `the ${thing} covers ${areas[colour]} pixels`);
  },
);

test('the hole follows its room after a move into another document', async () => {
  const page = await visit(LONGEST);
  const game = await page.$(GAME);
  const frame = await game.evaluateHandle((game) => {
    const frame = Object.assign(document.createElement('iframe'), { width: 700, height: 700 });
    document.body.append(frame);
    frame.contentDocument.body.append(game);
    return frame;
  });
  for (const width of [700, 320]) {
    await frame.evaluate((frame, width) => (frame.width = width), width);
    const fitted = (game) => {
      const room = game.shadowRoot.querySelector('.room');
      return room.querySelector('svg').viewBox.baseVal.width === room.clientWidth;
    };
    await page.waitForFunction(fitted, {}, game);
  }
});
