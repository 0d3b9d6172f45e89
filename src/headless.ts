export { RuleError } from './engine/headless/rule-error.js';
export { solitaire } from './engine/headless/solitaire.js';
export { wordGolf } from './engine/headless/word-golf.js';
export type * from './engine/headless/types.js';
