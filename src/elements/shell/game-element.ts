import { type PropertyValues, type TemplateResult, html, nothing } from 'lit';
import type { Reading } from '../../engine/reading.js';
import type { Texts } from '../../locales/texts.js';
import type { GameError, Result } from '../../play/events.js';
import type { Game, GameTypes } from '../../play/game.js';
import type { Itinerary } from '../../play/itinerary.js';
import type { Play } from '../../play/play.js';
import type { Session } from '../../play/session.js';
import { readSettings } from '../../play/settings.js';
import { GAMES } from '../../scorecard/games.js';
import { button } from '../ui/controls.js';
import { FocusKeeper } from '../ui/focus.js';
import { guardGestures } from '../ui/gestures.js';
import { type KeyUse, hearKeys } from '../ui/keys.js';
import { keepOwnInput } from '../ui/own-input.js';
import { OwnStyles } from '../ui/own-styles.js';
import { soon } from '../ui/slices.js';
import { PageWording } from '../ui/wording.js';
import { Alarm } from './alarm.js';
import { GameController } from './controller.js';
import { Complaints, emit } from './events.js';
import { renderFrame } from './frame.js';
import { GameAttributes } from './game-attributes.js';
import { greeting } from './greeting.js';
import { Guide } from './guide.js';
import { Herald } from './herald.js';
import { MessageLine } from './message-line.js';
import type { Message } from './message.js';
import { FieldKeeper } from './result/field-keeper.js';
import { ResultFoot } from './result/foot.js';
import { Results, type Telling } from './result/result.js';
import { ScorecardLink, renderScorecard } from './scorecard-link.js';
import type { Panel, PanelName, Stage } from './stage.js';

/** A game's element but for its board: it hands the attributes and the actions to a session, and draws the frame. */
export abstract class GameElement<Types extends GameTypes, Details extends object> extends GameAttributes {
  protected readonly guide = new Guide(() => !!this.session?.newcomer);
  protected readonly stage: Stage<Types>;
  protected readonly results: Results<Types, Details>;
  protected readonly foot: ResultFoot<Types>;

  readonly #game: Game<Types>;
  readonly #controller = new GameController<Types>(this);
  readonly #wording = new PageWording(this);
  readonly #line = new MessageLine(this);
  readonly #herald = new Herald(this);
  readonly #complaints = new Complaints(this);
  readonly #scorecardLink: ScorecardLink;
  readonly #fieldKeeper = new FieldKeeper();
  #panel: { name: PanelName; content: Panel } | null = null;
  #afterRender: (() => void) | null = null;
  /** The position last shown, or reached by the player's own action. */
  #known: Types['position'] | undefined;

