// The packs that the project ships, and the files that are made of a pack.
import { readFileSync, readdirSync } from 'node:fs';
import { asciiJson } from '../../../src/engine/ascii-json.js';
import type { RareWordsFile, WordPack } from '../../../src/engine/word-golf/dictionary/pack.js';

type Shelved = WordPack | RareWordsFile;

export const PACKS = new URL('../../../src/engine/word-golf/dictionary/packs/', import.meta.url);

/** The codes of the languages that have a pack to load. English is in every script that has Word Golf. */
export const PACK_CODES = readdirSync(PACKS).flatMap((file) => file.match(/^(?!en[.-])(.+)\.json$/)?.[1] ?? []);

/** By a language's code, or `en-rare`. */
export function readPack<Pack extends Shelved = WordPack>(name: string): Pack {
  return JSON.parse(readFileSync(new URL(`${name}.json`, PACKS), 'utf8'));
}

export const packJson = (pack: Shelved): string => `${JSON.stringify(pack, null, 1)}\n`;

const shelving = (value: string): string => `(globalThis[Symbol.for('golf-games:words')] ??= []).push(${value});\n`;

/** One statement in ASCII, which runs as a module or as a classic script, before or after the games. */
export const packScript = (pack: Shelved): string => shelving(asciiJson(pack));

/** The same as a module whose default export is the pack, for bundlers and the headless API. */
export const packModule = (pack: WordPack): string =>
  `const pack = ${asciiJson(pack)};\n${shelving('pack')}export default pack;\n`;
