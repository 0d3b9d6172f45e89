// The loader. It holds each element's room, and fetches a game when one comes near the window.
import { defineStandIn } from './loader/stand-in.js';

/** A browser asks for these once, as a tag is defined, which here is before the game that knows them has come. */
const ATTRIBUTES =
  'seed weekday timezone theme storage share-url subtitle since archive schedule assists closes field labels';

defineStandIn('golf-solitaire', `${ATTRIBUTES} shuffle deal`.split(' '), () => import('./loader/solitaire.js'));
defineStandIn('word-golf', `${ATTRIBUTES} course words`.split(' '), () => import('./loader/word-golf.js'));

export type * from './golf-games.js';
