import { type TemplateResult, html, nothing } from 'lit';
import type { Deal } from '../../../engine/solitaire/cards.js';
import { type Moment, type Review, review } from '../../../engine/solitaire/review.js';
import { type Move, cardsLeft } from '../../../engine/solitaire/rules.js';
import type { Play } from '../../../play/play.js';
import { type Position, type Solitaire, effortOf, runsIn, solitaireGame } from '../../../play/solitaire/game.js';
import type { Extra, ResultFoot } from '../../shell/result/foot.js';
import type { Stage } from '../../shell/stage.js';
import { confetti } from '../../ui/confetti.js';
import { button } from '../../ui/controls.js';
import { ICONS, icon } from '../../ui/icons.js';
import { Study } from '../../ui/study.js';
import { type Judgement, numberOf } from '../review/coach.js';
import { againstPro, solitaireTelling, whyOver } from './result.js';

/** Where a result leads. */
export interface Ways {
  /** Goes back to the position after some of the moves, from which the deal's best score is in reach. */
  goBack(kept: number): void;
  /** Steps through a game. A friend's is shown and not judged. */
  review(moves: Move[], judgement?: Judgement): void;
}

/** The result of a finished game, over the table. The bar above it has the moves and the time. */
export class ResultView {
  readonly #reviews: Study<Position, Review>;

  constructor(
    readonly stage: Stage<Solitaire>,
    readonly foot: ResultFoot<Solitaire>,
    readonly ways: Ways,
  ) {
    this.#reviews = new Study(stage.element, ({ moves }) => review(stage.session.play?.puzzle as Deal, moves));
  }

  render(play: Play<Solitaire>): TemplateResult {
    const { session, texts } = this.stage;
    const { say } = texts;
    const { position } = play;
    const count = cardsLeft(position);
    const reviewed = session.answersShow ? this.#reviews.of(position) : undefined;
    return html`<div class="result" part="result" role="group" aria-label=${say('result')} tabindex="-1" data-lead>
        <h2>${say(count ? 'headlineLost' : 'headlineWon', { count })}</h2>
        ${this.#renderTarget(play)}
        <p class="small">
          ${count ? html`<span class="why">${whyOver(position, texts)}</span>` : nothing} ${this.#effortIn(play)}
        </p>
        ${count && session.answersShow ? html`<p class="best">${reviewed && this.#renderBest(reviewed.moments[0])}</p>` : nothing}
        ${this.foot.render(play, this.#extras(play))}
      </div>
      ${
        count
          ? nothing
          : html`<div class="trophy">${icon(ICONS.flag)}</div>
              ${confetti}`
      }`;
  }

  /** The pro's score, unless both have won. Beside real readers' scores it is said to be no person's. */
  #renderTarget({ position, puzzle }: Play<Solitaire>): unknown {
    const { texts } = this.stage;
    const [count, pro] = [cardsLeft(position), this.foot.results.targets.of(puzzle)];
    if (typeof pro !== 'number' || count + pro === 0) return nothing;
    return html`<p class="against">
      <b>${againstPro(count, pro, texts)}</b>
      ${this.foot.fieldKeeper.field ? html`<span class="small">${texts.say('proIsProgram')}</span>` : nothing}
    </p>`;
  }

  /** The longest run and the help that was taken, where there was any. */
  #effortIn({ position, attempt }: Play<Solitaire>): string {
    const { texts } = this.stage;
    const longest = Math.max(...runsIn(position.moves));
    const help = solitaireTelling.helpInWords(solitaireGame.helpIn(attempt), texts);
    return [...(longest > 1 ? [texts.say('shareRun', { count: longest })] : []), ...help].join(' · ');
  }

  #extras({ position, attempt }: Play<Solitaire>): Extra[] {
    const { session, texts } = this.stage;
    const { rival } = session;
    const open = (reviewed: Review): void => {
      const skill = effortOf(attempt).hints > 0 ? null : reviewed.skill;
      if (session.play?.position === position) this.ways.review(position.moves, { ...reviewed, skill });
    };
    const extras: Extra[] = [];
    if (session.answersShow) extras.push([texts.say('review'), () => this.#reviews.whenKnown(position, open)]);
    if (rival) extras.push([texts.say('seeFriend'), () => this.ways.review(rival.position.moves)]);
    return extras;
  }

  /** The best score that the deal allowed, and the way back to the move that lost it. */
  #renderBest(lost: Moment | undefined): unknown {
    const { session, texts } = this.stage;
    const { say } = texts;
    if (!lost) return say('bestMatched');
    const label = say(lost.index > 0 ? 'goBack' : 'goBackToDeal', { move: numberOf(lost) });
    const way = button(label, () => this.ways.goBack(lost.index), { look: 'link' });
    return html`<span>${say(lost.best ? 'bestIs' : 'bestIsWin', { count: lost.best })}</span>
      ${session.programme.settings.assists ? way : nothing}`;
  }
}
