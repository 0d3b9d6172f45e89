// Each test plays one round on a phone, and looks at each of its views in several boxes.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { misfitTexts } from '../support/proofreading.js';
import { PLAIN, PLAIN_ROUTE, courseOf } from '../support/samples.js';
import { PHONE, SCRIPT, part, playWords, press, useStage, waitForEvents, waitForText } from '../support/stage.js';

const GAME = 'word-golf';
const HOLE = { ...PLAIN, bunker: { slot: 2, extra: 0 }, water: { from: 6, to: 7 }, break: { slot: 13, letter: 'C' } };
const SLOT = '<p slot="result" style="height: 60px">Sign up for our puzzles newsletter.</p>';

function visit(stage, { holes = [HOLE], hash, viewport = PHONE, fontSize = 16 } = {}) {
  return stage.visit(`<${GAME} course='${courseOf(holes)}'>${SLOT}</${GAME}><p style="height: 900px"></p>`, {
    head: `${SCRIPT}<style>body { margin: 0 }</style>`,
    hash,
    viewport,
    async prepare(page) {
      await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
      await (await page.createCDPSession()).send('Page.setFontSizes', { fontSizes: { standard: fontSize } });
    },
  });
}

/** The game takes up a new size, and shows a new answer, in the frames that follow. */
function redrawn(page) {
  return page.evaluate(async () => {
    for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
  });
}

async function* viewsOf(page) {
  await playWords(page, PLAIN_ROUTE.slice(0, 1));
  await page.keyboard.type('exp');
  yield 'typing';
  await playWords(page, ['lorer', 'record']);
  await waitForText(page, GAME, 'routes', /Shortest/);
  yield 'result';
  await press(page, GAME, 'Review');
  await waitForText(page, GAME, 'message', /Let’s/);
  await press(page, GAME, 'Next');
  yield 'review';
}

/** Runs in the page. Whether all of an element can be seen, once it has been scrolled to. */
function canBeSeen(element) {
  element.scrollIntoView({ block: 'nearest' });
  const { x, width, top, bottom } = element.getBoundingClientRect();
  return [top + 4, bottom - 4].every((y) => element.contains(element.getRootNode().elementFromPoint(x + width / 2, y)));
}

async function assertNothingIsLost(page, boxes) {
  for await (const view of viewsOf(page)) {
    for (const [width, height] of boxes) {
      const where = `${view} at ${width} × ${height}`;
      await page.setViewport({ ...PHONE, width, height });
      await redrawn(page);
      // A review scrolls away under its buttons.
      if (view === 'review') await page.$eval(`${GAME} >>> .page`, (box) => (box.scrollTop = box.scrollHeight));
      assert.deepEqual(await page.$eval(GAME, misfitTexts), [], where);
      assert.equal(await page.$eval(GAME, (game) => game.offsetHeight), height, where);
      assert.ok(await page.$eval(part(GAME, 'primary-button'), canBeSeen), where);
      if (view === 'result') assert.ok(await page.$eval('[slot=result]', canBeSeen), where);
    }
  }
}

/** Runs in the page. Whether an element's first line is in view, with nothing scrolled for it. */
function beginsInView(element) {
  const { x, width, top } = element.getBoundingClientRect();
  return element.contains(element.getRootNode().elementFromPoint(x + width / 2, top + 8));
}

/** Runs in the page. Scrolls the box, as a reader would who looks for a control, and leaves the page alone. */
function scrollBoxTo(control) {
  control.scrollIntoView({ block: 'center' });
  scrollTo(0, 0);
}

