// What a stand-in shows: an empty box of the game's size, with the element's children in it.
import { DEFAULT_HEIGHT, SHORT_HEIGHT, SHORT_WINDOW } from '../elements/shell/room.js';
import { nearestLang } from './nearest-lang.js';

const STYLES =
  ':host{display:block;flex:1 1 auto;place-self:stretch}:host([hidden]){display:none}p{text-align:center}' +
  `div{overflow:auto;height:var(--golf-height,${DEFAULT_HEIGHT})}` +
  `@media ${SHORT_WINDOW}{.topmost{height:var(--golf-height,${SHORT_HEIGHT})}}`;

/** It is said when nothing can be fetched, so it stands in no language's table. */
const RELOAD = new Map([
  ['en', 'The game could not be loaded. Reload the page.'],
  ['es', 'No se pudo cargar el juego. Vuelve a cargar la página.'],
  ['fr', 'Le jeu n’a pas pu être chargé. Rechargez la page.'],
  ['de', 'Das Spiel konnte nicht geladen werden. Bitte die Seite neu laden.'],
  ['pt', 'Não foi possível carregar o jogo. Recarregue a página.'],
]);

export function holdRoom(element: HTMLElement): void {
  const root = element.shadowRoot ?? element.attachShadow({ mode: 'open' });
  const page = element.ownerDocument;
  const view = page.defaultView;
  const box = Object.assign(page.createElement('div'), { className: view?.top === view ? 'topmost' : '' });
  box.append(page.createElement('slot'));
  root.replaceChildren(box);
  if (root.adoptedStyleSheets && view) {
    // A strict Content-Security-Policy blocks a <style>, and a sheet serves only the document that made it.
    const sheet = new view.CSSStyleSheet();
    sheet.replaceSync(STYLES);
    root.adoptedStyleSheets = [sheet];
  } else root.appendChild(page.createElement('style')).textContent = STYLES;
}

/** Takes the place of the children, which may say that the game is on its way. */
export function askToReload(element: HTMLElement): void {
  const [wanted] = nearestLang(element).trim().toLowerCase().split(/\W|_/);
  const lang = RELOAD.has(wanted) ? wanted : 'en';
  const line = Object.assign(document.createElement('p'), { lang, part: 'message', textContent: RELOAD.get(lang) });
  line.setAttribute('role', 'alert');
  element.shadowRoot?.firstElementChild?.replaceChildren(line);
}
