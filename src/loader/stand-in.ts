// What a game's element is until its code has come. Only a defined element is told of itself wherever it stands, in a
// closed shadow root too, and a tag is defined once. So the game later takes the stand-in over: see take-over.ts.
import { askToReload, holdRoom } from './room.js';

type FetchGame = () => Promise<{ start(standIn: HTMLElement): Promise<void> }>;
type Callbacks = Record<string, ((...values: unknown[]) => void) | undefined>;

const CALLBACKS = ['connectedCallback', 'disconnectedCallback', 'adoptedCallback', 'attributeChangedCallback'];
/** A request may stall and never fail. A game that comes after this still starts. */
const TIME_LIMIT_MS = 10_000;

function reportFailure(element: HTMLElement, cause: unknown): void {
  const message = `<${element.localName}> could not be loaded. ${cause}`;
  console.warn(message);
  askToReload(element);
  const detail = { source: 'load', message };
  element.dispatchEvent(new CustomEvent('game-error', { detail, bubbles: true, composed: true }));
}

/** A messenger may have escaped the link, so only the words of the tag are looked for. */
const isLinked = ({ localName }: HTMLElement): boolean =>
  new RegExp(localName.replace('-', '(-|%(25)*2d)'), 'i').test(location.hash);

/** Starts the game once it is within a screen of the window, or a link names it. Returns its own undoing. */
function startWhenWanted(element: HTMLElement, fetchGame: FetchGame): () => void {
  let stopped = false;
  let failed = false;

  const fail = (cause: unknown): void => {
    if (!stopped && !failed) reportFailure(element, cause);
    failed = true;
  };
  const start = (): void => {
    stopWatching();
    const timer = setTimeout(fail, TIME_LIMIT_MS, 'No answer came.');
    void fetchGame()
      .finally(() => clearTimeout(timer))
      .then((game) => (stopped ? undefined : game.start(element)), fail);
    // A browser loads its locale data for a page's first date, which takes long. It can do so while the game is on its way.
    new Intl.DateTimeFormat().format();
  };
  const startIfLinked = (): void => {
    if (isLinked(element)) start();
  };
  const stopWatching = (): void => {
    nearness?.disconnect();
    removeEventListener('hashchange', startIfLinked);
  };

  // A root's margin does not reach into a box that scrolls by itself. Where there is a margin for that, it serves both.
  const Observer = globalThis.IntersectionObserver as typeof IntersectionObserver | undefined;
  const nearness =
    Observer &&
    new Observer((entries) => entries.some((entry) => entry.isIntersecting) && start(), {
      ['scrollMargin' in Observer.prototype ? 'scrollMargin' : 'rootMargin']: '100%',
    });
  nearness?.observe(element);
  addEventListener('hashchange', startIfLinked);
  startIfLinked();
  return () => {
    stopped = true;
    stopWatching();
  };
}

/** Does nothing on a server, or where another script has defined the tag. */
export function defineStandIn(tag: string, attributes: string[], fetchGame: FetchGame): void {
  if (!globalThis.document || !globalThis.customElements || customElements.get(tag)) return;

  class StandIn extends HTMLElement {
    #stop?: () => void;

    static get observedAttributes(): string[] {
      return attributes;
    }

    static override [Symbol.hasInstance](element?: Element): boolean {
      return element?.localName === tag;
    }

    get result(): null {
      return null;
    }

    connectedCallback(): void {
      this.#stop?.();
      holdRoom(this);
      this.#stop = startWhenWanted(this, fetchGame);
    }

    disconnectedCallback(): void {
      this.#stop?.();
    }
  }

  // React and Vue hand an object to an element only if it has a property of that name.
  const prototype = StandIn.prototype as unknown as Callbacks;
  for (const name of attributes) if (!name.includes('-')) prototype[name] = undefined;

  // The browser keeps the callbacks that it finds now, so these pass each call on to the game once there is one.
  for (const name of CALLBACKS) {
    const waiting = prototype[name];
    const relay = function (this: Callbacks, ...values: unknown[]): void {
      (this[name] === relay ? waiting : this[name])?.apply(this, values);
    };
    prototype[name] = relay;
  }
  customElements.define(tag, StandIn);
}
