import { LOADER } from '../support/stage.js';

export const WINDOW = { width: 900, height: 800 };
export const screens = (count) => `<div style="height: ${count * 100}vh"></div>`;
export const markupOf = (game, children = '') => `<${game} seed="a">${children}</${game}>`;

/** Runs in the page. A timer of a second or more waits for `letTimePass`, so that no test depends on the machine's speed. */
function holdLongTimers() {
  const [set, clear] = [setTimeout, clearTimeout];
  const held = new Map();
  window.setTimeout = (callback, ms, ...values) => {
    const id = set(ms >= 1000 ? () => {} : callback, ms, ...values);
    if (ms >= 1000) held.set(id, { ms, run: () => callback(...values) });
    return id;
  };
  window.clearTimeout = (id) => (held.delete(id), clear(id));
  window.letTimePass = (most) => {
    for (const [id, { ms, run }] of [...held]) if (ms <= most && held.delete(id)) run();
  };
}

/** Runs the timers that are waiting, and were set for no more than so many seconds. */
export const letTimePass = (page, seconds) => page.evaluate((ms) => window.letTimePass(ms), seconds * 1000);

async function prepare(page) {
  await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
  await page.evaluateOnNewDocument(holdLongTimers);
}

/** Opens a page with the loader, and by default waits for no game. */
export function visitLazily(stage, body, options = {}) {
  return stage.visit(body, { head: LOADER, viewport: WINDOW, games: 0, prepare, ...options });
}

/** The files of dist/ that have been asked for, each once. */
export const fetchedFrom = (site) => [
  ...new Set(site.requests.flatMap((path) => path.match(/^\/dist\/(.+)/)?.[1] ?? [])),
];

/** Waits until the loader has seen where the elements stand, and anything that it then asked for has been sent. */
export function loaderHasLooked(page) {
  return page.evaluate(async () => {
    await customElements.whenDefined('word-golf');
    await new Promise((told) => new IntersectionObserver(told).observe(document.body));
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    await fetch('/favicon.ico');
  });
}

/** Holds back the files whose paths match. Gives a promise of the first request for one, and the way to let them go. */
export function holdBack(site, pattern) {
  let release, heard;
  const released = new Promise((resolve) => (release = resolve));
  const asked = new Promise((resolve) => (heard = resolve));
  site.gate = (path) => (pattern.test(path) ? (heard(), released) : true);
  return { asked, release: () => release(true) };
}

/** Breaks every request whose path matches. Gives the way to mend that. */
export function breakOff(site, pattern) {
  site.gate = (path) => !pattern.test(path);
  return () => (site.gate = null);
}

export const CHUNK = /^\/dist\/lazy\/(?!golf-games\.js)/;
