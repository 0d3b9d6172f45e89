// The steps that assemble files around Rollup's own. None of them changes code.
export { localeFiles } from './locales.js';
export { deskPage, framePage } from './pages.js';
export { pluginZip } from './wordpress.js';
export { builtGames, dataFiles } from './lazy.js';
export { wordPackFiles } from './word-packs.js';
