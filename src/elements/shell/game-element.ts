import { ContextProvider } from '@lit/context';
import { LitElement, type PropertyValues, type TemplateResult, html, nothing } from 'lit';
import { property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { PuzzleName } from '../../scorecard/puzzle-name.js';
import type { Entry } from '../../scorecard/record.js';
import type { GameController } from './controller.js';
import { button } from './controls.js';
import type { Result } from './events.js';
import { FocusKeeper } from './focus.js';
import { ICONS } from './icons.js';
import { type KeyUse, hearKeys } from './keys.js';
import { shell } from './labels.js';
import type { Action, Play } from './play.js';
import { type Listing, type Summary, scoresContext } from './scores.js';
import type { Attributes } from './settings.js';
import { shareText } from './share.js';
import { Sharing } from './sharing.js';

/** A line for the player. */
export interface Message {
  text?: string;
  /** Said before the text, to a screen reader alone: what the eye gets from the board. */
  spoken?: string;
  /** Said after it, likewise. */
  after?: string;
  refusal?: boolean;
  /** Not announced, since the reader may be anywhere in the article. */
  quiet?: boolean;
}

const LISTED_AT_FIRST = 5;

type Panel = 'scorecard' | 'help';

/**
 * What both games share: the attributes, the frame with its panels, the message line and sharing.
 *
 * @fires {CustomEvent<GameInfo>} game-ready - A puzzle is on screen, new or restored.
 * @fires {CustomEvent<GameInfo>} game-start - The first move or word of a game is played.
 * @fires {CustomEvent<GameInfo>} game-share - The player shared or copied a result.
 * @fires {CustomEvent<GameError>} game-error - An attribute is bad, or saving failed.
 * @slot result - Shown under a finished game's result.
 * @csspart frame - The game's box.
 * @csspart masthead - The row that holds the title.
 * @csspart title - The game's name.
 * @csspart dateline - The puzzle's date or name.
 * @csspart offer - The offer of today's puzzle beside an older one.
 * @csspart bar - The score so far.
 * @csspart message - The line of guidance, refusals and faults.
 * @csspart tools - The row of buttons at the foot.
 * @csspart button - Every button but the cards and the calendar's days.
 * @csspart primary-button - The button that leads on.
 * @csspart bare-button - A button that is an icon alone.
 * @csspart link-button - A button that looks like a link.
 * @csspart result - The result of a finished game.
 * @csspart countdown - The time until the next puzzle.
 * @csspart panel - The scorecard or How to play, with its heading.
 * @csspart scorecard - The scorecard's content.
 * @csspart chart - The scorecard's spread of scores.
 * @csspart calendar - The scorecard's calendar.
 * @cssprop --golf-height - The height of the game.
 * @cssprop --golf-font - The font family of text.
 * @cssprop --golf-heading-font - The font family of headings.
 * @cssprop --golf-radius - The radius of corners.
 * @cssprop --golf-background - The game's background.
 * @cssprop --golf-surface - Areas set off from the background.
 * @cssprop --golf-text - Text.
 * @cssprop --golf-muted - Secondary text.
 * @cssprop --golf-line - Borders and rules.
 * @cssprop --golf-accent - Primary buttons and links.
 * @cssprop --golf-on-accent - Text on the accent.
 * @cssprop --golf-alert - Refusals and warnings.
 * @cssprop --golf-highlight - Hints and other marks.
 * @cssprop --golf-felt - The table, and the ground around a hole.
 * @cssprop --golf-on-felt - Text on the felt.
 * @cssprop --golf-card - A card's face.
 * @cssprop --golf-card-black - Clubs and spades.
 * @cssprop --golf-card-red - Diamonds and hearts.
 * @cssprop --golf-card-back - A card's back.
 * @cssprop --golf-fairway - The fairway's cells.
 * @cssprop --golf-green - The green's cells.
 * @cssprop --golf-sand - A bunker.
 * @cssprop --golf-water - Water.
 * @cssprop --golf-flag - The flag.
 */
export abstract class GameElement<Puzzle, Position, Input = Puzzle> extends LitElement {
  /** Absent: today's puzzle. A date: that day's puzzle. Any other text: a puzzle of its own. */
  @property() seed?: string;
  /** The difficulty: an English day name, or 1 to 7 from Monday. */
  @property() weekday?: string | number;
  /** The zone whose midnight starts a new day: `UTC` or Area/City. */
  @property() timezone?: string;
  /** `light`, `dark` or `auto`, which follows the page's `color-scheme`. */
  @property() theme?: string;
  /** `on`, or `off` to keep everything in memory. */
  @property() storage?: string;
  /** The link in shared results. */
  @property({ attribute: 'share-url' }) shareUrl?: string;

  @state() protected message: Message = {};
  @state() private panel: Panel | null = null;

  protected abstract readonly controller: GameController<Puzzle, Position, Input>;
  abstract readonly result: Result | null;

  readonly #scores = new ContextProvider(this, { context: scoresContext });
  readonly #sharing = new Sharing(this, (text) => (this.message = { text }));
  #listed = LISTED_AT_FIRST;
  #afterRender: (() => void) | null = null;
  /** The position last shown, or reached by the player's own action. */
  #known: Position | undefined;

  constructor() {
    super();
    new FocusKeeper(this);
    hearKeys(this, (event) => {
      if (this.panel) return event.key === 'Escape' ? () => (this.panel = null) : undefined;
      return this.play ? this.useOfKey(event) : undefined;
    });
  }

  protected abstract renderGame(): TemplateResult;
  protected abstract renderHelp(): TemplateResult;
  /** The game's own part of the scorecard. */
  protected abstract summarise(entries: Entry[], listing: Listing): Summary;
  protected abstract useOfKey(event: KeyboardEvent): KeyUse;
  /** Called before a position is shown that the player did not bring about here: a new puzzle, or another tab's move. */
  protected abstract arrive(): void;

  protected get play(): Play<Puzzle, Position> | null {
    return this.controller.play;
  }

  protected readAttributes(): Attributes {
    const { seed, weekday, timezone, theme, storage, shareUrl } = this;
    return { seed, weekday, timezone, theme, storage, 'share-url': shareUrl };
  }

  /** Takes an action of the player's. `taken` is called once it is saved, and before any `game-over`. */
  protected act(action: Action, taken: (position: Position) => void): void {
    const play = this.play;
    this.controller.act(action, () => {
      this.#sharing.forget();
      if (play) taken((this.#known = play.position));
    });
  }

  /** What both games' results have in common. The share text is the puzzle's name, these lines and a link. */
  protected resultWith(lines: string[]): Result {
    return { ...this.controller.info, repeat: !!this.play?.repeat, shareText: shareText(this.controller, lines) };
  }

  protected override update(changed: PropertyValues): void {
    const position = this.play?.position;
    if (position !== this.#known) {
      this.#known = position;
      this.message = {};
      this.#sharing.forget();
      this.#afterRender = null;
      this.arrive();
      this.message.quiet = !this.shadowRoot?.activeElement;
    }
    this.#provideScores();
    super.update(changed);
  }

  protected override updated(changed: PropertyValues): void {
    super.updated(changed);
    this.#afterRender?.();
    this.#afterRender = null;
  }

  /** Sets the animation that is to follow the next render. */
  protected afterRender(animation: () => void): void {
    this.#afterRender = animation;
  }

  protected override render(): TemplateResult {
    const { settings, game, name, fault, chooser } = this.controller;
    const title = shell.titles[game.name];
    return html`<div class="frame ${settings.theme}" part="frame" lang="en" role="group" aria-label=${title}>
      <div class="page" tabindex="-1" data-lead ?inert=${!!this.panel}>
        <div class="masthead" part="masthead">
          <div>
            <div class="title" part="title">${title}</div>
            <div class="dateline" part="dateline" .textContent=${name?.seed ? shell.dateline(name) : ''}></div>
          </div>
          ${button(shell.scorecard, () => (this.panel = 'scorecard'), { icon: ICONS.scorecard, look: 'bare' })}
          ${button(shell.help, () => (this.panel = 'help'), { icon: ICONS.help, look: 'bare' })}
        </div>
        <div role="status">
          ${
            chooser.isBehindToday(name)
              ? html`<div class="offer" part="offer">
                  ${shell.offer}
                  ${button(shell.playToday, () => this.controller.pick(chooser.resumed(chooser.start)), { look: 'link' })}
                </div>`
              : nothing
          }
        </div>
        ${fault ? html`<p class="fault" part="message" role="alert">${fault}</p>` : this.renderGame()}
      </div>
      ${this.panel ? this.#renderPanel(this.panel) : nothing}
    </div>`;
  }

  /**
   * The live region. A message is drawn anew each time, so that one said twice is heard twice. There is room for one
   * line, so a warning, which may come later, takes the place of any text but a refusal, and is then heard alone.
   */
  protected renderMessage(warning?: string): TemplateResult {
    const { text, spoken, after, refusal, quiet } = this.message;
    const alert = refusal ? undefined : (this.controller.notice ?? warning);
    const content = html`<span class="spoken">${spoken} </span
      ><span class=${alert ? 'spoken' : refusal ? 'refusal' : ''}>${text}</span><span class="spoken"> ${after}</span>`;
    return html`<p
      class="message"
      part="message"
      role="status"
      aria-atomic="false"
      aria-live=${quiet && !alert ? 'off' : 'polite'}
    >
      ${keyed(this.message, content)}${alert && html`<span class="refusal"> ${alert}</span>`}
    </p>`;
  }

  /** The foot of a result: Share and the game's other buttons, the countdown, and the site's own line. */
  protected renderSharing(buttons: unknown): TemplateResult {
    const countdown = this.controller.countdown;
    const share = (): void => {
      const text = this.result?.shareText;
      if (text) void this.#sharing.offer(text, this.controller.info);
    };
    return html`<div class="buttons">
        ${button(shell.share, share, { icon: ICONS.share, look: 'primary' })} ${buttons}
      </div>
      ${this.#sharing.render()}
      ${countdown ? html`<p class="small" part="countdown" .textContent=${shell.countdown(countdown)}></p>` : nothing}
      <slot name="result"></slot>`;
  }

  /** Opens a puzzle of the reader's choice. */
  protected pick(name: PuzzleName): void {
    this.controller.pick(name);
    this.panel = null;
  }

  /** The records are read only while the scorecard is open, and summed up only when they have changed. */
  #provideScores(): void {
    if (this.panel !== 'scorecard') return;
    const { entries, store, chooser } = this.controller;
    const { today, unseeded } = chooser;
    const known = this.#scores.value;
    if (known?.entries === entries && known.today === today && !!known.openDay === unseeded) return;
    const listMore = (): void => {
      this.#listed *= 4;
      this.controller.refresh();
    };
    const summary = this.summarise(entries, {
      listed: this.#listed,
      more: button(shell.more, listMore, { look: 'link' }),
    });
    const openDay = (day: string): void => this.pick(this.controller.chooser.named(day));
    this.#scores.setValue({
      ...summary,
      entries,
      today,
      store,
      openDay: unseeded ? openDay : null,
      refresh: () => this.controller.refresh(),
    });
  }

  #renderPanel(panel: Panel): TemplateResult {
    return html`<div class="panel" part="panel" role="dialog" aria-labelledby="panel-title">
      <div class="masthead">
        <h2 class="title" id="panel-title">${shell[panel]}</h2>
        ${button(shell.close, () => (this.panel = null), { icon: ICONS.close, look: 'bare' })}
      </div>
      <div class="scroll ${panel}" tabindex="0" data-lead role="group" aria-labelledby="panel-title">
        ${
          panel === 'help'
            ? this.renderHelp()
            : html`<golf-scorecard part="scorecard" exportparts="button, primary-button, bare-button, chart, calendar"
                >${this.#scores.value?.details}</golf-scorecard
              >`
        }
      </div>
    </div>`;
  }
}
