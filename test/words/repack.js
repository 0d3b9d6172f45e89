import { build } from 'esbuild';
import { fileURLToPath } from 'node:url';
import { packWords } from '../../words/pack.ts';

export const ALPHABET = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];

export const wholeList = (dictionary, list) => ALPHABET.flatMap((letter) => dictionary.wordsFrom(letter, list));

/** The dictionary module as it would be if `npm run words` had chosen this selection. */
export async function repack(selection) {
  const contents = packWords(selection);
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL('../../src/engine/word-golf/dictionary.ts', import.meta.url))],
    bundle: true,
    format: 'esm',
    write: false,
    plugins: [
      { name: 'repack', setup: ({ onLoad }) => onLoad({ filter: /packed-words/ }, () => ({ contents, loader: 'ts' })) },
    ],
  });
  return import(`data:text/javascript;base64,${Buffer.from(outputFiles[0].contents).toString('base64')}`);
}
