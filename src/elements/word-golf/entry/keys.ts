// The game's own letter keys, for a touch screen.
import { type TemplateResult, html, nothing } from 'lit';
import type { WordLanguage } from '../../../engine/word-golf/language.js';
import type { Outlook } from '../../../engine/word-golf/next-letter.js';
import type { Texts } from '../../../locales/texts.js';
import { focusQuietly } from '../../ui/focus.js';
import { ICONS, icon } from '../../ui/icons.js';
import { vars } from '../../ui/vars.js';

const DELETE_ICON = 'M9 5h12v14H9l-7-7zm3 4 6 6m0-6-6 6';

const BARS = { wind: 'barredByWind', dogleg: 'barredByDogleg' } as const;
const NEEDS = { green: 'neededByGreen', cup: 'neededByCup', break: 'neededByBreak', dogleg: 'neededByDogleg' } as const;

/** A click this soon after a pointer's press or release belongs to it. */
const CLICK_MS = 300;

export interface KeysView {
  language: WordLanguage;
  outlookOf(letter: string): Outlook;
  type(letter: string): void;
  erase(): void;
  play(): void;
}

interface KeyLook {
  parts?: (string | undefined)[];
  look: string;
  /** For a key with no text. */
  name?: string;
  /** What its marks mean. */
  note?: string;
  /** Tab stops at it. The arrows reach the others. */
  stop?: boolean;
}

/**
 * A key acts as it goes down. Two thumbs that overlap come up in either order and give no click at all, so neither of
 * those would do. A click acts only if no pointer made it: it is then a screen reader's, or Enter on a key.
 */
export class LetterKeys {
  #pointedAt = -Infinity;

  render(view: KeysView, { say }: Texts): TemplateResult {
    const { keys: rows, code } = view.language;
    const last = rows.length - 1;
    const letterKey = (letter: string): TemplateResult => {
      const { barredBy, neededBy, due } = view.outlookOf(letter);
      const notes = [barredBy && say(BARS[barredBy]), neededBy && say(NEEDS[neededBy])].filter(Boolean);
      return this.#key(
        () => view.type(letter),
        html`<span lang=${code}>${letter}</span>${neededBy && icon(ICONS.flag)}`,
        {
          parts: [barredBy && 'barred-key', neededBy && 'needed-key'],
          look: due && !barredBy ? 'due' : '',
          note: notes.join('. '),
          stop: letter === rows[0][0],
        },
      );
    };
    const play = this.#key(view.play, html`<span>${say('play')}</span>`, {
      parts: ['button', 'primary-button'],
      look: 'wide primary',
      stop: true,
    });
    const erase = this.#key(view.erase, icon(DELETE_ICON), { look: 'wide', name: say('deleteLetter') });
    return html`<div
      class="keyboard"
      part="keyboard"
      role="toolbar"
      aria-label=${say('letterKeys')}
      tabindex="-1"
      data-control
      data-repeats
      ${vars({ across: Math.max(...rows.map((row) => row.length)) })}
      @pointerup=${({ timeStamp }: Event) => (this.#pointedAt = timeStamp)}
      @mousedown=${cancel}
      @keydown=${stepAlong}
    >
      ${rows.map((row, i) => html`<div>${i === last ? play : nothing}${[...row].map(letterKey)}${i === last ? erase : nothing}</div>`)}
    </div>`;
  }

  #key(act: () => void, face: unknown, { parts = [], look, name, note, stop }: KeyLook): TemplateResult {
    const press = (event: PointerEvent): void => {
      if (event.button !== 0) return;
      this.#pointedAt = event.timeStamp;
      // The game takes the focus from the page, but not to the field, which a phone would scroll to.
      const keyboard = (event.target as Element).closest<HTMLElement>('.keyboard');
      if (!(keyboard?.getRootNode() as ShadowRoot).activeElement) focusQuietly(keyboard);
      act();
    };
    return html`<button
      class="key ${look}"
      part=${['key', ...parts].filter(Boolean).join(' ')}
      aria-label=${name ?? nothing}
      title=${note || nothing}
      tabindex=${stop ? 0 : -1}
      data-repeats
      @pointerdown=${press}
      @touchmove=${cancel}
      @touchend=${cancel}
      @click=${({ timeStamp }: Event) => timeStamp - this.#pointedAt > CLICK_MS && act()}
    >
      ${face}
    </button>`;
  }
}

/** A press on a key is nothing else. It moves no focus, zooms nothing and starts no fling. */
function cancel(event: Event): void {
  if (event.cancelable) event.preventDefault();
}

function stepAlong(event: KeyboardEvent): void {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!step) return;
  event.preventDefault();
  event.stopPropagation();
  const keys = [...(event.currentTarget as Element).querySelectorAll('button')];
  focusQuietly(keys.at((keys.indexOf(event.target as HTMLButtonElement) + step) % keys.length));
}
