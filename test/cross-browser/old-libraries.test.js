// Libraries that replace built-ins, from Debian's packages.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { BOTH, CARDS, WORDS } from '../support/both-games.js';
import { routes, winningMoves } from '../support/puzzles.js';
import { SCRIPT, useStage } from '../support/stage.js';

const stage = useStage();
const LIBRARIES = { Prototype: 'prototype/prototype.js', MooTools: 'mootools/mootools.js' };

/** Runs in the page. The test driver's own helpers do not survive these libraries, so it uses none. */
async function playBoth(tags, moves, holes) {
  const find = async (tag, selector, text = '') => {
    for (;;) {
      for (const found of document.querySelector(tag).shadowRoot?.querySelectorAll(selector) ?? []) {
        if (`${found.ariaLabel} ${found.textContent}`.includes(text)) return found;
      }
      await new Promise((next) => setTimeout(next, 10));
    }
  };
  const [cards, words] = tags;
  await find(cards, '[part=cards-left]', '35');
  for (const move of moves) (await find(cards, `[data-move="${move}"]`)).click();
  for (let i = 0; i < holes.length; i++) {
    if (i > 0) (await find(words, 'button', 'Next hole')).click();
    for (const word of holes[i]) {
      const field = await find(words, '[part=input]:not([readonly])');
      field.value = word;
      field.dispatchEvent(new InputEvent('input'));
      (await find(words, '.entry button')).click();
      await find(words, '[part=word],[part=routes]', word);
    }
  }
  for (const tag of tags) {
    for (const name of ['Review', 'Scorecard', 'Close', 'How to play']) (await find(tag, 'button', name)).click();
    await find(tag, '.practice');
  }
  return `${document.querySelector(cards).result.cardsLeft} ${document.querySelector(words).result.strokes}`;
}

for (const [name, file] of Object.entries(LIBRARIES)) {
  test(
    `after ${name} a seed gives the same puzzles, which play to the end and are saved`,
    { timeout: 90_000 },
    async () => {
      stage.site.publish('/old.js', readFileSync(`/usr/share/javascript/${file}`, 'utf8'));
      const seed = '2026-03-08';
      const seeded = [CARDS, WORDS].map((tag) => `<${tag} seed="${seed}" labels='{"title":"Ours"}'></${tag}>`).join('');
      const page = await stage.visit(seeded + BOTH, { head: `<script src="/old.js"></script>${SCRIPT}`, games: 0 });
      const holes = routes({ seed });
      assert.equal(
        await page.evaluate(playBoth, [CARDS, WORDS], winningMoves({ seed }), holes),
        `0 ${holes.flat().length}`,
      );
      const types = await page.evaluate(() => JSON.stringify(window.heard.map(({ type }) => type)));
      assert.deepEqual(
        [types.match(/game-ready/g).length, types.match(/game-over/g).length, /error/.test(types)],
        [4, 2, false],
      );
      assert.equal(
        await page.evaluate(() => JSON.stringify(Object.keys(localStorage)).match(/golf-games:/g).length),
        2,
      );
    },
  );
}
