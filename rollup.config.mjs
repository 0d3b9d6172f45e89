import { readFileSync } from 'node:fs';
import minifyHtml from '@lit-labs/rollup-plugin-minify-html-literals';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import { transformSync } from 'esbuild';
import esbuild from 'rollup-plugin-esbuild';

const { name, version } = JSON.parse(readFileSync('package.json', 'utf8'));
const OWN = `${name} ${version}, MIT licence.`;
const LIT = 'Includes Lit: Copyright 2017 Google LLC, BSD-3-Clause.';
const WORDS = `\n\n${readFileSync('NOTICES.txt', 'utf8')}`;

/** Lit's browser build reads these two as it loads. The stand-ins let a server import a script, and stay inside it. */
const WITHOUT_A_PAGE = 'const { HTMLElement = class {}, document = { createTreeWalker() {} } } = globalThis;';

/** The HTML minifier's own CSS pass does not know container queries, so esbuild does that part. */
const minifyCss = {
  name: 'minify-css',
  transform(code, id) {
    if (!id.endsWith('.styles.ts')) return null;
    // A CSS escape is no valid one in a template literal, and the browser would drop the whole sheet.
    const options = { loader: 'css', minify: true, target: 'safari16', charset: 'utf8' };
    const minify = (sheet) => transformSync(sheet, options).code.trim().replaceAll('\\', '\\\\');
    return code.replace(/css`([^`$]*)`/g, (_, sheet) => `css\`${minify(sheet)}\``);
  },
};

function script(entry, notices, format = 'es') {
  return {
    input: `src/${entry}.ts`,
    plugins: [
      minifyCss,
      minifyHtml({
        exclude: '**/*.styles.ts',
        failOnError: true,
        options: { minifyOptions: { keepClosingSlash: true, conservativeCollapse: true, minifyCSS: false } },
      }),
      esbuild({ target: 'es2022' }),
      nodeResolve(),
      terser({
        ecma: 2022,
        compress: { passes: 2 },
        // ASCII alone, so that a server which names no charset, or the wrong one, garbles nothing.
        format: { ascii_only: true, comments: false, preamble: `/*! ${notices.join(' ')} */` },
      }),
    ],
    output: { file: `dist/${entry}.js`, format, intro: notices.includes(LIT) ? WITHOUT_A_PAGE : '' },
  };
}

export default [
  script('golf-games', [OWN, LIT, WORDS]),
  script('golf-games.classic', [OWN, LIT, WORDS], 'iife'),
  script('golf-solitaire', [OWN, LIT]),
  script('word-golf', [OWN, LIT, WORDS]),
  script('headless', [OWN, WORDS]),
];
