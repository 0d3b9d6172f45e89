// The course, with what lies on it and under it.
import { type TemplateResult, html, nothing } from 'lit';
import type { PlayedHole } from '../../../engine/word-golf/round.js';
import type { Position } from '../../../engine/word-golf/rules.js';
import type { Texts } from '../../../locales/texts.js';
import { vars } from '../../ui/vars.js';
import { renderTargets, renderWind } from '../caddie/targets.js';
import type { WordEntry } from '../entry/entry.js';
import { renderWords } from './played-words.js';
import { type Tools, renderConcedeQuestion, renderTools } from './tools.js';

export interface PlayView {
  phase: 'open' | 'closed' | 'over' | 'reviewing';
  /** The hole while it can be played. */
  played: PlayedHole | undefined;
  /** Where the ball lies in the drawing. */
  position: Position | undefined;
  drawing: unknown;
  message: unknown;
  /** The message gives way at the next key. */
  passing: boolean;
  /** The tally, and any way to the practice or back to a result. */
  notes: unknown[];
  entry: WordEntry;
  tools: Tools;
  /** While the player is asked whether to concede, it takes the answer. */
  answer: ((yes: boolean) => void) | null;
  /** The height that the device's keyboard leaves in sight, if that is too little for the whole game. */
  sight: number | null;
}

/** One template serves every phase, so that the message stays a live region and the last putt is seen to drop. */
export function renderPlay(view: PlayView, texts: Texts): TemplateResult {
  const { phase, played, position, entry, tools, answer, sight } = view;
  const question = played && answer && renderConcedeQuestion(played, answer, texts);
  const whileOpen = (part: () => unknown): unknown => (phase === 'open' ? part() : nothing);
  const verge = (...things: unknown[]): TemplateResult =>
    html`<div class="rim"><div class="verge" ?inert=${!!question}>${things}</div></div>`;
  const above = (): TemplateResult =>
    verge(
      html`<div class="breeze">${renderWind(position, texts)}</div>`,
      whileOpen(() => renderTools(played, tools, texts)),
    );
  const below = (): TemplateResult =>
    verge(renderWords(played, texts, tools.assisted ? tools.mulligan : null), view.notes);
  return html`<div
    class="play ${phase} ${sight ? 'cramped' : ''}"
    translate="no"
    ${vars({ sight: sight ?? 0 })}
    @mousedown=${entry.field.keepFocus}
  >
    <div class="dock">
      <div class="typing" ?inert=${!!question}>
        <div class="caddie ${view.passing ? 'passing' : ''}">
          ${whileOpen(() => renderTargets(position, texts))} ${view.message}
        </div>
        ${whileOpen(() => entry.render())}
      </div>
      ${question}
    </div>
    <div class="ground">
      <div class="course" part="course">
        ${phase === 'open' || phase === 'reviewing' ? above() : nothing} ${view.drawing} ${whileOpen(below)}
      </div>
    </div>
  </div>`;
}
