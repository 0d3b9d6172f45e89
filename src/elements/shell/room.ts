/** A game's height, unless the page sets `--golf-height`. The loader holds the same room. */
export const DEFAULT_HEIGHT = '600px';

/**
 * A phone held sideways, or a short one held upright, where the default is the window's height so that all of a game is in
 * view. An upright one with its keyboard open is too low to match. A frame is left out, since one that is sized to its
 * content would never grow.
 */
export const SHORT_WINDOW =
  '(max-height: 500px) and (min-width: 480px), (min-height: 480px) and (max-height: 600px) and (max-width: 479px)';
export const SHORT_HEIGHT = 'max(100svh, 260px)';
