import assert from 'node:assert/strict';
import { after, before, describe, test } from 'node:test';
import { routes, winningMoves } from '../support/puzzles.js';
import { playMoves, playRound, waitForEvents, waitForText, waitToSee } from '../support/stage.js';
import { WordPress } from './server.js';
import { attributesIn, scriptsOf, useVisits } from './visits.js';

const site = new WordPress();
const { stage, asAdmin } = useVisits(site);
const seed = '2026-03-02';
const SIDEBAR = '.block-editor-block-inspector';

/** Gives the document that holds the blocks, which newer editors put in a frame, with the cursor in the post. */
async function startPost(page) {
  const holder = await page.waitForSelector('iframe[name=editor-canvas], .editor-post-title');
  const canvas = (await holder.contentFrame()) ?? page;
  await canvas.locator('.editor-post-title').click();
  await page.keyboard.type('Puzzles\n');
  return canvas;
}

async function publish(page) {
  await page.locator('.editor-post-publish-panel__toggle').click();
  await page.locator('.editor-post-publish-panel .editor-post-publish-button').click();
  return (await page.waitForSelector('.post-publish-panel__postpublish-header a')).evaluate((link) => link.href);
}

async function insertBlock(page, canvas, title) {
  await page.keyboard.type(`/${title}`);
  const isOffered = (title) =>
    [document, window.top.document].some(
      (each) => each.querySelector('.components-autocomplete__result')?.textContent === title,
    );
  await canvas.waitForFunction(isOffered, {}, title);
  await page.keyboard.press('Enter');
}

const openPanel = (page, title) => page.locator(`${SIDEBAR} ::-p-aria([name="${title}"][role="button"])`).click();

async function paste(page, label, text) {
  await page.locator(`::-p-xpath(//label[.="${label}"])`).click();
  await page.keyboard.sendCharacter(text);
}

/** The preview's frame, once it shows a game whose markup holds `text`. */
async function previewWith(canvas, text) {
  const frame = await (await canvas.waitForSelector(`iframe[sandbox][srcdoc*='${text}']`)).contentFrame();
  await waitToSee(frame, '.golf-games >>> [part~=dateline]');
  return frame;
}

describe('the block editor', () => {
  before(async () => {
    await site.start();
    site.installPlugin();
    const preferences = { 'core/edit-post': { welcomeGuide: false }, _modified: '2026-01-01T00:00:00Z' };
    site.evaluate(`update_user_meta( 1, 'wp_persisted_preferences', $input );`, preferences);
  });
  after(() => site.stop());

  test('a typed shortcode and a block play to the end beside a tile, from one script', async () => {
    const address = await asAdmin('post-new.php', async (page) => {
      const canvas = await startPost(page);
      await page.keyboard.type(`[golf-solitaire seed="${seed}"]\n`);
      await insertBlock(page, canvas, 'Word Golf');
      await paste(page, 'Seed', seed);
      await previewWith(canvas, seed);
      const words = page.locator(`${SIDEBAR} select:has([value=fr])`);
      await words.fill('fr');
      await waitToSee(await previewWith(canvas, 'words="fr"'), 'word-golf >>> input');
      await words.fill('');
      await page.evaluate(() =>
        window.wp.data.dispatch('core/block-editor').insertBlock(window.wp.blocks.createBlock('golf-games/golf-tile')),
      );
      await paste(page, 'Page of the game', '/cards/');
      await previewWith(canvas, '/cards/');
      return publish(page);
    });
    const page = await stage.open(address);
    await waitForEvents(page, 'game-ready', 2);
    await playMoves(page, winningMoves({ seed }));
    await playRound(page, routes({ seed }));
    const [cards, words] = await waitForEvents(page, 'game-over', 2);
    assert.deepEqual([cards.won, cards.seed, words.seed], [true, seed, seed]);
    assert.deepEqual(await scriptsOf(page), ['golf-games.min.js']);
    await waitToSee(page, 'golf-tile[game=golf-solitaire] >>> a[href="/cards/"]');
  });

  test('a preview follows the sidebar, names a bad value, and can be played without leaving a record', async () => {
    const schedule = JSON.stringify({ [seed]: { seed: 'roses', subtitle: 'Fish & "Chips" [1]' } }, null, 2);
    const address = await asAdmin('post-new.php', async (page) => {
      const canvas = await startPost(page);
      await insertBlock(page, canvas, 'Golf Solitaire');
      await openPanel(page, 'Schedule and own puzzles');
      await paste(page, 'Schedule', schedule);
      const preview = await previewWith(canvas, 'roses');
      await playMoves(preview, ['stock']);
      await waitForText(preview, 'golf-solitaire', 'moves', /1/);
      const keys = await page.evaluate(() => [...Object.keys(localStorage), ...Object.keys(sessionStorage)]);
      assert.doesNotMatch(keys.join(), /golf-games/);

      await openPanel(page, 'Readers');
      await paste(page, 'Time zone', 'Mars');
      const notice = await canvas.waitForSelector('[data-type^=golf-games] .components-notice');
      assert.match(await notice.evaluate((each) => each.textContent), /timezone.*Mars/);
      for (let left = 'Mars'.length; left > 0; left--) await page.keyboard.press('Backspace');
      await canvas.waitForSelector('[data-type^=golf-games] .components-notice', { hidden: true });
      return publish(page);
    });
    assert.deepEqual(await attributesIn(await stage.open(address)), [{ schedule }]);
  });

  test('PHP has had no warning about it', () => assert.deepEqual(site.warnings, []));
});
