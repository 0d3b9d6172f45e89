// Zips the WordPress plugin with the built scripts.
import { readFileSync, readdirSync } from 'node:fs';
import { transformSync } from 'esbuild';
import { strToU8, zipSync } from 'fflate';
import type { OutputChunk, Plugin } from 'rollup';
import { PACK_CODES, packScript, readPack } from '../words/packing/files.js';
import { LANGUAGES } from './locales.js';
import { potFile } from './plugin-texts.js';

const MODULES = ['golf-games', 'golf-solitaire', 'word-golf', 'golf-scorecard'];
const NOTICES = ['LICENSE', 'LICENSE-lit.txt', 'NOTICES.txt'];

const read = (path: string): string => readFileSync(path, 'utf8');

/** WordPress prints classic scripts, and its optimisers join them. */
const asClassic = (module: string): string =>
  transformSync(module, { format: 'iife', minifyWhitespace: true, tsconfigRaw: { compilerOptions: { strict: true } } })
    .code;

function pluginFiles(version: string, editor: string): string[][] {
  const names = readdirSync('wordpress', { recursive: true, encoding: 'utf8' })
    .map((name) => name.replaceAll('\\', '/'))
    .sort();
  const sources = names.filter((name) => /\.(php|txt)$/.test(name));
  return [
    ...sources.map((name) => [name, read(`wordpress/${name}`).replaceAll('{{version}}', version)]),
    ['languages/golf-games.pot', potFile(names, version)],
    // Optimisers leave a script named .min.js alone.
    ...MODULES.map((name) => [`${name}.min.js`, asClassic(read(`dist/${name}.js`))]),
    ...LANGUAGES.map((lang) => [`locales/${lang}.min.js`, read(`dist/locales/${lang}.js`)]),
    ...PACK_CODES.map((code) => [`words/${code}.min.js`, packScript(readPack(code))]),
    ['editor.min.js', editor],
    ...NOTICES.map((name) => [name, read(name)]),
  ];
}

/** Emits the zip in place of the block editor's script. */
export const pluginZip = (version: string): Plugin => ({
  name: 'wordpress-zip',
  generateBundle(_, bundle) {
    const [editor] = Object.values(bundle) as OutputChunk[];
    Reflect.deleteProperty(bundle, editor.fileName);
    const files = pluginFiles(version, editor.code).map(([name, text]) => [`golf-games/${name}`, strToU8(text)]);
    // With a fixed date, the same source always gives the same zip.
    const source = zipSync(Object.fromEntries(files), { mtime: new Date(2026, 0, 1) });
    this.emitFile({ type: 'asset', fileName: 'golf-games-wordpress.zip', source });
  },
});
