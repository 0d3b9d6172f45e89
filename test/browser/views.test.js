import assert from 'node:assert/strict';
import { test } from 'node:test';
import { LANGUAGES } from '../support/built.js';
import { MADE_UP, adding } from '../support/made-up-language.js';
import { latinTexts, misfitTexts, switchTo } from '../support/proofreading.js';
import { inTurn } from '../support/thorough.js';
import { GAMES, SEED, viewsOf } from '../support/views.ts';
import { LADDER, LONGEST, courseOf } from '../support/samples.js';
import {
  PHONE,
  SCRIPT,
  assertAccessible,
  events,
  violationsOf,
  part,
  playMoves,
  playWords,
  press,
  settle,
  useStage,
  waitForText,
} from '../support/stage.js';

const stage = useStage();
const head = `${SCRIPT}<style>body { margin: 0 }</style>`;
const NARROWEST = 280;
const WIDER = [320, 360, 480, 560, 768, 900, 1200];
const LOOKS = [
  ['light', 320],
  ['dark', 900],
  ['dark', 320],
];
const withMedia = (name, value) => async (page) =>
  (await page.createCDPSession()).send('Emulation.setEmulatedMedia', { features: [{ name, value }] });

/** Runs in the page. Lists what sticks out of the game or out of its own box, or has to scroll sideways. */
function misfits(game) {
  const frame = game.getBoundingClientRect();
  const seen = [
    ...game.shadowRoot.querySelectorAll('[part], button, h2, h3, p, li, dt, dd, table, .sign, .flag, .scroll'),
  ]
    .filter((element) => element.checkVisibility({ visibilityProperty: true }))
    // The words played scroll sideways, and only the last must be in view.
    .filter((element) => !element.closest('[part=words]') || element.closest('li:last-child'));
  const faults = seen.filter((element) => {
    const box = element.getBoundingClientRect();
    const room = element.parentElement?.closest('[part=course], [part=table]')?.getBoundingClientRect() ?? frame;
    const scrolls = element.parentElement?.closest('.scroll');
    const outside =
      box.left < room.left - 1 ||
      box.right > room.right + 1 ||
      (!scrolls && (box.top < room.top - 1 || box.bottom > room.bottom + 1));
    const holdsText = element.matches(
      '.button, .scroll, p, h2, h3, dt, dd, [part=bar], [part=dateline], [part=result]',
    );
    const [x, y] = [box.left + box.width / 2, box.top + box.height / 2];
    const list = element.parentElement?.closest('.scroll, .result')?.getBoundingClientRect() ?? frame;
    const pressable = element.matches('.button:not([inert] *)') && y > list.top && y < list.bottom;
    const covered = pressable && !element.contains(game.shadowRoot.elementFromPoint(x, y));
    return outside || covered || (holdsText && element.scrollWidth > element.clientWidth + 1);
  });
  return [
    ...faults.map((element) => element.cloneNode().outerHTML),
    ...(frame.height === 600 ? [] : [`height ${frame.height}`]),
  ];
}

async function resize(page, width) {
  await page.setViewport({ width, height: 640 });
  await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
}

async function assertFits(page, game, view) {
  assert.deepEqual(await misfitsAt(page, game, [NARROWEST, ...WIDER]), [], view);
}

const inArticle = (markup) => `<main><h1 style="position: absolute; top: -99px">Puzzles</h1>${markup}</main>`;

/** Runs in the page. Counts the animations that any frame sees. */
function countMotion(game) {
  window.moved = 0;
  (function watch() {
    window.moved += game.shadowRoot.getAnimations().length;
    requestAnimationFrame(watch);
  })();
}

async function misfitsAt(page, game, widths) {
  const faults = [];
  for (const width of widths) {
    await resize(page, width);
    const found = await page.$eval(game, misfits);
    if ((await page.evaluate(() => document.documentElement.scrollWidth)) !== width) found.push('the page scrolls');
    faults.push(...found.map((fault) => `${width} px, ${fault}`));
  }
  return faults;
}

async function violationsIn(page, game, looks) {
  const faults = [];
  for (const [theme, width] of looks) {
    await page.$eval(game, (element, theme) => (element.theme = theme), theme);
    await resize(page, width);
    faults.push(...(await violationsOf(page)).map((fault) => `${theme} at ${width} px, ${fault}`));
  }
  return faults;
}

/** The made-up language comes last, and any Latin letter that is then left came from no table. */
async function proofread(page, game, languages) {
  const element = await page.$(game);
  const faults = [];
  await resize(page, NARROWEST);
  for (const lang of [...languages, MADE_UP.lang]) {
    await element.evaluate(switchTo, lang);
    faults.push(...(await element.evaluate(misfitTexts)).map((fault) => `${lang}, ${fault}`));
  }
  faults.push(...(await element.evaluate(latinTexts)).map((text) => `unmarked: ${text}`));
  // The way to the next view is found by English names.
  await element.evaluate(switchTo, 'en');
  return faults;
}

