/* global site, watchSite */
// The games are written with archive="7". For a subscriber that limit goes, and a locked day that they asked for opens.

for (const game of document.querySelectorAll('[archive]')) {
  const limit = game.getAttribute('archive') ?? '';
  watchSite(() => (site.reader?.subscriber ? game.removeAttribute('archive') : game.setAttribute('archive', limit)));
}
