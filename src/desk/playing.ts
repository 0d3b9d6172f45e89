// Real games on the desk, which leave no record.
import { type TemplateResult, html, nothing } from 'lit';
import { Directive, directive } from 'lit/directive.js';
import { ref } from 'lit/directives/ref.js';
import { button } from './controls.js';
import type { Desk } from './desk.js';
import { type Game, GAME_NAMES } from './games.js';

/** A tile's link leads into the editor's site, which is not where the desk is. */
function stayOnTheDesk(event: Event): void {
  if (event.composedPath().some((node) => node instanceof HTMLAnchorElement)) event.preventDefault();
}

/** Keeps its element while the attributes change, so that a new colour does not end a game in play. */
class TrialGame extends Directive {
  #element?: HTMLElement;
  #attributes: Record<string, string> = {};

  render(tag: Game | 'golf-tile', attributes: Record<string, string>, slotted: Node[] = []): HTMLElement {
    if (this.#element?.localName !== tag) {
      this.#element = document.createElement(tag);
      this.#element.setAttribute('storage', 'off');
      this.#element.addEventListener('click', stayOnTheDesk);
      this.#attributes = {};
    }
    const element = this.#element;
    for (const name of Object.keys({ ...this.#attributes, ...attributes })) {
      if (name === 'storage' || attributes[name] === this.#attributes[name]) continue;
      if (name in attributes) element.setAttribute(name, attributes[name]);
      else element.removeAttribute(name);
    }
    this.#attributes = attributes;
    element.replaceChildren(...slotted);
    return element;
  }
}

export const trialGame = directive(TrialGame);

function open(dialog?: Element): void {
  // The dialog is not in the page until the drawing ends.
  if (dialog instanceof HTMLDialogElement) queueMicrotask(() => dialog.showModal());
}

export function renderPlayDialog(desk: Desk): TemplateResult | typeof nothing {
  const { playing } = desk.outlook;
  if (!playing) return nothing;
  return html`<dialog
    ${ref(open)}
    aria-label="Play ${GAME_NAMES[playing.game]}"
    @close=${() => desk.look({ playing: null })}
  >
    <div class="row spread">
      <p class="hint">A trial game. Nothing that you play here is recorded.</p>
      ${button('Back to the desk', () => document.querySelector('dialog')?.close())}
    </div>
    ${trialGame(playing.game, playing.attributes)}
  </dialog>`;
}
