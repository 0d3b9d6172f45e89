// A site's own tests mount the games in a page that has no layout, animation or observers.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { setImmediate } from 'node:timers/promises';
import { JSDOM, VirtualConsole } from 'jsdom';
import { LADDER, LADDER_WIN, PLAIN, PLAIN_ROUTE, courseOf } from '../support/samples.js';

test(
  'both games mount, play to the end, open their panels and are removed in jsdom',
  { timeout: 60_000 },
  async (t) => {
    const errors = [];
    const virtualConsole = new VirtualConsole().on('jsdomError', (error) => {
      // jsdom's parser does not know container queries.
      if (error.type !== 'css parsing') errors.push(error.detail ?? error);
    });
    const { window } = new JSDOM('', { runScripts: 'outside-only', url: 'https://example.com/', virtualConsole });
    t.after(() => window.close());
    const { body } = window.document;
    const next = (type) => new Promise((heard) => body.addEventListener(type, heard, { once: true }));
    window.eval(readFileSync('dist/golf-games.classic.js', 'utf8'));

    const plays = {
      [`<golf-solitaire deal="${LADDER}">`]: LADDER_WIN.map((move) => (find) => find(`[data-move="${move}"]`).click()),
      [`<word-golf course='${courseOf([PLAIN])}'>`]: PLAIN_ROUTE.map((word) => (find) => {
        Object.assign(find('input'), { value: word }).dispatchEvent(new window.Event('input'));
        find('.entry button').click();
      }),
    };
    for (const [markup, steps] of Object.entries(plays)) {
      const [ready, over] = ['game-ready', 'game-over'].map(next);
      body.innerHTML = markup;
      const game = (await ready) && body.firstChild;
      const find = (selector) => game.shadowRoot.querySelector(selector);
      for (const step of steps) await game.updateComplete.then(() => step(find));
      assert.equal((await over).detail.repeat, false);
      const panels = { Scorecard: () => find('golf-scorecard')?.shadowRoot, 'How to play': () => find('.panel') };
      for (const [name, content] of Object.entries(panels)) {
        find(`[aria-label="${name}"]`).click();
        while (!content()?.querySelector('h3')) await setImmediate(null, { signal: t.signal });
        find('.panel button').click();
        await game.updateComplete;
      }
      game.remove();
    }
    assert.deepEqual(errors, []);
  },
);
