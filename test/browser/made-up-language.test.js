// Plays both games in a made-up language, to find any text that comes from no table. views.test.js reads each view in it too.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { MADE_UP, adding } from '../support/made-up-language.js';
import { latinTexts, misfitTexts } from '../support/proofreading.js';
import { routes, winningMoves } from '../support/puzzles.js';
import { SCRIPT, playMoves, playRound, useStage, waitForEvents } from '../support/stage.js';
import { GAMES, SEED } from '../support/views.ts';

const stage = useStage();
const narrow = {
  head: `<style>body { margin: 0 }</style>${adding(MADE_UP)}${SCRIPT}`,
  viewport: { width: 280, height: 640 },
  prepare: (page) => page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]),
};

/** So that two games can be alike to the millisecond. */
const STOPPED_CLOCKS = '<script>Date.now = () => Date.UTC(2026, 5, 1); performance.now = () => 0</script>';

/** Plays a game to its end, and gives every unmarked text that showed on the way, and all that the game handed out. */
async function playIn(lang, game) {
  const markup = `<${game} lang="${lang}" seed="${SEED}" share-url="https://example.com/"></${game}>`;
  const page = await stage.visit(markup, { ...narrow, head: STOPPED_CLOCKS + narrow.head });
  await page.evaluate(`{
    const game = document.querySelector('${game}');
    window.latin = new Set();
    const read = () => (${latinTexts})(game).forEach((text) => latin.add(text));
    new MutationObserver(read).observe(game.shadowRoot, { subtree: true, childList: true, characterData: true });
  }`);
  if (game === 'word-golf') await playRound(page, routes({ seed: SEED }));
  else {
    const [first, ...rest] = winningMoves({ seed: SEED });
    await playMoves(page, [first]);
    await playMoves(page, rest, 'keys');
  }
  const [{ shareText }] = await waitForEvents(page, 'game-over');
  const seen = await page.evaluate(() => {
    const stored = { ...localStorage };
    // A game on the page would save itself again.
    document.body.replaceChildren();
    localStorage.clear();
    const heard = JSON.stringify(window.heard, (key, value) => (key === 'shareText' ? undefined : value));
    return { latin: [...window.latin], heard: JSON.parse(heard), stored };
  });
  await page.close();
  return { ...seen, shareText };
}

for (const game of GAMES) {
  test(`all that ${game} says and shares in a whole game is marked, and its events and record are as in English`, async () => {
    const madeUp = await playIn(MADE_UP.lang, game);
    const english = await playIn('en', game);
    assert.deepEqual(madeUp.latin, []);
    assert.ok(english.latin.length > 20);
    assert.doesNotMatch(madeUp.shareText.replace(/http\S+/, ''), /[a-z]/i);
    assert.match(english.shareText, /Golf/);

    assert.match(Object.keys(english.stored).join(), new RegExp(SEED));
    assert.deepEqual([madeUp.heard, madeUp.stored], [english.heard, english.stored]);
  });
}

test('a text that is cut off, or lies over another, is found', async () => {
  const page = await stage.visit(`<word-golf seed="${SEED}"></word-golf>`, narrow);
  const faultsWith = async (css) => {
    await page.addStyleTag({ content: `word-golf::part(title) { ${css} }` });
    return (await page.$eval('word-golf', misfitTexts)).join();
  };
  assert.match(await faultsWith('position: relative; top: 18px'), /^overlap: Word Golf/);
  assert.match(await faultsWith('top: 0; width: 30px; white-space: nowrap; overflow: hidden'), /cut off: Word Golf/);
});
