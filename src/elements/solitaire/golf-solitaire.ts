import { type PropertyValues, type TemplateResult, html, nothing } from 'lit';
import { property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { type Deal, KING, rankOf } from '../../engine/solitaire/cards.js';
import { type Move, cardsLeft, fittingColumns, isOver, refusalOf, topOf } from '../../engine/solitaire/rules.js';
import type { TextKey } from '../../locales/english.js';
import type { Play } from '../../play/play.js';
import type { Address } from '../../play/programme.js';
import type { Attributes } from '../../play/settings.js';
import { type Position, type Solitaire, runsIn, solitaireGame } from '../../play/solitaire/game.js';
import { frameStyles } from '../shell/frame.styles.js';
import { GameElement } from '../shell/game-element.js';
import type { Message } from '../shell/message.js';
import type { Panel } from '../shell/stage.js';
import { celebrate, confettiStyles } from '../ui/confetti.js';
import { button } from '../ui/controls.js';
import { helpStyles } from '../ui/help.styles.js';
import { ICONS } from '../ui/icons.js';
import type { KeyUse } from '../ui/keys.js';
import { shake } from '../ui/motion.js';
import { Sound } from '../ui/sound.js';
import { Study } from '../ui/study.js';
import { SOUNDS, runSound } from '../ui/voices.js';
import { layoutStyles } from './layout.styles.js';
import { Help } from './practice/help.js';
import { practiceStyles } from './practice/practice.styles.js';
import { ResultView } from './result/result-view.js';
import { type Details, solitaireTelling } from './result/result.js';
import { resultStyles } from './result/result.styles.js';
import type { Judgement } from './review/coach.js';
import { reviewStyles } from './review/review.styles.js';
import { Walkthrough } from './review/walkthrough.js';
import { renderScore } from './table/bar.js';
import { cardStyles } from './table/card.styles.js';
import { Hands } from './table/hands.js';
import { findHint, hintInWords } from './table/hints.js';
import { useOfKey } from './table/keys.js';
import { GOOD_RUN, type TableView, renderTable } from './table/table.js';
import { tableStyles } from './table/table.styles.js';
import { buttonFor, cardOn, travel, wasteOf, whereIs } from './table/travel.js';
import { describe, nameOf, whyNot } from './table/wording.js';

/**
 * Golf Solitaire: clear seven columns, one rank up or down at a time.
 *
 * @tagname golf-solitaire
 * @fires {CustomEvent<SolitaireResult>} game-over - The player's move ends the game.
 * @csspart cards-left - The number of cards in the columns.
 * @csspart moves - The number of moves made.
 * @csspart timer - The time played.
 * @csspart table - The felt, with all that lies on it.
 * @csspart column - Each of the seven columns.
 * @csspart card - Each card that lies face up.
 * @csspart red-card - A diamond or a heart.
 * @csspart black-card - A club or a spade.
 * @csspart card-back - A card that lies face down.
 * @csspart stock - The pile to turn.
 * @csspart waste - The pile to play on.
 * @csspart run - The counter of the present run.
 * @csspart to-beat - The score that a friend's link set.
 * @csspart skill - The skill, in the review.
 * @csspart play-on - The review's button that takes the game up again.
 */
export class GolfSolitaire extends GameElement<Solitaire, Details> {
  static override styles = [
    frameStyles,
    layoutStyles,
    cardStyles,
    tableStyles,
    resultStyles,
    reviewStyles,
    confettiStyles,
    helpStyles,
    practiceStyles,
  ];

  /** `winnable`, proven and graded by weekday, or `random`. */
  @property() shuffle?: string;
  /** A deal of the site's own: 52 cards as text, or a `Deal`. */
  @property() deal?: Deal | string;

  readonly #hands = new Hands({
    table: () => this.play?.position,
    move: (move) => this.#move(move),
    touchCovered: () => this.tell(() => ({ text: this.texts.say('covered'), refusal: true })),
  });
  readonly #hints = new Study(this, findHint);
  readonly #sound = new Sound(this, () => this.session?.preferences);
  readonly #resultView = new ResultView(this.stage, this.foot, {
    goBack: (kept) => this.#goBack(kept, true),
    review: (moves, judgement) => this.#openReview(moves, judgement),
  });
  #walkthrough: Walkthrough | null = null;
  /** The unfinished game that New game left, and the seed for which it did. */
  #kept: { address: Address; leftFor?: string } | null = null;

  constructor() {
    super(solitaireGame, solitaireTelling);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#hands.letGo();
  }

  protected override readAttributes(): Attributes {
    return { ...super.readAttributes(), shuffle: this.shuffle, deal: this.deal };
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    if (this.#walkthrough && !this.session?.answersShow) this.#walkthrough.exits.close();
  }

  protected createHelp(): Panel {
    return new Help(this.stage);
  }

  protected positionReplaced(): void {
    this.#forgetPosition();
    if (this.#kept?.leftFor !== this.session?.selection.address?.seed) this.#kept = null;
  }

  protected openingMessage({ position, selection, attempt }: Play<Solitaire>): () => Message {
    if (attempt.hinted && this.assisted) return () => this.#hintMessage(position);
    const line = this.#kept ? 'gameKept' : this.#guidance(position);
    const atDeal = position.moves.length === 0;
    const rival = atDeal && this.session?.rival;
    // The promise is of the deal, and moves may since have broken it.
    const winnable = atDeal && selection.name.seed !== null && !selection.name.random;
    return () => {
      const { say } = this.texts;
      const after = say('wasteShows', { card: nameOf(topOf(position.waste), this.texts) });
      if (rival) return { text: say(rival.score ? 'friendsScore' : 'friendWon', { count: rival.score }), after };
      return { text: `${line ? say(line) : ''} ${winnable ? say('winnable') : ''}`, after };
    };
  }

  protected useOfKey(event: KeyboardEvent): KeyUse {
    const review = this.#walkthrough;
    if (review) return review.useOfKey(event);
    if (event.key === 'Escape' && this.#hands.dragging) return () => this.#hands.letGo();
    const playing = !this.play?.attempt.over;
    return useOfKey(event, this.renderRoot, {
      move: playing ? (move) => this.#move(move) : undefined,
      hint: playing && this.assisted ? this.#hint : undefined,
      undo: this.assisted ? this.#undo : undefined,
    });
  }

  protected renderGame(): TemplateResult {
    const { play, texts } = this;
    // A review has a table of its own, so that the focus does not go back to a card that cannot be played.
    const review = this.#walkthrough;
    const position = play?.position ?? null;
    const over = !review && !!play?.attempt.over;
    return html`<div class="bar" part="bar">
        ${review?.renderBar() ?? [renderScore(this.session, texts), this.#sound.renderSwitch(texts)]}
      </div>
      <div class="table ground" part="table">
        <div class="spread ${over ? 'over' : ''}">
          ${play && over ? this.#resultView.render(play) : nothing}
          ${keyed(review, renderTable({ texts, position, over, hands: this.#hands, ...this.#view }))}
        </div>
      </div>
      <div class="foot ${review ? 'coach' : ''} ${over ? 'hushed' : ''}">
        ${this.renderMessage(undefined, this.#wayOut)}
      </div>
      ${review?.renderTools() ?? (this.assisted ? this.#renderTools(!play || over) : nothing)}`;
  }

  /** The link beside the message. */
  get #wayOut(): unknown {
    const kept = this.#kept;
    if (!kept) return this.renderWayOut();
    return button(this.texts.say('backToLastGame'), () => this.stage.open(kept.address), { look: 'link' });
  }

  /** What the table shows differently for a hint, a result or a review. */
  get #view(): Partial<TableView> {
    if (!this.play) return {};
    const { attempt, position } = this.play;
    if (!attempt.over) return { hinted: attempt.hinted && this.assisted ? this.#hints.of(position)?.move : null };
    const { columns } = position;
    return this.#walkthrough?.view ?? { size: [columns.length, Math.max(2, ...columns.map((cards) => cards.length))] };
  }

  #renderTools(still: boolean): TemplateResult {
    const { say } = this.texts;
    const ownDeal = this.session?.selection.address === null;
    const again = (): void => (ownDeal ? this.#playAgain() : this.#newGame());
    return html`<div class="buttons tools" part="tools">
      ${button(say('hint'), this.#hint, { icon: ICONS.hint, idle: still })}
      ${button(say('undo'), this.#undo, { icon: ICONS.undo, idle: !this.play?.attempt.actions, repeats: true })}
      ${button(ownDeal ? say('playAgain') : say('newGame'), again, { icon: ICONS.again })}
    </div>`;
  }

  /** The line, if any, that a newcomer has yet to see for a position. */
  #guidance(position: Position): TextKey | undefined {
    const onKing = rankOf(topOf(position.waste)) === KING;
    if (fittingColumns(position).length === 0) return this.guide.explain(onKing ? 'guideKing' : 'guideStuck');
    const running = !!runsIn(position.moves).pop();
    return this.guide.explain(position.stock.length === 0 && 'guideLastRun', running ? 'guideRun' : 'guideStart');
  }

  #move(move: Move): void {
    const { play, renderRoot: root } = this;
    if (!play || play.attempt.over) return;
    const before = play.position;
    if (refusalOf(before, move)) {
      this.tell(() => ({ text: whyNot(move, before, this.texts), refusal: true }));
      return shake(cardOn(buttonFor(root, move)));
    }
    const from = whereIs(root, move);
    const position = this.act({ kind: 'move', move });
    if (!position) return;
    this.#forgetPosition();
    this.#kept = null;
    const count = runsIn(position.moves).pop() ?? 0;
    this.#sound.play(count > 0 ? runSound(count) : SOUNDS.card);
    if (cardsLeft(position) === 0) this.#sound.play(SOUNDS.cleared, 0.25);
    const cheer = count >= GOOD_RUN && 'goodRun';
    const line = !isOver(position) && (this.#guidance(position) ?? cheer);
    this.tell(() => ({
      spoken: describe(move, position, this.texts),
      text: line ? this.texts.say(line, { count }) : '',
    }));
    this.afterRender(() => {
      travel(wasteOf(root), from, move === 'stock');
      celebrate(root);
    });
  }

  readonly #undo = (): void => {
    const moves = this.play?.position.moves.length;
    if (moves) this.#goBack(moves - 1);
    else this.tell(() => ({ text: this.texts.say('nothingToUndo') }));
  };

  /** Goes back to the position after `kept` moves, as one undo, and says if the deal's best score is `inReach` there. */
  #goBack(kept: number, inReach = false): void {
    const { play, renderRoot: root } = this;
    if (!play) return;
    const undone = play.position.moves[kept];
    const from = wasteOf(root).getBoundingClientRect();
    const position = this.act({ kind: 'undo', kept });
    if (!position) return;
    this.#forgetPosition();
    this.#sound.play(SOUNDS.card);
    this.tell(() => {
      const { say } = this.texts;
      const blanks = { card: nameOf(topOf(position.waste), this.texts), count: cardsLeft(position) };
      return { spoken: `${say('undone', blanks)} ${say('remaining', blanks)}`, text: inReach ? say('wentBack') : '' };
    });
    this.afterRender(() => travel(buttonFor(root, undone), from, undone === 'stock'));
  }

  readonly #hint = (): void => {
    const { play } = this;
    if (!play || !(play.attempt.hinted || this.act({ kind: 'hint' }))) return;
    const { position } = play;
    this.tell(() => this.#hintMessage(position));
  };

  /** It is empty until the hint has been found. */
  #hintMessage(position: Position): Message {
    const hint = this.#hints.of(position);
    return { text: hint && hintInWords(hint, position, this.texts) };
  }

  /** Until the first finish this is an undo like any other, so that it hides no help from a verdict. */
  #playAgain(): void {
    if (this.play?.record.first) this.stage.playAgain(false);
    else this.#goBack(0);
  }

  #newGame(): void {
    const { session, play } = this;
    const address = play?.started && !play.attempt.over ? play.selection.address : this.#kept?.address;
    this.navigate((itinerary) => itinerary.newGame());
    this.#kept = address ? { address, leftFor: session?.selection.address?.seed } : null;
  }

  #openReview(moves: Move[], judgement?: Judgement): void {
    const close = (): void => {
      this.#walkthrough = null;
      this.tell(() => ({}));
    };
    const playOn = (kept: number, inReach: boolean): void => this.#goBack(kept, inReach);
    this.#walkthrough = new Walkthrough(this.stage, moves, judgement, { close, playOn });
  }

  /** Drops all that belonged to the position that was. */
  #forgetPosition(): void {
    this.#hands.letGo();
    this.#walkthrough = null;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'golf-solitaire': GolfSolitaire;
  }
}
