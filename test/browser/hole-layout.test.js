// Each test plays one round on a phone, and looks at each of its views in several boxes.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { misfitTexts } from '../support/proofreading.js';
import { PLAIN, PLAIN_ROUTE, courseOf } from '../support/samples.js';
import { PHONE, SCRIPT, part, playWords, press, useStage, waitForEvents, waitForText } from '../support/stage.js';

const GAME = 'word-golf';
const HOLE = { ...PLAIN, bunker: { slot: 2, extra: 0 }, water: { from: 6, to: 7 }, break: { slot: 13, letter: 'C' } };
const SLOT = '<p slot="result" style="height: 60px">Sign up for our puzzles newsletter.</p>';

function visit(stage, hash) {
  return stage.visit(`<${GAME} course='${courseOf([HOLE])}'>${SLOT}</${GAME}>`, {
    head: `${SCRIPT}<style>body { margin: 0 }</style>`,
    hash,
    viewport: PHONE,
    prepare: (page) => page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]),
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
      await page.evaluate(async () => {
        for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
      });
      assert.deepEqual(await page.$eval(GAME, misfitTexts), [], where);
      assert.equal(await page.$eval(GAME, (game) => game.offsetHeight), height, where);
      assert.ok(await page.$eval(part(GAME, 'primary-button'), canBeSeen), where);
      if (view === 'result') assert.ok(await page.$eval('[slot=result]', canBeSeen), where);
    }
  }
}

describe('with a challenge, a field and a site’s own block', () => {
  const stage = useStage();
  test('nothing overprints, and the block is whole', async () => {
    const friend = await visit(stage);
    await playWords(friend, ['TEA', 'ARE', ...PLAIN_ROUTE.slice(1)]);
    const [{ challengeUrl }] = await waitForEvents(friend, 'game-over');
    await friend.evaluate(() => document.body.replaceChildren() ?? localStorage.clear());
    const page = await visit(stage, new URL(challengeUrl).hash);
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
});
