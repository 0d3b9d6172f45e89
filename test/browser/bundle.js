import { buildSync } from 'esbuild';

/** Bundles a page's script as a site's own build would. `golf-games` resolves to the built package. */
export function bundle(contents, { loader = 'jsx', alias = {} } = {}) {
  const define = { 'process.env.NODE_ENV': '"production"', __VUE_PROD_DEVTOOLS__: 'false' };
  const stdin = { contents, loader, resolveDir: '.' };
  return buildSync({ stdin, alias, define, bundle: true, format: 'esm', jsx: 'automatic', write: false }).outputFiles[0]
    .text;
}
