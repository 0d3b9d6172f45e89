// The built files that a snippet can name.

export const CLASSIC_SCRIPT = 'golf-games.classic.js';
export const LAZY_LOADER = 'lazy/golf-games.js';
export const TILE_SCRIPT = 'golf-scorecard.js';
export const FRAME = 'embed.html';

export function languageScript(language: string): string {
  return `locales/${language}.js`;
}

export function packScript(words: string): string {
  return `words/${words}.js`;
}
