/* exported api, site, watchSite */
// What every page knows of its reader. These are classic scripts, so that the pages also open from disk.

/** @typedef {{ name: string | null, subscriber: boolean }} Reader */

const site = {
  /** The reader has agreed that scores are kept in this browser. */
  consent: false,
  /** Null until the server has answered, and for good where there is none. @type {Reader | null} */
  reader: null,
};

/**
 * Asks the server, with a POST if there is a body. Rejects unless it agrees.
 * @param {string} path
 * @param {object} [body]
 */
async function api(path, body) {
  const post = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) };
  const response = await fetch(`api/${path}`, body && post);
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.error);
  return answer;
}

/** @param {Partial<typeof site>} change */
function changeSite(change) {
  Object.assign(site, change);
  dispatchEvent(new Event('site-change'));
}

/**
 * Calls a listener now, and whenever `site` may have changed.
 * @param {() => unknown} listener
 */
function watchSite(listener) {
  addEventListener('site-change', listener);
  listener();
}

// The reader may have signed in or subscribed on another page, and come back to this one.
for (const type of ['pageshow', 'focus']) {
  addEventListener(type, async () => changeSite({ reader: await api('reader').catch(() => site.reader) }));
}

// From disk a browser loads no module, so the classic script, which has every element, takes their place.
if (location.protocol === 'file:') {
  document.head.append(Object.assign(document.createElement('script'), { src: '../dist/golf-games.classic.js' }));
}
