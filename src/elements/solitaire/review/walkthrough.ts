import { type TemplateResult, html, nothing } from 'lit';
import type { Card, Deal } from '../../../engine/solitaire/cards.js';
import type { Moment } from '../../../engine/solitaire/review.js';
import { type Move, after, cardsLeft, layOut, topOf } from '../../../engine/solitaire/rules.js';
import type { Position, Solitaire } from '../../../play/solitaire/game.js';
import type { Message } from '../../shell/message.js';
import type { Stage } from '../../shell/stage.js';
import { type Figure, button, figures } from '../../ui/controls.js';
import { ICONS } from '../../ui/icons.js';
import { type KeyUse, isShortcut } from '../../ui/keys.js';
import type { TableView } from '../table/table.js';
import { nameOf } from '../table/wording.js';
import { type Judgement, cardsOf, explain, sumUp } from './coach.js';

/** The step before the first move. There, and after the last, the game is summed up. */
const OPENING = -1;

/** How a review is left. */
export interface Exits {
  close(): void;
  /** Takes the game up again after `kept` of its moves, from where the deal's best score may be `inReach`. */
  playOn(kept: number, inReach: boolean): void;
}

// Like a card's rank, its marks are drawn, so that large text cannot make them cover the cards.
const renderOrder = (place: number): TemplateResult =>
  html`<svg class="order" viewBox="0 0 24 24" aria-hidden="true"><text x="12" y="18">${place}</text></svg>`;
const renderYours = (label: string): TemplateResult =>
  html`<svg class="yours" viewBox="0 0 40 17" aria-hidden="true"><text x="20" y="13">${label}</text></svg>`;

/** Steps through a finished game on the table, with the coach on the message line. Looking changes no record. */
export class Walkthrough {
  /** The place in `moves` of the move that is about to be made, or their number at the game's end. */
  #step = OPENING;
  readonly #deal: Deal;

  /** A friend's game has no `judgement`. The reader's own opens on the move that lost the best score. */
  constructor(
    readonly stage: Stage<Solitaire>,
    readonly moves: Move[],
    readonly judgement: Judgement | undefined,
    readonly exits: Exits,
  ) {
    this.#deal = stage.session.play?.puzzle as Deal;
    this.#goTo(judgement?.moments[0]?.index ?? OPENING);
  }

  /** The move that was made is marked, and at a moment the better run is numbered. */
  get view(): Partial<TableView> {
    const [position, move, moment] = [this.#position, this.moves[this.#step], this.#moment];
    if (!moment) return { position, hands: undefined, hinted: move };
    const run = [...cardsOf(moment.better, position), ...moment.better.filter((each) => each === 'stock')];
    const yours = move === 'stock' ? move : topOf(position.columns[move]);
    const you = this.stage.texts.say('youPlayed');
    const mark = (on: Card): unknown => [
      run.includes(on) ? renderOrder(run.indexOf(on) + 1) : '',
      on === yours ? renderYours(you) : '',
    ];
    return { position, hands: undefined, mark };
  }

  useOfKey(event: KeyboardEvent): KeyUse {
    if (event.key === 'Escape') return this.exits.close;
    const steps = { ArrowLeft: this.#step - 1, ArrowRight: this.#step + 1, Home: OPENING, End: this.moves.length };
    const step = steps[event.key as keyof typeof steps];
    return step === undefined || isShortcut(event) ? undefined : () => this.#goTo(step);
  }

  renderBar(): TemplateResult {
    const { say } = this.stage.texts;
    const { length } = this.moves;
    const list: Figure[] = [
      [say('cardsLeft'), cardsLeft(this.#position), 'cards-left'],
      [say('move'), `${Math.min(this.#step + 1, length)}/${length}`],
    ];
    const skill = this.judgement?.skill;
    if (typeof skill === 'number') list.push([say('skill'), skill, 'skill']);
    return html`${figures(list)}${button(say('close'), this.exits.close, { icon: ICONS.close, look: 'bare' })}`;
  }

  renderTools(): TemplateResult {
    const { say } = this.stage.texts;
    const step = this.#step;
    const arrow = (label: string, icon: string, to: number, idle: boolean): TemplateResult =>
      button(label, () => this.#goTo(to), { icon, idle, look: 'bare', repeats: true });
    return html`<div class="buttons tools steps" part="tools">
      ${arrow(say('previousMove'), ICONS.back, step - 1, step === OPENING)}
      ${arrow(say('nextMove'), ICONS.forward, step + 1, step === this.moves.length)} ${this.#renderPlayOn()}
      ${button(...this.#onward, { look: 'primary', lead: true })}
    </div>`;
  }

  #renderPlayOn(): unknown {
    const { stage, judgement, moves } = this;
    if (!judgement || !stage.session.programme.settings.assists) return nothing;
    const kept = Math.max(this.#step, 0);
    const playOn = (): void => this.exits.playOn(kept, kept <= (judgement.moments[0]?.index ?? moves.length));
    return button(stage.texts.say('playOn'), playOn, { part: 'play-on', idle: kept === moves.length });
  }

  /** The main button leads through the moments to the summary, and then out. */
  get #onward(): [label: string, press: () => void] {
    const { say } = this.stage.texts;
    const places = this.judgement?.moments.map(({ index }) => index) ?? [];
    const later = places.filter((index) => index > this.#step);
    if (later.length > 0) return [say('nextMoment'), () => this.#goTo(Math.min(...later))];
    const end = this.moves.length;
    if (places.length > 0 && this.#step < end) return [say('summary'), () => this.#goTo(end)];
    return [say('done'), this.exits.close];
  }

  get #position(): Position {
    const moves = this.moves.slice(0, Math.max(this.#step, 0));
    return { ...moves.reduce(after, layOut(this.#deal)), moves };
  }

  get #moment(): Moment | undefined {
    return this.judgement?.moments.find(({ index }) => index === this.#step);
  }

  #goTo(step: number): void {
    this.#step = Math.max(OPENING, Math.min(step, this.moves.length));
    this.stage.tell(() => this.#message);
  }

  get #message(): Message {
    const { moves, judgement } = this;
    const { texts } = this.stage;
    const { say } = texts;
    const [step, position, moment] = [this.#step, this.#position, this.#moment];
    const move = moves[step];
    if (move === undefined) {
      if (judgement) return { text: sumUp(judgement, texts) };
      return { text: step === OPENING ? say('friendsGame') : say('remaining', { count: cardsLeft(position) }) };
    }

    const waste = `${say('wasteShows', { card: nameOf(topOf(position.waste), texts) })}.`;
    const made =
      move === 'stock'
        ? say('stepStock', { move: step + 1 })
        : say('stepCard', { move: step + 1, card: nameOf(topOf(position.columns[move]), texts), column: move + 1 });
    if (!moment || !judgement) return { spoken: waste, text: made };

    const places = cardsOf(moment.better, position).map((card, i) =>
      say('cardInColumn', { card: nameOf(card, texts), column: +moment.better[i] + 1 }),
    );
    return {
      spoken: `${waste} ${made}`,
      text: explain(moment, judgement, position, moves, texts),
      after: places.length > 0 ? `${places.join('; ')}.` : undefined,
    };
  }
}
