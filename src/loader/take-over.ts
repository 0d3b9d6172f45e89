// Makes a game of a stand-in, as a browser upgrades an element: the same object gets the game's class, and is then
// told of its attributes and of its place in the page. A tag is defined once, and an element in a closed shadow root
// cannot be found until it is, so there is no other way to start such a game late.
import { type LitElement, ReactiveElement } from 'lit';

const waiting: HTMLElement[] = [];

// Whatever a base class's constructor returns is `this` to the classes on top of it, private fields and all. This copy
// of Lit is ours alone.
Object.setPrototypeOf(
  ReactiveElement,
  class extends HTMLElement {
    constructor() {
      const standIn = waiting.pop();
      if (standIn) return Object.setPrototypeOf(standIn, new.target.prototype);
      super();
    }
  },
);

export function takeOver(standIn: HTMLElement, Game: typeof LitElement): LitElement {
  // Lit sets a class up when it is first asked for these.
  const attributes = Game.observedAttributes;
  standIn.shadowRoot?.replaceChildren();
  waiting.push(standIn);
  const game = new Game();
  for (const name of attributes) {
    const value = game.getAttribute(name);
    if (value !== null) game.attributeChangedCallback(name, null, value);
  }
  if (game.isConnected) game.connectedCallback();
  return game;
}
