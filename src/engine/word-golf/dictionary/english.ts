import { Lexicon } from './lexicon.js';
import RARE from './packs/en-rare.json';
import PACK from './packs/en.json';

/** English with its rare words, for a program that has no need to start without them. */
export const ENGLISH_WORDS = /* @__PURE__ */ new Lexicon(PACK, () => RARE.rare);
