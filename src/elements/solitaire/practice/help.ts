import { type TemplateResult, html, nothing } from 'lit';
import { type Move, type Table, after, refusalOf } from '../../../engine/solitaire/rules.js';
import { ENGLISH, type TextKey } from '../../../locales/english.js';
import type { Panel, Stage } from '../../shell/stage.js';
import { announce } from '../../shell/message.js';
import { button } from '../../ui/controls.js';
import { renderLists } from '../../ui/help.js';
import type { KeyUse } from '../../ui/keys.js';
import { shake } from '../../ui/motion.js';
import type { Position, Solitaire } from '../../../play/solitaire/game.js';
import { Hands } from '../table/hands.js';
import { useOfKey } from '../table/keys.js';
import { renderTable } from '../table/table.js';
import { buttonFor, cardOn, travel, wasteOf, whereIs } from '../table/travel.js';
import { describe, whyNot } from '../table/wording.js';

type Key = TextKey;

/** Six cards that can be played in one way only. */
const PRACTICE: Table = {
  columns: [['KS', '8H'], ['8D', '9S'], ['QH', 'QC'], [], [], [], []],
  waste: ['7C'],
  stock: ['JD', 'JS'],
};

const SOLUTION: Move[] = [0, 1, 1, 'stock', 2, 0, 'stock', 2];

/** The keys of a list's heading and points begin with one of these. */
const LISTS = ['rule', 'control', 'tip'];

/** How to play: a practice, which stores nothing and fires no event, and then the rules. */
export class Help implements Panel {
  #moves: Move[] = [];
  /** Why the last try was not the step's move. */
  #correction?: () => string;
  readonly #hands = new Hands({
    table: () => this.#position,
    move: (move) => this.#move(move),
    touchCovered: () => this.#show(this.#moves, () => this.stage.texts.say('covered')),
  });

  constructor(readonly stage: Stage<Solitaire>) {}

  useOfKey(event: KeyboardEvent): KeyUse {
    // Outside the practice, the arrows scroll the rules.
    const scrolls = event.key.startsWith('Arrow') && !event.composedPath().includes(this.#board);
    return scrolls ? undefined : useOfKey(event, this.#board, { move: (move) => this.#move(move) });
  }

  close(): void {
    this.#hands.letGo();
  }

  render(): TemplateResult {
    const { texts, session, closePanel } = this.stage;
    const { say } = texts;
    const position = this.#position;
    const { length } = position.moves;
    const [last, hinted] = [SOLUTION[length - 1], SOLUTION[length]];
    const over = length === SOLUTION.length;
    const keys = Object.keys(ENGLISH['golf-solitaire']).filter(
      (key) => key !== 'controlAssists' || session.programme.settings.assists,
    );
    const lists = LISTS.map((list) => keys.filter((key) => key.startsWith(list)).map((key) => say(key as Key)));
    const line = this.#correction
      ? { text: this.#correction(), refusal: true }
      : {
          spoken: last === undefined ? '' : describe(last, position, texts),
          text: say(`practice${length + 1}` as Key),
        };
    return html`<div class="practice" role="group" aria-label=${say('practice')}>
        <p role="status" aria-atomic="false">${announce({ ...line, identity: this.#correction ?? position.moves })}</p>
        <div class="table">
          ${renderTable({ texts, position, hinted, over, hands: this.#hands, size: [3, 2] })}
          ${over ? button(say('practiceLeave'), closePanel, { look: 'primary', lead: true }) : nothing}
        </div>
      </div>
      ${renderLists(Object.fromEntries(lists.map(([heading, ...points]) => [heading, points])))}`;
  }

  get #position(): Position {
    return { ...this.#moves.reduce(after, PRACTICE), moves: this.#moves };
  }

  get #board(): HTMLElement {
    return this.stage.element.renderRoot.querySelector('.practice') as HTMLElement;
  }

  #show(moves: Move[], correction?: () => string): void {
    this.#moves = moves;
    this.#correction = correction;
    this.stage.element.requestUpdate();
  }

  #move(move: Move): void {
    const { stage } = this;
    const [board, position] = [this.#board, this.#position];
    const wanted = SOLUTION[position.moves.length];
    if (wanted === undefined) return;
    if (move !== wanted) {
      shake(cardOn(buttonFor(board, move)));
      return this.#show(this.#moves, () =>
        refusalOf(position, move) ? whyNot(move, position, stage.texts) : stage.texts.say('practiceTooSoon'),
      );
    }
    const from = whereIs(board, move);
    this.#show([...this.#moves, move]);
    void stage.element.updateComplete.then(() => travel(wasteOf(board), from, move === 'stock'));
  }
}
