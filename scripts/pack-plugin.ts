// Zips the WordPress plugin with the built scripts.
import { readFileSync, writeFileSync } from 'node:fs';
import { transformSync } from 'esbuild';
import { strToU8, zipSync } from 'fflate';

const SCRIPTS = ['golf-games.js', 'golf-solitaire.js', 'word-golf.js'];
const NOTICES = ['LICENSE', 'LICENSE-lit.txt', 'NOTICES.txt'];

const read = (path: string): string => readFileSync(path, 'utf8');

/** Unlike a module, a classic script survives the plugins that join a site's scripts or move them to another origin. */
function asClassic(module: string): string {
  return transformSync(module, { format: 'iife', target: 'es2022', minify: true, legalComments: 'inline' }).code;
}

const { version } = JSON.parse(read('package.json')) as { version: string };
const files = [
  ['golf-games.php', read('wordpress/golf-games.php').replaceAll('{{version}}', version)],
  ...SCRIPTS.map((name) => [name, asClassic(read(`dist/${name}`))]),
  ...NOTICES.map((name) => [name, read(name)]),
];
const folder = Object.fromEntries(files.map(([name, text]) => [`golf-games/${name}`, strToU8(text)]));

// With a fixed date, the same source always gives the same zip.
writeFileSync('dist/golf-games-wordpress.zip', zipSync(folder, { level: 9, mtime: new Date(2026, 0, 1) }));
