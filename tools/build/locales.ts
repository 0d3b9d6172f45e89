// Makes dist/locales/ of the tables in src/locales/.
import { readFileSync, readdirSync } from 'node:fs';
import type { Plugin } from 'rollup';
import { asciiJson } from '../../src/engine/ascii-json.js';

/** The languages that have a table to load. English is in every script. */
export const LANGUAGES = readdirSync('src/locales').flatMap(
  (file) => file.match(/^(?!en\.)([a-z]{2,3}(?:-[A-Z]{2})?)\.json$/)?.[1] ?? [],
);

export const tableOf = (lang: string): string => `src/locales/${lang}.json`;

/**
 * One statement, which runs as a module or as a classic script, before or after the games. A classic script shares the
 * page's scope and may be read in the page's encoding, so it declares nothing and is all ASCII.
 */
export function localeScript(lang: string): string {
  const texts: unknown = JSON.parse(readFileSync(tableOf(lang), 'utf8'));
  return `(globalThis[Symbol.for('golf-games:languages')] ??= []).push(${asciiJson({ lang, texts })});\n`;
}

export const localeFiles = (): Plugin => ({
  name: 'locale-files',
  buildStart() {
    this.emitFile({ type: 'asset', fileName: 'locales/en.json', source: readFileSync(tableOf('en')) });
    for (const lang of LANGUAGES) {
      this.addWatchFile(tableOf(lang));
      this.emitFile({ type: 'asset', fileName: `locales/${lang}.js`, source: localeScript(lang) });
    }
  },
});
