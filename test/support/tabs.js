// A browser's localStorage and its tabs, small enough to drive from a property test.

class Tab extends EventTarget {
  /** Storage events reach other tabs some time after the write. */
  pending = [];

  constructor(origin) {
    super();
    this.origin = origin;
  }

  get localStorage() {
    const { origin } = this;
    if (origin.blocked) throw new DOMException('Access is denied', 'SecurityError');
    origin.touches++;
    const tell = (key, newValue) => origin.tabs.forEach((tab) => tab !== this && tab.pending.push({ key, newValue }));
    const methods = {
      getItem: (key) => origin.reads.push(key) && (origin.items[key] ?? null),
      setItem(key, value) {
        if (origin.full) throw new DOMException('The quota is exceeded', 'QuotaExceededError');
        if (origin.items[key] !== value) tell(key, value);
        origin.items[key] = value;
      },
      clear() {
        tell(null, null);
        for (const key of Object.keys(origin.items)) Reflect.deleteProperty(origin.items, key);
      },
      removeItem(key) {
        if (key in origin.items) tell(key, null);
        Reflect.deleteProperty(origin.items, key);
      },
    };
    return new Proxy(origin.items, { get: (_, name) => methods[name] });
  }

  /** It lasts over a reload of the tab. */
  session = {};

  get sessionStorage() {
    const { origin, session } = this;
    if (origin.blocked) throw new DOMException('Access is denied', 'SecurityError');
    origin.touches++;
    const methods = {
      getItem: (key) => session[key] ?? null,
      setItem: (key, value) => void (session[key] = value),
      removeItem: (key) => Reflect.deleteProperty(session, key),
    };
    return new Proxy(session, { get: (_, name) => methods[name] });
  }

  /** The same tab, with nothing of its page's memory. */
  reloaded() {
    this.origin.tabs.splice(this.origin.tabs.indexOf(this), 1);
    return Object.assign(this.origin.openTab(), { session: this.session });
  }

  deliver() {
    for (const change of this.pending.splice(0)) this.dispatchEvent(Object.assign(new Event('storage'), change));
  }
}

export class Origin {
  items = {};
  tabs = [];
  full = false;
  blocked = false;
  touches = 0;
  reads = [];

  openTab() {
    const tab = new Tab(this);
    this.tabs.push(tab);
    return tab;
  }
}
