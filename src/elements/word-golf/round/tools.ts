// The buttons of a hole.
import { type TemplateResult, html, nothing } from 'lit';
import { CONCEDED_OVER_PAR, type PlayedHole } from '../../../engine/word-golf/round.js';
import type { Texts } from '../../../locales/texts.js';
import { button } from '../../ui/controls.js';
import { ICONS } from '../../ui/icons.js';

export interface Tools {
  hint(): void;
  /** Keeps only so many of the hole's words. */
  mulligan(kept: number): void;
  concede(): void;
  /** False in a contest. */
  assisted: boolean;
  /** No words can finish the hole. */
  stuck: boolean;
}

/** `played` is undefined while the course is being made. */
export function renderTools(played: PlayedHole | undefined, tools: Tools, texts: Texts): TemplateResult {
  const { say } = texts;
  const words = played?.words.length ?? 0;
  const aids = [
    button(texts.say('hint'), tools.hint, { icon: ICONS.hint, idle: !played }),
    button(say('mulligan'), () => tools.mulligan(words - 1), {
      icon: ICONS.undo,
      idle: words === 0,
      look: tools.stuck && words > 0 ? 'primary' : undefined,
    }),
  ];
  return html`<div class="bag" part="tools">
    ${tools.assisted ? aids : nothing} ${button(say('concede'), tools.concede, { icon: ICONS.flag, idle: !played })}
  </div>`;
}

export function renderConcedeQuestion(
  { hole }: PlayedHole,
  answer: (yes: boolean) => void,
  texts: Texts,
): TemplateResult {
  const { say } = texts;
  return html`<div class="question" role="group" aria-labelledby="question">
    <p id="question">${say('concedeQuestion', { count: hole.par + CONCEDED_OVER_PAR })}</p>
    <div class="buttons tools">
      ${button(say('confirmConcede'), () => answer(true))}
      ${button(say('keepPlaying'), () => answer(false), { look: 'primary', lead: true })}
    </div>
  </div>`;
}

export function renderNextHole(goOn: () => void, texts: Texts): TemplateResult {
  return html`<div class="buttons tools" part="tools">
    ${button(texts.say('nextHole'), goOn, { look: 'primary', lead: true })}
  </div>`;
}
