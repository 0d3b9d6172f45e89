// Each test plays one game, and looks at each of its views in every box.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { misfitTexts } from '../support/proofreading.js';
import { ALL_TURNS, LADDER } from '../support/samples.js';
import { part, playMoves, press, useStage, waitForEvents, waitForText } from '../support/stage.js';

const stage = useStage();
const GAME = 'golf-solitaire';
const SHORT_RUN = [0, 0, 0];

/** Each box, with the least width of its cards. */
const BOXES = [
  [280, 600, 34],
  [320, 568, 38],
  [390, 800, 48],
  [640, 320, 42],
  [667, 300, 42],
  [844, 340, 56],
  [640, 600, 60],
  [1000, 600, 90],
  [1200, 900, 115],
];
const SLOT = '<p slot="result" style="height: 150px">Our sponsor</p>';

async function visit(on, { children = '', hash, defaultFont } = {}) {
  const style = '<style>html { font-size: 62.5% } body { margin: 0; --golf-height: 100vh }</style>';
  const page = await on.visit(`${style}<${GAME} deal="${LADDER}">${children}</${GAME}>`, {
    hash,
    async prepare(tab) {
      await tab.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
      if (defaultFont)
        await (await tab.createCDPSession()).send('Page.setFontSizes', { fontSizes: { standard: defaultFont } });
    },
  });
  await page.focus(part(GAME, 'stock'));
  return page;
}

/** Plays a short run and loses, and stops at each view. */
async function* viewsOf(page) {
  yield 'deal';
  await playMoves(page, SHORT_RUN, 'keys');
  yield 'run';
  await playMoves(page, ALL_TURNS, 'keys');
  await waitForText(page, GAME, 'result', /in reach/);
  yield 'result';
  await press(page, GAME, 'Review');
  await waitForText(page, GAME, 'message', /went at move/);
  yield 'review';
}

/** Runs in the page. Lists what is cut off however far the reader scrolls, and says how things lie before they do. */
function measure(game) {
  const all = (selector) =>
    [...game.shadowRoot.querySelectorAll(selector)].filter((each) =>
      each.checkVisibility({ visibilityProperty: true }),
    );
  const boxOf = (element) => element.getBoundingClientRect().toJSON();
  const within = (a, b) => a.left > b.left - 1 && a.right < b.right + 1 && a.top > b.top - 1 && a.bottom < b.bottom + 1;
  const [[table], [frame]] = [all('[part=table]'), all('[part=frame]')];
  const scrollers = all('.page, .spread');
  const rewind = () => scrollers.forEach((box) => (box.scrollTop = 0));
  const isCut = (element) => {
    element.scrollIntoView({ block: 'nearest' });
    const rooms = [frame, ...(table.contains(element) || game.contains(element) ? [table] : [])];
    return !rooms.every((room) => within(boxOf(element), boxOf(room)));
  };
  const cut = [
    ...all('[part~=card], [part=run], button'),
    ...all('[part=result]').flatMap(() => [...game.children]),
  ].filter(isCut);
  rewind();
  return {
    cut: cut.map((element) => element.cloneNode().outerHTML),
    height: frame.offsetHeight,
    pageScrolls: scrollers[0].scrollHeight > scrollers[0].clientHeight,
    resultFits: all('[part=result]').every((result) => within(boxOf(result), boxOf(table))),
    cards: all('[part=column] [part~=card]').map(boxOf),
    rank: all('.rank').map(boxOf)[0],
    stock: all('[part=stock]').map(boxOf)[0],
    resultButtons: all('[part=result] button:not(.extras *)').map(boxOf),
    textSize: parseFloat(getComputedStyle(all('[part=message]')[0]).fontSize),
  };
}

/** Fails if anything overprints or is out of reach in a box, and gives the measures. */
async function lookAt(page, width, height, where) {
  await page.setViewport({ width, height });
  const seen = await page.$eval(GAME, measure);
  assert.deepEqual([seen.cut, await page.$eval(GAME, misfitTexts), seen.height], [[], [], height], where);
  return seen;
}

const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

test('in every box the whole game is in sight, and neither Share nor the way back comes up under the stock', async () => {
  const page = await visit(stage);
  const stocks = new Map();
  for await (const view of viewsOf(page)) {
    for (const box of BOXES) {
      const [width, height, least] = box;
      const where = `${view} at ${width} × ${height}`;
      const { pageScrolls, resultFits, cards, rank, stock, resultButtons } = await lookAt(page, width, height, where);
      assert.deepEqual({ pageScrolls, resultFits }, { pageScrolls: false, resultFits: true }, where);
      if (view === 'deal') assert.ok(cards[0].width >= least, `${where}: cards are ${cards[0].width} px wide`);
      if (view === 'deal') assert.ok(rank.bottom <= cards[1].top + 1, `${where}: a covered rank is hidden`);
      if (view === 'run') stocks.set(box, stock);
      assert.deepEqual(
        resultButtons.filter((button) => overlap(button, stocks.get(box))),
        [],
        where,
      );
    }
  }
});

test("with a challenge, a field and a site's own block, nothing overprints and the block is whole", async () => {
  const friend = await visit(stage);
  await playMoves(friend, ALL_TURNS, 'keys');
  const [{ challengeUrl }] = await waitForEvents(friend, 'game-over');
  await friend.evaluate(() => document.body.replaceChildren() ?? localStorage.clear());
  const page = await visit(stage, { children: SLOT, hash: new URL(challengeUrl).hash });
  await waitForText(page, GAME, 'to-beat', /35/);
  await page.$eval(GAME, (game) => (game.field = { 0: 40, 3: 70, 35: 9 }));
  for await (const view of viewsOf(page)) {
    for (const [width, height] of [BOXES[0], [667, 300], [1000, 600]]) {
      const where = `${view} at ${width} × ${height}`;
      assert.equal((await lookAt(page, width, height, where)).pageScrolls, false, where);
    }
  }
});

async function assertLargeText(page) {
  for await (const view of viewsOf(page)) {
    for (const [width, height] of [BOXES[1], [740, 350], [1000, 600]]) {
      const where = `${view} at ${width} × ${height}`;
      const { textSize, cards } = await lookAt(page, width, height, where);
      assert.ok(textSize >= 24, `${where}: text of ${textSize} px`);
      if (view === 'deal') assert.ok(cards[0].width >= 38, `${where}: cards are ${cards[0].width} px wide`);
    }
  }
}

test('with a default font of 32 px the text is larger, the cards no smaller, and all is in reach', async () => {
  await assertLargeText(await visit(stage, { children: SLOT, defaultFont: 32 }));
});

describe('with a minimum font of 24 px', () => {
  const strict = useStage({ args: ['--blink-settings=minimumFontSize=24'] });
  test('the text is larger, the cards no smaller, and all is in reach', async () => {
    await assertLargeText(await visit(strict, { children: SLOT }));
  });
});

test('the columns are numbered for a keyboard, and not on a touch screen', async () => {
  const shown = [];
  for (const hasTouch of [false, true]) {
    const page = await stage.visit(`<${GAME} deal="${LADDER}"></${GAME}>`, {
      viewport: { width: 390, height: 700, hasTouch },
    });
    shown.push(await page.$eval(part(GAME, 'column'), (column) => getComputedStyle(column, '::before').visibility));
  }
  assert.deepEqual(shown, ['visible', 'hidden']);
});
