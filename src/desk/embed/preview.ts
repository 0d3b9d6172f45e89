// The embed as readers will get it.
import { type TemplateResult, html } from 'lit';
import { trialGame } from '../playing.js';
import { type Choices, schemesOf } from './choices.js';
import type { Embed } from './embed.js';
import { styleOf } from './snippets.js';

function slotted({ locked, next }: Embed): Node[] {
  const line = locked && Object.assign(document.createElement('p'), { slot: 'locked', textContent: locked.text });
  const tile = next && document.createElement('golf-tile');
  for (const [name, value] of Object.entries(next ?? {})) tile?.setAttribute(name, value);
  return [line, tile].filter((child) => child !== null);
}

export function renderPreview(embed: Embed, choices: Choices): TemplateResult {
  const trial = (): unknown => trialGame(embed.tag, { ...embed.attributes, style: styleOf(embed) }, slotted(embed));
  // The game follows its page, and the page to show is the editor's, not the desk.
  const style = `color-scheme: ${schemesOf(choices).join(' ')}`;
  const tiles = (): TemplateResult =>
    html`<div class="stack">
      <p class="hint">A tile takes the shape that its room allows.</p>
      <div class="narrow">${trial()}</div>
      ${trial()}
    </div>`;
  return html`<section class="preview" aria-label="Preview, which records nothing" style=${style}>
    ${embed.tag === 'golf-tile' ? tiles() : trial()}
  </section>`;
}
