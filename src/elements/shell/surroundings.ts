// What happens on the page that a game must answer to.
import type { Visit } from '../../play/itinerary.js';
import { type Changes, noteDeletion, watchChanges } from '../../scorecard/changes.js';
import { listen } from '../../scorecard/page.js';

export interface Answers {
  /** The reader has come back to the page. */
  comeBack(): void;
  /** The game has come into sight or gone out of it, or the reader has given it some input. */
  attend(inSight: boolean): void;
  /** The address has changed, or a link to the address as it stands has been pressed. */
  followLink(): void;
  hear(changes: Changes): void;
}

export function thisVisit(): Visit {
  const [navigation] = (performance.getEntriesByType?.('navigation') ?? []) as PerformanceNavigationTiming[];
  const again = /reload|back/.test(navigation?.type ?? '');
  return { page: window, path: location.pathname + location.search, load: performance.timeOrigin, again };
}

/** Listens until the signal aborts. */
export function watchSurroundings(element: HTMLElement, answers: Answers, signal: AbortSignal): void {
  const page = element.ownerDocument;
  const view = page.defaultView ?? window;
  const on = (target: EventTarget, type: string, listener: (event: Event) => unknown): void =>
    listen(target, type, listener, signal, { capture: target === element });
  let inWindow = true;
  const attend = (): void => answers.attend(inWindow && !page.hidden);
  const comeBack = (): void => {
    if (!page.hidden) answers.comeBack();
    attend();
  };

  on(page, 'DOMContentLoaded', answers.comeBack);
  on(page, 'visibilitychange', comeBack);
  on(view, 'focus', comeBack);
  on(view, 'pageshow', (event) => {
    // A page that the browser kept for Back may have missed a deletion.
    if ((event as PageTransitionEvent).persisted) noteDeletion(window);
    comeBack();
  });
  on(view, 'pagehide', () => answers.attend(false));
  on(element, 'pointerdown', attend);
  on(element, 'keydown', attend);
  on(window, 'hashchange', answers.followLink);
  on(window, 'click', (event) => {
    // The browser tells of no change when a link leads to where the page already is.
    const link = event.composedPath().find((node) => (node as Element).localName === 'a') as
      HTMLAnchorElement | undefined;
    const { ctrlKey, metaKey, shiftKey, defaultPrevented } = event as MouseEvent;
    if (link?.href === location.href && !(ctrlKey || metaKey || shiftKey || defaultPrevented)) answers.followLink();
  });
  watchChanges(window, answers.hear, signal);

  // A test's made-up page has no such observer.
  if (view.IntersectionObserver) {
    const observer = new view.IntersectionObserver(
      (entries) => {
        inWindow = entries[entries.length - 1].intersectionRatio > 0.1;
        attend();
      },
      { threshold: [0, 0.1, 0.2] },
    );
    observer.observe(element);
    signal.addEventListener('abort', () => observer.disconnect());
  }
  attend();
}