  constructor(game: Game<Types>, telling: Telling<Types, Details>) {
    super();
    this.#game = game;
    const [session, texts] = [() => this.session as Session<Types>, () => this.texts];
    this.stage = {
      element: this,
      get session() {
        return session();
      },
      get texts() {
        return texts();
      },
      act: (action) => this.act(action),
      playAgain: (practice, kept) => this.#controller.change((session) => session.playAgain(practice, kept)),
      tell: (message) => this.tell(message),
      open: (address) => {
        this.navigate((itinerary) => itinerary.ask(address));
        if (!session().denial) this.showPanel(null);
      },
      showPanel: (name) => this.showPanel(name),
      closePanel: () => this.showPanel(null),
    };
    this.results = new Results(this.stage, telling);
    this.foot = new ResultFoot(this.stage, this.results, this.#fieldKeeper);
    this.#scorecardLink = new ScorecardLink(this.stage);
    new Alarm(this, () => this.session);
    new FocusKeeper(this);
    new OwnStyles(this);
    hearKeys(this, (event) => this.#useOfKey(event));
  }

  /** Null until the game on screen is finished. */
  get result(): (Result & Details) | null {
    return this.play?.attempt.over ? this.results.resultOf(this.play) : null;
  }

  /** The bar, the board, `renderMessage` and the tools. */
  protected abstract renderGame(): TemplateResult;
  protected abstract createHelp(): Panel;
  protected abstract useOfKey(event: KeyboardEvent): KeyUse;
  /** Called before a position is shown that no action here led to: a new puzzle, none, or another tab's move. */
  protected abstract positionReplaced(): void;
  /** The line for such a position, in a game that goes on. */
  protected abstract openingMessage(play: Play<Types>): () => Message;

  /** The game that the attributes ask for, or why it cannot be had. */
  protected findGame(): Reading<Game<Types>> {
    return { value: this.#game };
  }

  protected get session(): Session<Types> | null {
    return this.#controller.session;
  }

  protected get play(): Play<Types> | null {
    return this.session?.play ?? null;
  }

  protected get texts(): Texts {
    return this.#wording.of(this.#game.name, this.labels).texts;
  }

  /** False in a contest. */
  protected get assisted(): boolean {
    return this.session?.programme.settings.assists ?? true;
  }

  protected get message(): Message {
    return this.#line.message;
  }

  /** Takes an action of the player's, saves it, and fires its events. Null if it was not taken. */
  protected act(action: Types['action']): Types['position'] | null {
    // Consent may have been withdrawn a moment ago.
    this.performUpdate();
    const outcome = this.#controller.change((session) => session.act(action));
    const { session, play } = this;
    if (!outcome || !session || !play) return null;
    this.#known = outcome.position;
    this.#line.dropFailure();
    this.guide.acted();
    if (outcome.finished) {
      const result = this.results.resultOf(play);
      void this.updateComplete.then(() => emit(this, 'game-over', result));
    }
    if (outcome.began) emit(this, 'game-start', session.info);
    return outcome.position;
  }

  protected navigate(step: (itinerary: Itinerary<Types['puzzle']>) => unknown): void {
    this.#controller.change((session) => session.navigate(step));
  }

  protected tell(word: () => Message): void {
    this.#line.tell(word);
  }

  protected showPanel(name: PanelName | null): void {
    this.#panel?.content.close?.();
    this.#panel = name &&
      this.session && { name, content: name === 'help' ? this.createHelp() : { render: () => renderScorecard(name) } };
    this.#controller.cover(!!this.#panel);
  }

  /** Sets the animation that is to follow the next render. */
  protected afterRender(animation: () => void): void {
    this.#afterRender = animation;
  }

  override disconnectedCallback(): void {
    // Leaving the page saves the timer, so withdrawn consent must be known by then.
    this.performUpdate();
    super.disconnectedCallback();
  }

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    const root = super.createRenderRoot();
    guardGestures(root as ShadowRoot);
    keepOwnInput(root as ShadowRoot);
    return root;
  }

  /** The first render has a task of its own, since with the script's start it would make a long one. */
  protected override async scheduleUpdate(): Promise<void> {
    if (!this.hasUpdated) await new Promise<void>(soon);
    await super.scheduleUpdate();
  }

  protected override willUpdate(changed: PropertyValues): void {
    const { session: before } = this;
    const denial = before?.denial;
    if (changed.size > 0 || !this.session) this.#controller.configure(this.readAttributes(), this.findGame());
    if (before && before !== this.session) this.showPanel(null);
    // A lock has been lifted, and its day is open or on offer behind the calendar.
    if (denial && !this.session?.denial) this.showPanel(null);
    if (this.session) this.#scorecardLink.provide(this.timezone, this.labels);
    if (changed.has('field')) this.#fieldKeeper.take(this.field);
    if (this.session && this.#fieldKeeper.hasLapsed(this.session)) this.#fieldKeeper.take((this.field = undefined));
    this.#line.noteFailure(this.play?.failure);
    this.#greet();
  }

  protected override render(): TemplateResult {
    const { session, texts } = this;
    const atFault = this.#controller.missing ? 'words' : session?.fault && GAMES[texts.game].ownAttribute;
    const fault = atFault && this.#errors.find(({ source }) => source === atFault);
    return renderFrame({
      texts,
      session,
      theme: (session?.programme.settings ?? readSettings({ theme: this.theme })).theme,
      topmost: this.ownerDocument.defaultView?.top === this.ownerDocument.defaultView,
      attended: !!this.shadowRoot?.activeElement,
      // What is wrong with the site's own puzzle or words stands in place of the game, since any other puzzle would be wrong.
      game: fault
        ? html`<p class="fault" part="message" role="alert" lang="en">${fault.message}</p>`
        : this.renderGame(),
      panel: this.#panel && { name: this.#panel.name, content: this.#panel.content.render() },
      showPanel: (name) => this.showPanel(name),
      open: this.stage.open,
      dismissDenial: () => this.navigate((itinerary) => (itinerary.denial = null)),
    });
  }

  protected override updated(): void {
    this.#afterRender?.();
    this.#afterRender = null;
    const { session, play } = this;
    if (session || this.#controller.missing) this.#complaints.report(this.#errors);
    if (!session) return;
    // A finished game is ready once its result can be read without a search.
    const target = play?.started ? this.results.targets.of(play.puzzle) : null;
    if (!play?.attempt.over || target !== undefined) this.#herald.announceReady(session);
    this.#herald.announceLock(session);
  }

  /** The message line, with a game's `warning` after it. */
  protected renderMessage(warning?: string, beside = this.renderWayOut()): TemplateResult {
    return html`<div class="line">${this.#line.render(this.message, warning, this.texts)} ${beside}</div>`;
  }

  /** Any way to a result that is not on screen, or for a newcomer to the practice. */
  protected renderWayOut(): unknown {
    const { play, session } = this;
    const { say } = this.texts;
    const other = play?.otherAttempt;
    if (play && other) {
      const show = (): void => this.#controller.change(() => play.show(other));
      const way = other.over ? 'seeResult' : play.isSetAside(other) ? 'savedGame' : 'backToGame';
      return button(say(way), show, { look: 'link' });
    }
    const offered = play && session?.newcomer && play.record.begun === null;
    return offered ? button(say('tryPractice'), () => this.showPanel('help'), { look: 'link' }) : nothing;
  }

  /** All that the site's developer should be told. */
  get #errors(): GameError[] {
    const game = this.#game;
    const { session, missing, linkProblems } = this.#controller;
    const problems = [
      ...(missing ? [{ source: 'words', fault: missing }] : (session?.problems ?? [])),
      ...linkProblems,
    ];
    return [
      ...problems.map(({ source, fault }) => ({ source, message: `${source}: ${game.explain(fault)}` })),
      ...this.#wording.of(game.name, this.labels).errors,
      ...this.#fieldKeeper.errors,
      ...this.#line.errors,
    ];
  }

  #useOfKey(event: KeyboardEvent): KeyUse {
    if (!this.#panel) return this.play ? this.useOfKey(event) : undefined;
    return this.#panel.content.useOfKey?.(event) ?? (event.key === 'Escape' ? () => this.showPanel(null) : undefined);
  }

  /** Puts up the first line for a position that no action here led to, or for a challenge that has come. */
  #greet(): void {
    const { play } = this;
    const { reception } = this.#controller;
    const replaced = play?.position !== this.#known;
    if (!replaced && !reception) return;
    this.#known = play?.position;
    this.#controller.reception = null;
    if (replaced) {
      this.#afterRender = null;
      this.positionReplaced();
    }
    const opening = play && !play.attempt.over ? this.openingMessage(play) : () => ({});
    this.#line.tell(greeting(opening, reception, this.stage, this.results.streak), !this.shadowRoot?.activeElement);
  }
}
