// The least that a game could be: the baseline for how it starts.
import { LitElement, type TemplateResult, html } from 'lit';

class Bare extends LitElement {
  protected override render(): TemplateResult {
    return html`<p>A puzzle</p>`;
  }

  protected override firstUpdated(): void {
    this.dispatchEvent(new Event('game-ready'));
  }
}

for (const tag of ['golf-solitaire', 'word-golf']) customElements.define(tag, class extends Bare {});
