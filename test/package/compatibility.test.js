import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { builtScripts } from '../support/built.js';
import { OLDEST, lacking } from './compatibility/browsers.js';
import { featuresOfCss } from './compatibility/css.js';
import { builtInsOfSource, readScript } from './compatibility/javascript.js';

/** What some promised browser lacks, and what a reader then gets. */
const DONE_WITHOUT = [
  [/^api\.TouchEvent/, 'A Mac has no touches to keep from the page.'],
  [/^css\.properties\.print-color-adjust/, 'The prefixed one stands before it.'],
  [/^css\.types\.color\.light-dark/, 'An `@supports not` rule gives the light colours.'],
  [/^api\.Navigator\.(share|canShare)$/, 'The text goes to the clipboard.'],
  [/adoptedStyleSheets|CSSStyleSheet\.replace/, 'A <style>, which a strict CSP blocks. The docs say so.'],
  [/^css\.properties\.(cursor|resize)\b/, 'A phone has no pointer to show, and no corner to drag.'],
  [/^css\.properties\.(-webkit-|user-select)/, 'Each browser reads its own spelling.'],
  [/^css\.properties\.forced-color-adjust/, 'Safari has no forced colours.'],
  [/^css\.properties\.(text-wrap|scrollbar-)/, 'Plainer line breaks and scroll bars.'],
  [/^css\.properties\.contain-intrinsic-/, 'In a parent that shrinks to fit, the page must give the game a width.'],
];

const scripts = builtScripts().map((file) => {
  const text = readFileSync(file, 'utf8');
  return { file, text, ...readScript(text) };
});

const missing = (paths) =>
  [...new Set(paths)]
    .filter((path) => !DONE_WITHOUT.some(([paths]) => paths.test(path)) && lacking(path).length > 0)
    .map((path) => `${path}: ${lacking(path).join(', ')}`);

test('the docs name the oldest browsers that these tests hold the scripts to', () => {
  const docs = readFileSync('docs/embedding.md', 'utf8').replace(/\s+/g, ' ');
  for (const [browser, version] of Object.entries(OLDEST))
    assert.match(docs, new RegExp(`${browser} ${version}(?!\\.?\\d)`));
});

test('the oldest browsers can parse every script', () => {
  assert.deepEqual(missing(scripts.flatMap(({ syntax }) => syntax)), []);
});

test('they have every built-in that the source uses', () => {
  const used = builtInsOfSource();
  assert.ok(used.includes('javascript.builtins.Array.flatMap') && used.includes('api.Element.animate'));
  assert.deepEqual(missing(used), []);
});

test('they understand every style sheet', () => {
  const used = scripts.flatMap(({ strings }) => strings.flatMap(featuresOfCss));
  assert.ok(used.includes('css.at-rules.container'));
  assert.deepEqual(missing(used), []);
});

test('what is too new is found, unless it has a fallback', () => {
  for (const sheet of [
    'a{text-decoration:underline 2px}',
    'a{color:color-mix(in srgb,red,tan)}',
    'a{top:1lh;&b{top:0}}',
    '@container style(--a:b){a{top:0}}',
  ])
    assert.notDeepEqual(missing(featuresOfCss(sheet)), [], sheet);
  assert.deepEqual(missing(featuresOfCss('a{color:red;color:color-mix(in srgb,red,tan)}')), []);
  for (const script of ['class A { static {} }', '/(?<=a)b/'])
    assert.notDeepEqual(missing(readScript(script).syntax), [], script);
});

test('every script is ASCII, so that it means the same under any charset', () => {
  for (const { file, text } of scripts) assert.equal(Buffer.byteLength(text), text.length, file);
});

test('no script holds what a minifier that does not parse would misread', () => {
  for (const { file, text, nodes } of scripts) {
    // After anything but an opener, a pattern may be taken for a division. It then loses its spaces, or starts a string.
    const isAtRisk = ({ regex, start }) =>
      regex && !'(,=:[!&|?'.includes(text[start - 1]) && /[ "'`/]/.test(regex.pattern);
    const misread = nodes.filter((node) => node.type === 'TemplateLiteral' || isAtRisk(node));
    assert.deepEqual(
      misread.map(({ start, end }) => text.slice(start, end)),
      [],
      file,
    );
  }
});
