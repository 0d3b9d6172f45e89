import { readdirSync } from 'node:fs';

/** The path of every script in dist/, with slashes on any system. */
export function builtScripts() {
  const names = readdirSync('dist', { recursive: true }).filter((name) => name.endsWith('.js'));
  return names.map((name) => `dist/${name.replaceAll('\\', '/')}`).sort();
}

/** The languages that the build has a script for. */
export const LANGUAGES = readdirSync('dist/locales').flatMap((name) => name.match(/^(.+)\.js$/)?.[1] ?? []);
