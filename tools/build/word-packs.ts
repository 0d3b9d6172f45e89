import type { Plugin } from 'rollup';
import { PACK_CODES, packModule, packScript, readPack } from '../words/packing/files.js';

export const wordPackFiles = (): Plugin => ({
  name: 'word-pack-files',
  buildStart() {
    const emit = (fileName: string, source: string): string => this.emitFile({ type: 'asset', fileName, source });
    for (const code of PACK_CODES) {
      const pack = readPack(code);
      emit(`words/${code}.js`, packScript(pack));
      emit(`words/${code}.mjs`, packModule(pack));
    }
  },
});