/** Takes each kind of action, and yields what answers it. */
async function* answersOf(page) {
  const named = (name) => `${GAME} ::-p-aria([name="${name}"][role="button"])`;
  const tap = async (name) => {
    await page.$eval(named(name), scrollBoxTo);
    await press(page, GAME, name);
  };
  const saying = async (wanted) => {
    await waitForText(page, GAME, 'message', wanted);
    return part(GAME, 'message');
  };
  yield saying(/Type a word/);
  await tap('Hint');
  yield saying(/Try a word/);
  await page.keyboard.type('tzz\n');
  yield saying(/not in the dictionary/);
  for (let letters = 0; letters < 3; letters++) await page.keyboard.press('Backspace');
  await page.keyboard.type('table\nexplorer\n');
  yield saying(/On the green/);
  await tap('Mulligan');
  yield saying(/EXPLORER/);
  await tap('Concede');
  yield `${GAME} >>> #question`;
  await tap('Yes, concede');
  yield named('Next hole');
  await tap('Next hole');
  await page.keyboard.type('table\nexplorer\nrecord\n');
  yield saying(/Hole 2: Par/);
  await tap('Review');
  yield saying(/Let’s/);
  yield named('Next');
  await tap('Next');
  yield saying(/TABLE/);
  yield named('Next');
}

async function assertAnswersShow(stage, width, height, fontSize = 16) {
  const page = await visit(stage, { holes: [HOLE, HOLE], viewport: { ...PHONE, width, height }, fontSize });
  const places = new Set();
  for await (const answer of answersOf(page)) {
    await redrawn(page);
    const where = await page.$eval(answer, (element) => element.textContent.trim());
    assert.ok(await page.$eval(answer, beginsInView), where);
    assert.equal(await page.evaluate(() => scrollY), 0, where);
    const keys = await page.$(part(GAME, 'keyboard'));
    if (!keys) continue;
    places.add(await keys.evaluate((keys) => keys.getBoundingClientRect().bottom));
    // The words played scroll sideways.
    const faults = (await page.$eval(GAME, misfitTexts)).filter((fault) => !fault.endsWith('the button TABLE'));
    assert.deepEqual(faults, [], where);
  }
  // A box scrolls by whole pixels.
  const foot = Math.min(height, 600) - 1;
  assert.ok(places.size > 0 && [...places].every((bottom) => Math.abs(bottom - foot) <= 1), `${[...places]}`);
}

describe('whatever the caddie says', () => {
  const stage = useStage();
  for (const [width, height, fontSize] of [
    [667, 300, 16],
    [320, 568, 32],
    [740, 350, 32],
  ]) {
    test(`the keys stay at the foot and each answer is in view, at ${width} × ${height} and ${fontSize} px`, () =>
      assertAnswersShow(stage, width, height, fontSize));
  }

  test('the bar keeps its height when the score needs a second line', async () => {
    const page = await visit(stage, { holes: [HOLE, HOLE] });
    const heightOfBar = () => page.$eval(part(GAME, 'bar'), (bar) => bar.offsetHeight);
    const before = await heightOfBar();
    await page.$eval(GAME, (game) => (game.labels = { roundLevel: 'Level in this round so far' }));
    await playWords(page, PLAIN_ROUTE);
    await waitForText(page, GAME, 'bar', /so far/);
    assert.equal(await heightOfBar(), before);
  });
});

describe('with a challenge, a field and a site’s own block', () => {
  const stage = useStage();
  test('nothing overprints, and the block is whole', async () => {
    const friend = await visit(stage);
    await playWords(friend, ['TEA', 'ARE', ...PLAIN_ROUTE.slice(1)]);
    const [{ challengeUrl }] = await waitForEvents(friend, 'game-over');
    await friend.evaluate(() => document.body.replaceChildren() ?? localStorage.clear());
    const page = await visit(stage, { hash: new URL(challengeUrl).hash });
    await waitForText(page, GAME, 'tally', /To beat/);
    await page.$eval(GAME, (game) => (game.field = { 2: 40, 3: 70, 8: 9 }));
    await assertNothingIsLost(page, [
      [667, 300],
      [320, 568],
    ]);
  });
});

describe('with a minimum font of 24 px', () => {
  const stage = useStage({ args: ['--blink-settings=minimumFontSize=24'] });
  test('nothing overprints or is out of reach, and the box keeps its height', async () => {
    await assertNothingIsLost(await visit(stage), [
      [740, 350],
      [320, 568],
    ]);
  });

  test('the keys stay at the foot and each answer is in view', () => assertAnswersShow(stage, 390, 844));
});
