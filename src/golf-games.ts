export * from './golf-solitaire.js';
export * from './word-golf.js';
