// The script of embed.html, which runs after the games' own. It talks to the page outside, and never listens to it.
import type { LitElement } from 'lit';
import { unwrap } from '../engine/reading.js';
import { mended, readQuery } from './query.js';

const EVENTS = ['game-ready', 'game-start', 'hole-over', 'game-over', 'game-share', 'game-locked', 'game-error'];

// The game reads its link from this address, and makes shared links of it.
const { search, hash } = mended(location);
if (search !== location.search) history.replaceState(null, '', search + hash);

const { game, show, pack, lang, parent: origin, colours, values, errors } = readQuery(search);
const root = document.documentElement;

if (lang) root.lang = lang;
for (const [name, colour] of colours) root.style.setProperty(`--golf-${name}`, colour);
// A frame cannot see the page around it, so the game is light unless the address says otherwise.
if (unwrap(values.get('theme') ?? '').toLowerCase() === 'auto') root.style.colorScheme = 'light dark';

if (origin && window.parent !== window) {
  for (const type of EVENTS) {
    document.addEventListener(type, (event) => {
      window.parent.postMessage({ source: 'golf-games', type, detail: (event as CustomEvent).detail }, origin);
    });
  }
}

if (pack) document.head.append(Object.assign(document.createElement('script'), { src: pack }));

const element = document.createElement(show === 'game' ? game : `golf-${show}`) as LitElement;
// The element's own attributes alone: `style` or `onclick` would let an address run the page.
for (const name of (element.constructor as typeof LitElement).observedAttributes) {
  const value = name === 'game' ? game : values.get(name);
  if (value !== undefined && name !== 'lang') element.setAttribute(name, value);
}
document.querySelector('main')?.append(element);

void element.updateComplete.then(() => {
  // The element knows the game's title in the reader's language and the site's wording.
  document.title = element.shadowRoot?.querySelector('[part~=title]')?.textContent ?? document.title;
  document.querySelector('h1')?.replaceChildren(document.title);
});

for (const detail of errors) {
  console.warn(`embed.html: ${detail.message}`);
  element.dispatchEvent(new CustomEvent('game-error', { detail, bubbles: true, composed: true }));
}
