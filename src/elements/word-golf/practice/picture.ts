// The small picture of each hazard in How to play, drawn as the game draws it.
import { type TemplateResult, html } from 'lit';
import type { Lexicon } from '../../../engine/word-golf/dictionary/lexicon.js';
import type { Layout } from '../../../engine/word-golf/hole.js';
import { teeOff } from '../../../engine/word-golf/rules.js';
import type { Texts } from '../../../locales/texts.js';
import { type Ground, layGround, renderHole } from '../course/drawing.js';

const OPEN: Layout = { tee: 'T', cup: { slot: 20, letter: 'E' }, green: { from: 15, to: 17, letter: 'R' } };

const LAYOUTS = {
  helpBunker: { ...OPEN, bunker: { slot: 2, extra: 0 } },
  helpWater: { ...OPEN, water: { from: 2, to: 3 } },
  helpDogleg: { ...OPEN, dogleg: { from: 2, to: 3, banned: 'E' } },
  helpBreak: {
    tee: 'T',
    green: { from: 1, to: 3, letter: 'R' },
    break: { slot: 2, letter: 'A' },
    cup: { slot: 4, letter: 'E' },
  },
} satisfies Record<string, Layout>;

const SHOWN = { from: 1, to: 4 };
/** The stylesheet gives `.picture` the same shape. */
const ROOM = { width: 120, height: 76 };
const grounds = new WeakMap<Layout, Ground>();

export function renderPicture(hazard: keyof typeof LAYOUTS, texts: Texts, lexicon: Lexicon): TemplateResult {
  const layout = LAYOUTS[hazard];
  const ground = grounds.get(layout) ?? layGround(layout, 0, SHOWN, ROOM);
  grounds.set(layout, ground);
  // From the green no band is drawn, which would be beside the point.
  const position = { ...teeOff(layout, 'calm', lexicon), lie: 'green' as const };
  return html`<div class="picture" aria-hidden="true">
    <div class="room">${renderHole(ground, { position, word: '' }, texts)}</div>
  </div>`;
}
