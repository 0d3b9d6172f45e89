// Fills dist/lazy/, where every file but the loader has its content in its name, and tells the source those names.
import { createHash } from 'node:crypto';
import { readFileSync, readdirSync, rmSync } from 'node:fs';
import { basename } from 'node:path';
import type { Plugin } from 'rollup';
import { PACK_CODES, packScript, readPack } from '../words/packing/files.js';
import { LANGUAGES, localeScript, tableOf } from './locales.js';

const FOLDER = 'dist/lazy';
const LIST = 'golf-games:data-files';

/** Each by name. They import nothing, so one that failed can be fetched again under a new address. */
const dataScripts = (): string[][] => [
  ...LANGUAGES.map((lang) => [`locale-${lang}`, localeScript(lang)]),
  ...PACK_CODES.map((code) => [`words-${code}`, packScript(readPack(code))]),
  ['words-en-rare', `/*!\n${readFileSync('NOTICES.txt', 'utf8')}*/\n${packScript(readPack('en-rare'))}`],
];

/** Emits the files of data, and is the module that lists them: see src/loader/data-files.d.ts. */
export const dataFiles = (): Plugin => ({
  name: 'data-files',
  resolveId(id, importer) {
    if (importer === LIST) return { id, external: true };
    return id === LIST ? id : null;
  },
  load(id) {
    if (id !== LIST) return null;
    for (const lang of LANGUAGES) this.addWatchFile(tableOf(lang));
    const entries = dataScripts().map(([name, source]) => {
      const fileName = `${name}-${createHash('sha256').update(source).digest('hex').slice(0, 8)}.js`;
      this.emitFile({ type: 'asset', fileName, source });
      return `['${name}', { address: './${fileName}', load: () => import('./${fileName}') }]`;
    });
    return `export const DATA_FILES = new Map([${entries.join()}]);`;
  },
  generateBundle() {
    rmSync(FOLDER, { recursive: true, force: true });
  },
});

/** Points each `import()` of the loader at the file that was built from that game. */
export const builtGames = (): Plugin => ({
  name: 'built-games',
  resolveDynamicImport(source) {
    const game = basename(String(source), '.js');
    const file = readdirSync(FOLDER).find((name) => name.startsWith(`${game}-`) && name.endsWith('.js'));
    if (!file) return this.error(`${FOLDER} has no file for ${game}.`);
    this.addWatchFile(`${FOLDER}/${file}`);
    return { id: `./${file}`, external: true };
  },
});
