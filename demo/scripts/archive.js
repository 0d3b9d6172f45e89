/* global site, watchSite */
// The games and scorecards are written with archive="7". For a subscriber that limit goes, and a locked day that they
// asked for opens.

for (const element of document.querySelectorAll('[archive]')) {
  const limit = element.getAttribute('archive') ?? '';
  watchSite(() =>
    site.reader?.subscriber ? element.removeAttribute('archive') : element.setAttribute('archive', limit),
  );
}
