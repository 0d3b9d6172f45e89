// Compares how the games on two pages look.
import assert from 'node:assert/strict';

/** Runs in the page. Waits for two frames in a row in which nothing moves and the games look the same. */
async function looksAtRest(games) {
  const describe = (game, element) => {
    const [box, origin] = [element, game].map((each) => each.getBoundingClientRect());
    const { font, color, textTransform, letterSpacing, textShadow, direction, backgroundColor } =
      getComputedStyle(element);
    const drawn = element.getClientRects().length > 0;
    const place = drawn ? [box.x - origin.x, box.y - origin.y, box.width, box.height].map(Math.round) : 'not drawn';
    return `${element.part} ${place} ${[font, color, textTransform, letterSpacing, textShadow, direction, backgroundColor]}`;
  };
  let before = null;
  for (const end = performance.now() + 30_000; performance.now() < end;) {
    // A game takes up a new size late in a frame, so the timer looks after that.
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    const moving = games.some((game) => game.shadowRoot.getAnimations().length > 0);
    const now = moving
      ? null
      : games.flatMap((game) => [...game.shadowRoot.querySelectorAll('[part]')].map((each) => describe(game, each)));
    if (now && `${now}` === `${before}`) return now;
    before = now;
  }
  throw new Error('The games never came to rest.');
}

/** Where each part lies within its game, and how its text is set. The page must be the one in front. */
export function looksOf(page) {
  return page.$$eval('golf-solitaire, word-golf', looksAtRest);
}

/** Fails with the first part that differs. */
export function assertLookAlike(looks, expected) {
  assert.ok(expected.length > 0, 'there are no parts to compare');
  expected.forEach((line, i) => assert.ok(looks[i] === line, `"${looks[i]}" should be "${line}"`));
  assert.equal(looks.length, expected.length);
}
