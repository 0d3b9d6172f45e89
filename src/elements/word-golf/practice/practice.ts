import { type ReactiveController, type TemplateResult, html } from 'lit';
import type { WordLanguage } from '../../../engine/word-golf/language.js';
import { type PlayedHole, type Round, currentHole, playRound, positionOn } from '../../../engine/word-golf/round.js';
import type { Position } from '../../../engine/word-golf/rules.js';
import type { WordGolf } from '../../../play/word-golf/game.js';
import type { Stage } from '../../shell/stage.js';
import { type Message, announce } from '../../shell/message.js';
import { button } from '../../ui/controls.js';
import { ICONS } from '../../ui/icons.js';
import type { KeyUse } from '../../ui/keys.js';
import { CourseView } from '../course/course-view.js';
import { wordsMarkedAs } from '../caddie/quoted-words.js';
import { WordEntry } from '../entry/entry.js';
import { fly } from '../course/flight.js';
import type { KeysChoice } from '../entry/keys-choice.js';
import { lessonAt, suggestionFor } from './lesson.js';

/** One short hole, with a line at each step. It stores nothing and fires no event. */
export class Practice implements ReactiveController {
  readonly #course: CourseView;
  readonly #entry: WordEntry;
  #played!: PlayedHole;
  /** A word that would do next, or undefined if there is none. */
  #suggestion: string | undefined;
  /** Stands in for the step's line until the text is changed. */
  #refusal: (() => Message) | null = null;
  #afterRender: (() => void) | null = null;

  constructor(
    readonly stage: Stage<WordGolf>,
    keys: KeysChoice,
  ) {
    const { element } = stage;
    this.#course = new CourseView(element, { practice: true });
    this.#entry = new WordEntry({
      main: false,
      keys,
      language: () => this.#language,
      texts: () => stage.texts,
      position: () => (this.#position.lie === 'holed' ? undefined : this.#position),
      changed: () => this.#refuse(null),
      refuse: (message) => this.#refuse(message),
      play: (word, before, after) => this.#play(word, before, after),
    });
    this.#replay([]);
    element.addController(this);
  }

  hostUpdated(): void {
    this.#afterRender?.();
    this.#afterRender = null;
    this.#entry.resume();
  }

  close(): void {
    for (const controller of [this, this.#course] as ReactiveController[]) {
      controller.hostDisconnected?.();
      this.stage.element.removeController(controller);
    }
  }

  useOfKey(event: KeyboardEvent): KeyUse {
    return this.#entry.useOfKey(event);
  }

  render(): TemplateResult {
    const { texts } = this.stage;
    const { say } = texts;
    const { word, refused } = this.#entry.preview;
    const { words, hole } = this.#played;
    const step = this.#entry.waiting ? say('lookingUp') : lessonAt(this.#played, this.#suggestion, texts);
    const { text, refusal } = this.#refusal?.() ?? { text: step };
    const ending = html`<div class="buttons">
      ${button(say('practiceAgain'), () => this.#replay([]), { icon: ICONS.again })}
      ${button(say('practiceDone'), () => this.stage.closePanel(), { look: 'primary', lead: true })}
    </div>`;
    const mulligan = html`<div class="buttons">
      ${button(say('mulligan'), () => this.#replay(words.slice(0, -1)), { icon: ICONS.undo })}
    </div>`;
    return html`<section class="practice" aria-labelledby="practice-title" translate="no">
      <div class="heading">
        <h3 id="practice-title">${say('practiceTitle')}</h3>
        <span
          >${say('parOf', { par: hole.par })} · <b>${say('strokeCount', { count: this.#position.strokes })}</b></span
        >
      </div>
      <div class="course">${this.#course.render({ played: this.#played, word, refused }, texts)}</div>
      <p class="step" id="practice-step" role="status">
        ${announce({ text, refusal, mark: wordsMarkedAs(this.#language), identity: this.#refusal ?? this.#played })}
      </p>
      ${this.#position.lie === 'holed' ? ending : [this.#entry.render(), this.#suggestion ? '' : mulligan]}
    </section>`;
  }

  get #position(): Position {
    return positionOn(this.#played);
  }

  get #language(): WordLanguage {
    return this.stage.session.game.lexicon.language;
  }

  #refuse(message: (() => Message) | null): void {
    this.#refusal = message;
    this.stage.element.requestUpdate();
  }

  #play(word: string, before: Position, after: Position): void {
    this.#replay([...this.#played.words, word]);
    const box = this.stage.element.renderRoot.querySelector('.practice');
    this.#afterRender = () => box && fly(box, before, after);
  }

  #replay(words: string[]): void {
    const lexicon = this.stage.session.game.lexicon;
    const { hole } = lexicon.language.practice;
    this.#played = currentHole(playRound({ wind: 'calm', holes: [hole] }, words, lexicon) as Round);
    this.#suggestion = suggestionFor(this.#played);
    this.#entry.clear();
    this.#refuse(null);
  }
}
