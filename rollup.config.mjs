// Builds every script into dist/.
//   npx rollup -c                          all of them, as they are published
//   npx rollup -c --configQuick            unminified
//   npx rollup -c --configOnly=desk,lazy   some of BUILDS, with what they are made from
import { readFileSync } from 'node:fs';
import json from '@rollup/plugin-json';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import esbuild, { minify } from 'rollup-plugin-esbuild';
import { tsImport } from 'tsx/esm/api';

const steps = await tsImport('./tools/build/steps.ts', import.meta.url);
const { name, version } = JSON.parse(readFileSync('package.json', 'utf8'));

const BANNER = `/*! ${name} ${version}, MIT licence. */`;
const WORD_NOTICES = `/*!\n${readFileSync('NOTICES.txt', 'utf8')}*/`;
/** Lit reads these as it loads. The stand-ins let a server import a script, and stay inside it. */
const WITHOUT_A_PAGE = 'const { HTMLElement = class {}, document = { createTreeWalker() {} } } = globalThis;';
/** Lit's context extends `Event`, which MooTools replaces on the pages that load it. */
const OWN_EVENT = 'const Event = Object.getPrototypeOf(CustomEvent);';

const holds = (chunk, pattern) => chunk.moduleIds.some((id) => pattern.test(id));

/** The result is ASCII alone, so a server that names no charset garbles nothing. */
const minifier = (format) =>
  minify({
    format: format === 'es' ? 'esm' : format,
    target: 'es2022',
    supported: {
      // WordPress's optimisers strip the spaces from nested template literals, and lose their place in some patterns.
      // ESLint asks for the u flag on those, and they then ship as strings.
      'template-literal': false,
      'regexp-sticky-and-unicode-flags': false,
      // Safari lacks these before 16.4.
      'class-static-blocks': false,
    },
    banner: BANNER,
    legalComments: 'eof',
  });

async function templateMinifier() {
  const { default: minifyHtml } = await import('@lit-labs/rollup-plugin-minify-html-literals');
  return minifyHtml({
    include: ['src/elements/**/*.ts', 'src/desk/**/*.ts'],
    failOnError: true,
    options: { minifyOptions: { keepClosingSlash: true, conservativeCollapse: true } },
  });
}

const script = (entry) => ({ input: `src/${entry}.ts`, outputs: [{ file: `dist/${entry}.js` }] });
const classic = (file) => ({ file, format: 'iife' });
/** A script that ends up inside a page or the zip. */
const assembled = (input, step) => ({
  input,
  outputs: [{ dir: 'dist', format: 'iife', sourcemap: false }],
  plugins: [step],
});

/** Each stands after those that it `needs`. */
const BUILDS = {
  'golf-games': {
    input: 'src/golf-games.ts',
    outputs: [{ file: 'dist/golf-games.js' }, classic('dist/golf-games.classic.js')],
    plugins: [steps.localeFiles(), steps.wordPackFiles()],
  },
  'golf-solitaire': script('golf-solitaire'),
  'word-golf': script('word-golf'),
  'golf-scorecard': script('golf-scorecard'),
  headless: script('headless'),
  scorecard: script('scorecard'),
  'lazy-games': {
    input: ['src/loader/solitaire.ts', 'src/loader/word-golf.ts'],
    // Some servers and disks ignore case.
    outputs: [
      {
        dir: 'dist/lazy',
        entryFileNames: '[name]-[hash].js',
        chunkFileNames: 'shell-[hash].js',
        hashCharacters: 'base36',
      },
    ],
    plugins: [steps.dataFiles()],
  },
  // The loader is built apart, so that no file imports from it: its address may carry a query, and it is not cached for good.
  lazy: {
    input: 'src/loader.ts',
    outputs: [{ file: 'dist/lazy/golf-games.js' }],
    plugins: [steps.builtGames()],
    needs: ['lazy-games'],
  },
  embed: { ...assembled('src/frame/main.ts', steps.framePage()), needs: ['golf-games'] },
  desk: { ...assembled('src/desk/main.ts', steps.deskPage()), needs: ['golf-games'] },
  wordpress: {
    ...assembled('wordpress/editor/blocks.ts', steps.pluginZip(version)),
    needs: ['golf-games', 'golf-solitaire', 'word-golf', 'golf-scorecard'],
  },
};

function chosenBuilds(only) {
  if (!only) return Object.values(BUILDS);
  const names = only.split(',');
  const unknown = names.find((each) => !Object.hasOwn(BUILDS, each));
  if (unknown) throw new Error(`There is no build "${unknown}". Choose from ${Object.keys(BUILDS).join(', ')}.`);
  const wanted = names.flatMap((each) => [each, ...(BUILDS[each].needs ?? [])]);
  return Object.entries(BUILDS).flatMap(([each, build]) => (wanted.includes(each) ? [build] : []));
}

function onLog(level, log, handle) {
  // A classic script could export only through a global, so it has no name and exports nothing.
  if (log.code === 'MISSING_NAME_OPTION_FOR_IIFE_EXPORT') return;
  handle(['UNRESOLVED_IMPORT', 'CIRCULAR_DEPENDENCY'].includes(log.code) ? 'error' : level, log);
}

export default async function configs({ configQuick: quick, configOnly: only }) {
  const templates = !quick && (await templateMinifier());
  return chosenBuilds(only).map(({ input, outputs, plugins = [] }) => ({
    input,
    plugins: [...plugins, templates, esbuild({ target: 'es2022' }), json({ namedExports: false }), nodeResolve()],
    onLog,
    output: outputs.map(({ format = 'es', ...output }) => ({
      format,
      sourcemap: true,
      banner: (chunk) => (holds(chunk, /dictionary.packs/) ? WORD_NOTICES : ''),
      intro: (chunk) =>
        (holds(chunk, /lit-html|reactive-element/) ? WITHOUT_A_PAGE : '') +
        (holds(chunk, /@lit.context/) ? OWN_EVENT : ''),
      plugins: quick ? [] : [minifier(format)],
      ...output,
    })),
  }));
}
