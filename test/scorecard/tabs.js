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
      getItem: (key) => origin.items[key] ?? null,
      setItem(key, value) {
        if (origin.full) throw new DOMException('The quota is exceeded', 'QuotaExceededError');
        if (origin.items[key] !== value) tell(key, value);
        origin.items[key] = value;
      },
      removeItem(key) {
        Reflect.deleteProperty(origin.items, key);
        tell(key, null);
      },
    };
    return new Proxy(origin.items, { get: (_, name) => methods[name] });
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

  openTab() {
    const tab = new Tab(this);
    this.tabs.push(tab);
    return tab;
  }
}
