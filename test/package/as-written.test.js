// The build minifies templates and styles, while the elements' own tests run the source. This holds the two together.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { buildSync } from 'esbuild';
import { LOADER, SCRIPT, useStage } from '../support/stage.js';
import { SEED, viewsOf } from '../support/views.ts';

const stage = useStage();
const AS_WRITTEN = buildSync({
  entryPoints: ['src/golf-games.ts'],
  bundle: true,
  format: 'esm',
  target: 'es2022',
  write: false,
});

/** Runs in the page. Leaves out the spaces that the build drops, and the time that a game took. */
function describeElements({ shadowRoot }) {
  return [...shadowRoot.querySelectorAll('*')].map((element) => {
    const attributes = [...element.attributes]
      .filter(({ value }) => value)
      .map(({ name, value }) => `${name}=${value}`);
    const texts = [...element.childNodes].flatMap((node) => (node.nodeType === Node.TEXT_NODE ? node.data : []));
    const { height } = element.getBoundingClientRect();
    const looks = [Math.round(height), getComputedStyle(element).color];
    return [element.localName, attributes.sort(), texts.join(''), ...looks].join('|').replace(/\s|\d+:\d\d/g, '');
  });
}

async function everyView(game, head) {
  const prepare = (page) => page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
  const options = { head, prepare, viewport: { width: 400, height: 700 } };
  const page = await stage.visit(`<${game} seed="${SEED}"></${game}>`, options);
  const views = {};
  for await (const view of viewsOf(page, game)) views[view] = await page.$eval(game, describeElements);
  // The next visit is a new reader's.
  await stage.reader.close();
  stage.reader = null;
  return views;
}

for (const [game, build, head] of [
  ['golf-solitaire', 'its single script', SCRIPT.replace('golf-games', 'golf-solitaire')],
  ['word-golf', 'the loader', LOADER],
]) {
  test(`every view of ${game} from ${build} is that of its plain source`, async () => {
    stage.site.publish('/as-written.js', AS_WRITTEN.outputFiles[0].text);
    const expected = await everyView(game, '<script type="module" src="/as-written.js"></script>');
    assert.ok(Object.keys(expected).length > 5);
    assert.deepEqual(await everyView(game, head), expected);
  });
}
