import { type ReactiveController, type TemplateResult, html, nothing } from 'lit';
import type { Search } from '../../../engine/search.js';
import { holeRecords } from '../../../engine/word-golf/course-record.js';
import type { PlayedHole, Round } from '../../../engine/word-golf/round.js';
import type { Say } from '../../../locales/texts.js';
import type { Stage } from '../../shell/stage.js';
import type { Message } from '../../shell/message.js';
import { button } from '../../ui/controls.js';
import { ICONS } from '../../ui/icons.js';
import { type KeyUse, isShortcut } from '../../ui/keys.js';
import { Slices } from '../../ui/slices.js';
import { type Moment, momentsOf, summaryOf } from './coach.js';
import { type WordGolf, scoresOf } from '../../../play/word-golf/game.js';
import { renderGolfCard } from '../../scorecard/golf-card.js';
import { renderChain } from '../result/routes.js';

/** Before the first moment, the coach sums up the round. */
const OPENING = -1;

/** Steps through a finished round on the course itself. It changes no record, and playing on from a step is practice. */
export class Review implements ReactiveController {
  readonly #slices = new Slices();
  /** Null while they are being worked out. */
  #moments: Moment[] | null = null;
  #records: number[] | null = null;
  #step = OPENING;
  /** The course shows the coach's word in place of the player's. */
  #showsBetter = false;

  constructor(
    readonly stage: Stage<WordGolf>,
    readonly round: Round,
    readonly leave: () => void,
  ) {
    stage.element.addController(this);
    this.#go(OPENING);
  }

  /** What the course is to show. */
  get scene(): { played: PlayedHole; word: string } {
    const moment = this.#moment;
    if (moment) return { played: moment.played, word: (this.#showsBetter && moment.instead?.[0]) || moment.word };
    const [{ hole, positions }] = this.round.holes;
    return { played: { hole, words: [], positions: positions.slice(0, 1), conceded: false }, word: '' };
  }

  hostConnected(): void {
    if (!this.#moments) this.#slices.run(this.#study(), () => this.#go(OPENING));
  }

  hostDisconnected(): void {
    this.#slices.drop();
  }

  close(): void {
    this.#slices.drop();
    this.stage.element.removeController(this);
  }

  useOfKey(event: KeyboardEvent): KeyUse {
    if (isShortcut(event)) return undefined;
    if (event.key === 'Escape') return this.leave;
    const steps: Partial<Record<string, number>> = {
      ArrowLeft: this.#step - 1,
      ArrowRight: this.#step + 1,
      Home: OPENING,
      End: this.#lastStep,
    };
    const step = steps[event.key];
    return step === undefined ? undefined : () => this.#go(step);
  }

  renderBar(): TemplateResult {
    const moment = this.#moment;
    return html`<div class="bar" part="bar" translate="no">
      <b>${moment ? this.#placeOf(moment) : this.stage.texts.say('review')}</b>
      <b class=${moment?.lost ? 'refusal' : 'cheer'}>${moment && this.#costOf(moment)}</b>
    </div>`;
  }

  render(): TemplateResult {
    const say = this.#say;
    const step = this.#step;
    const name = say('review');
    const { assists } = this.stage.session.programme.settings;
    const playOn = (): void => this.stage.playAgain(true, this.#moment?.actions ?? 0);
    return html`<div class="review scroll" part="review" role="group" aria-label=${name} translate="no">
        <div class="trail" aria-hidden="true">
          ${this.#moments?.map(({ lost, word, played }, index) => {
            const marks = [(lost || !word) && 'costly', index === step && 'here', !played.words.length && 'first'];
            return html`<i class=${marks.filter(Boolean).join(' ')}></i>`;
          })}
        </div>
        ${this.#moment ? this.#renderChoices(this.#moment) : this.#renderCard()}
      </div>
      <div class="buttons tools" part="tools">
        ${button(say('backToResult'), this.leave, { icon: ICONS.close, look: 'bare' })}
        ${assists ? button(say('playOn'), playOn, { part: 'play-on' }) : nothing}
        ${button(say('previous'), () => this.#go(step - 1), { icon: ICONS.back, look: 'bare', idle: step === OPENING, repeats: true })}
        ${button(say('next'), () => this.#go(step + 1), {
          icon: ICONS.forward,
          look: 'primary',
          idle: step === this.#lastStep,
          lead: true,
          repeats: true,
        })}
      </div>`;
  }

  get #say(): Say {
    return this.stage.texts.say;
  }

  get #moment(): Moment | undefined {
    return this.#moments?.[this.#step];
  }

  get #lastStep(): number {
    return (this.#moments?.length ?? 0) - 1;
  }

  *#study(): Search<void> {
    this.#records = yield* holeRecords(this.round.course, this.round.lexicon);
    this.#moments = yield* momentsOf(this.round);
  }

  #go(step: number): void {
    if (step < OPENING || step > this.#lastStep) return;
    this.#step = step;
    this.#showsBetter = !this.#moment?.word;
    this.stage.tell(() => this.#message());
  }

  #placeOf({ holeNumber: number, played, word }: Moment): string {
    const words = this.round.holes[number - 1].words.length;
    return this.#say(word ? 'reviewStep' : 'reviewHole', { number, word: played.words.length + 1, words });
  }

  #costOf({ word, lost, gained }: Moment): string {
    if (!word && !lost) return '';
    return this.#say(lost ? 'reviewLoss' : gained ? 'reviewGain' : 'reviewNoLoss', { count: lost || gained });
  }

  #message(): Message {
    const say = this.#say;
    const moment = this.#moment;
    if (moment) {
      const spoken = [this.#placeOf(moment), this.#costOf(moment), ''].join('. ');
      return { spoken, text: say(moment.remark, { word: moment.word, better: moment.instead?.[0] ?? '' }) };
    }
    return { text: this.#moments ? summaryOf(this.#moments, say) : say('reviewWaiting') };
  }

  #renderCard(): unknown {
    const { texts, session } = this.stage;
    const record = this.#records && { heading: texts.say('cardRecord'), strokes: this.#records };
    return session.play && renderGolfCard(scoresOf(this.round, session.play.attempt), texts, record);
  }

  #renderChoices({ word, instead }: Moment): TemplateResult {
    const say = this.#say;
    const choice = (label: string, shown: string, better: boolean): TemplateResult => {
      const choose = (): void => {
        this.#showsBetter = better;
        this.stage.element.requestUpdate();
      };
      return html`<button class="choice" aria-pressed=${better === this.#showsBetter} @click=${choose}>
        <span class="small">${label}</span> <b lang=${this.round.lexicon.language.code}>${shown}</b>
      </button>`;
    };
    return html`${
      word
        ? html`<div class="choices" role="group" aria-label=${say('reviewShown')}>
            ${choice(say('reviewPlayed'), word, false)} ${instead && choice(say('reviewBetter'), instead[0], true)}
          </div>`
        : nothing
    }
    ${
      instead && (instead.length > 1 || !word)
        ? html`<dl class="routes">
            <dt class="small">${say('reviewInstead')}</dt>
            ${renderChain(instead, this.round.lexicon.language)}
          </dl>`
        : nothing
    }`;
  }
}
