import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { test } from 'node:test';
import { publint } from 'publint';
import { builtScripts } from '../support/built.js';
import { scriptSizes } from '../support/sizes.ts';

const read = (path) => readFileSync(path, 'utf8');
const WITH_WORDS = ['golf-games.js', 'golf-games.classic.js', 'word-golf.js', 'headless.js'];

for (const { what, gzipped, budget } of scriptSizes()) {
  test(`${what} takes at most ${budget} kB gzipped`, () => assert.ok(gzipped <= budget, `${gzipped} kB`));
}

test("each script with English words has the word lists' notices, and each with Lit has its licence", () => {
  const late = builtScripts().filter((path) => /lazy.(word-golf|words-en-rare)-/.test(path));
  assert.equal(late.length, 2);
  for (const path of [...WITH_WORDS.map((name) => `dist/${name}`), ...late])
    assert.ok(read(path).includes(read('NOTICES.txt')), path);
  for (const path of builtScripts().filter((each) => read(each).includes('litHtmlVersions')))
    assert.match(read(path), /Google LLC\s+\* SPDX-License-Identifier: BSD-3-Clause/, path);
});

test('each script with code has a source map that leads to the source', () => {
  const scripts = builtScripts().filter((path) => !/\/(locales?|words)[/-]/.test(path));
  assert.ok(scripts.length >= 11);
  for (const path of scripts) {
    assert.ok(read(path).endsWith(`//# sourceMappingURL=${basename(path)}.map\n`), path);
    const { sources, sourcesContent } = JSON.parse(read(`${path}.map`));
    const own = sources.findIndex((source) => source.endsWith('.ts'));
    assert.equal(sourcesContent[own], read(join(dirname(path), sources[own])), path);
  }
});

test('the scorecard carries no rules and no dictionary, and solitaire nothing of Word Golf', () => {
  const from = (name, pattern) => JSON.parse(read(`dist/${name}.map`)).sources.filter((source) => pattern.test(source));
  assert.notDeepEqual(from('golf-games.js', /engine.word-golf/), []);
  for (const name of ['golf-scorecard.js', 'scorecard.js'])
    assert.deepEqual(from(name, /\/(solitaire|word-golf)\//), []);
  assert.deepEqual(from('golf-solitaire.js', /\/word-golf\//), []);
});

test('a server can import every module', async () => {
  for (const name of [
    'golf-games',
    'golf-solitaire',
    'word-golf',
    'golf-scorecard',
    'scorecard',
    'lazy',
    'locales/es.js',
  ])
    await import(name === 'golf-games' ? name : `golf-games/${name}`);
  assert.deepEqual(
    [globalThis.document, globalThis.HTMLElement, globalThis.customElements],
    [undefined, undefined, undefined],
  );
});

test('publint finds nothing', async () => assert.deepEqual((await publint({ strict: true })).messages, []));

test('the manifest and the docs name every part, property and attribute that the scripts have', () => {
  const { modules } = JSON.parse(read('dist/custom-elements.json'));
  const docs = readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => read(`docs/${name}`))
    .join();
  const namesOf = ({ attributes, cssParts, cssProperties = [] }) =>
    [...attributes, ...cssParts, ...cssProperties].map(({ name }) => name);
  const byScript = Object.fromEntries(modules.map(({ path, declarations }) => [path, declarations.flatMap(namesOf)]));
  assert.deepEqual(Object.keys(byScript), ['dist/golf-solitaire.js', 'dist/word-golf.js', 'dist/golf-scorecard.js']);
  for (const [path, own] of Object.entries(byScript)) {
    // A game's script holds the scorecard's elements too.
    const listed = [...own, ...byScript['dist/golf-scorecard.js']];
    const found = [...read(path).matchAll(/ part=\\?"([a-z-]+)|var\((--golf-[a-z-]+)/g)].map(
      ([, part, property]) => part ?? property,
    );
    assert.ok(found.length > 10 && own.includes('timezone'), path);
    assert.deepEqual(
      found.filter((name) => !listed.includes(name) && name !== '--golf-'),
      [],
      path,
    );
    assert.deepEqual(
      own.filter((name) => !docs.includes(`\`${name}\``)),
      [],
      path,
    );
  }
});

test("the docs give the theme's own colours", () => {
  const palette = [...read('src/elements/ui/theme.styles.ts').matchAll(/([a-z-]+)'?: \['(#\w+)', '(#\w+)'\]/g)];
  const table = [...read('docs/theming.md').matchAll(/`--golf-([a-z-]+)`.*`(#\w+)` +\| `(#\w+)`/g)];
  assert.ok(palette.length > 0);
  assert.deepEqual(
    table.map((row) => row.slice(1)),
    palette.map((row) => row.slice(1)),
  );
});