/** Each game is walked once, and each rule lists its faults in every view. */
const RULES = {
  'fits from 280 px to 1,200 px, at one height': (page, game, turn) =>
    misfitsAt(page, game, [...inTurn(WIDER, turn, 2), NARROWEST]),
  'has every text from the table, with room for it in every language': (page, game, turn) =>
    proofread(page, game, inTurn(LANGUAGES, turn)),
  'gives axe nothing to find': (page, game, turn) => violationsIn(page, game, inTurn(LOOKS, turn)),
  async 'keeps the focus in the game, once play has begun'(page, game, turn) {
    const holder = await page.evaluate(() => document.activeElement.localName);
    return holder === (turn === 0 ? 'body' : game) ? [] : [`the focus is on ${holder}`];
  },
  'is still under reduced motion': (page) => page.evaluate(() => (window.moved ? ['something has moved'] : [])),
};

for (const game of GAMES) {
  test(`every view of ${game}`, async (t) => {
    const page = await stage.visit(inArticle(`<${game} seed="${SEED}"></${game}>`), {
      head:
        adding(MADE_UP) + LANGUAGES.map((lang) => `<script src="/dist/locales/${lang}.js"></script>`).join('') + head,
      viewport: { width: 320, height: 640 },
      prepare: withMedia('prefers-reduced-motion', 'reduce'),
    });
    await page.$eval(game, countMotion);
    const rules = Object.entries(RULES).map(([name, check]) => ({ name, check, faults: [] }));
    let turn = 0;
    for await (const view of viewsOf(page, game)) {
      for (const { check, faults } of rules)
        faults.push(...(await check(page, game, turn)).map((fault) => `${view}: ${fault}`));
      turn++;
    }
    assert.deepEqual(await events(page, 'game-error'), []);
    for (const { name, faults } of rules) await t.test(`${game} ${name}`, () => assert.deepEqual(faults, []));
  });

  test(`the offer of today's puzzle, and a fault, are accessible and fit in ${game}`, async () => {
    const page = await stage.visit(inArticle(`<${game}></${game}>`), {
      head,
      hash: `#${game}=${SEED}&weekday=saturday`,
    });
    await waitForText(page, game, 'offer', /ready/);
    await settle(page, game);
    for (const view of ['offer', 'fault']) {
      await assertAccessible(page, view);
      await assertFits(page, game, view);
      await page.$eval(game, (element) => (element.deal = element.course = 'x'.repeat(200)));
    }
  });
}

test('the longest hole, with its bunker open and a long list of words, fits and can be read at 280 px', async () => {
  const page = await stage.visit(
    `<word-golf course='${courseOf(Array(18).fill(LONGEST), 'swirling')}'></word-golf>`.replaceAll(
      '{"tee"',
      '{"par":9,"tee"',
    ),
    { head },
  );
  await assertFits(page, 'word-golf', 'the tee');
  await playWords(page, ['tat', 'tat', ...Array(12).fill('tat')]);
  await settle(page, 'word-golf');
  await assertFits(page, 'word-golf', 'the fairway');
  await page.setViewport({ width: 280, height: 640 });
  await page.waitForFunction((cell) => cell.offsetWidth < 30, {}, await page.$(part('word-golf', 'cell')));
  const sizes = await page.$$eval(part('word-golf', 'cell'), (cells) =>
    cells.map((cell) => parseFloat(getComputedStyle(cell).fontSize)),
  );
  assert.equal(sizes.length, 46);
  assert.ok(Math.min(...sizes) >= 12, `letters of ${sizes[0]} px`);
});

test('every rank of a column can be read at 280 px', async () => {
  const page = await stage.visit(`<golf-solitaire deal="${LADDER}"></golf-solitaire>`, {
    head,
    viewport: { ...PHONE, width: 280 },
  });
  await settle(page, 'golf-solitaire');
  const readable = await page.$$eval(
    `${part('golf-solitaire', 'column')} .rank`,
    (ranks) =>
      ranks.filter((rank) => {
        const { x, bottom, height } = rank.getBoundingClientRect();
        return (
          height >= 16 &&
          rank
            .getRootNode()
            .elementFromPoint(x + 5, bottom - 2)
            .closest('.rank') === rank
        );
      }).length,
  );
  assert.equal(readable, 35);
});

test('under forced colours the hazards and a hint still stand out by their shape', async () => {
  const markup = `<word-golf course='${courseOf([LONGEST])}'></word-golf><golf-solitaire deal="${LADDER}"></golf-solitaire>`;
  const page = await stage.visit(markup, { games: 2, prepare: withMedia('forced-colors', 'active') });
  const borders = await page.$$eval(part('word-golf', 'cell'), (cells) =>
    [2, 4, 9, 15].map((slot) => getComputedStyle(cells[slot]).borderTopStyle),
  );
  assert.deepEqual(borders, ['solid', 'dotted', 'double', 'dashed']);
  await playMoves(page, [0]);
  await press(page, 'golf-solitaire', 'Hint');
  await waitForText(page, 'golf-solitaire', 'message', /^Hint: play/);
  const hinted = await page.$('golf-solitaire >>> .hinted [part~=card]');
  assert.equal(await hinted.evaluate((card) => getComputedStyle(card).outlineStyle), 'solid');
});
