import { LitElement, type PropertyValues, type TemplateResult, html } from 'lit';
import { property, state } from 'lit/decorators.js';
import { explainFault } from '../../engine/faults.js';
import { untilTomorrow } from '../../engine/time-zone.js';
import type { GameError } from '../../play/events.js';
import { zoneOf } from '../../play/programme.js';
import { Complaints } from '../shell/events.js';
import { OwnStyles } from '../ui/own-styles.js';
import { PageWording } from '../ui/wording.js';
import { type Around, GameAround } from './game-around.js';
import { Records } from './records.js';
import { type ScoresAttributes, type Setting, readSetting } from './setting.js';
import type { Sources } from './sums.js';

/**
 * What the scorecard and the tile share: their attributes, the game that they may stand in, and the records.
 *
 * @fires {CustomEvent<GameError>} game-error - An attribute is bad.
 * @cssprop --golf-font - The font family of text.
 * @cssprop --golf-heading-font - The font family of headings.
 * @cssprop --golf-radius - The radius of corners.
 */
export abstract class ScoresElement extends LitElement {
  /** `golf-solitaire` or `word-golf`. Inside a game, that game by default. */
  @property() game?: string;
  /** The language of Word Golf's words, as on that game. */
  @property() words?: string;
  /** The address of the page that has the game. */
  @property() href?: string;
  /** The zone whose midnight starts a new day: `UTC` or Area/City. */
  @property() timezone?: string;
  /** `light`, `dark` or `auto`, which follows the page's `color-scheme`. */
  @property() theme?: string;
  /** `on`, or `off` to show only what has been played on this page with storage off. */
  @property() storage?: string;
  /** The site's first day, which is No. 1. */
  @property() since?: string;
  /** JSON, or the object: the site's own wording, by key. */
  @property() labels?: string | Record<string, unknown>;

  /** The game that the element stands in. */
  @state() protected around: Around = {};

  protected readonly records = new Records(this);
  protected setting!: Setting;

  readonly #wording = new PageWording(this);
  readonly #complaints = new Complaints(this);
  #sources?: Sources;
  #errors: GameError[] = [];
  #midnight?: ReturnType<typeof setTimeout>;

  constructor() {
    super();
    new GameAround(this, (around) => (this.around = around));
    new OwnStyles(this);
  }

  /** `sources` is the same object until something in it changes. */
  protected abstract renderScores(sources: Sources): TemplateResult;

  protected readAttributes(): ScoresAttributes {
    const { game, words, href, timezone, theme, storage, since } = this;
    return { game, words, href, timezone, theme, storage, since };
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.#midnight);
  }

  /** A game that has been moved makes its scorecard in a document that Lit's style sheets cannot serve. */
  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    return this.ownerDocument === document ? super.createRenderRoot() : this.attachShadow({ mode: 'open' });
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.size > 0) this.setting = readSetting(this.readAttributes(), this.around);
    const { listing, labels, problems } = this.setting;
    const { texts, errors } = this.#wording.of(listing.game, this.labels, labels);
    const faults = problems.map(({ source, fault }) => ({ source, message: `${source}: ${explainFault(fault)}` }));
    // A game reports the faults of the page's language itself.
    this.#errors = [...faults, ...errors.filter(({ source }) => source !== 'lang' || !this.around.name)];
    this.records.catchUp(listing.game, listing.settings.storage);
    const { entries, complete } = this.records;
    const sources: Sources = { listing, texts, today: zoneOf(listing)(Date.now()), entries, complete };
    const names = Object.keys(sources) as (keyof Sources)[];
    if (names.some((name) => sources[name] !== this.#sources?.[name])) this.#sources = sources;
  }

  protected override render(): TemplateResult {
    const sources = this.#sources as Sources;
    const { known, listing } = this.setting;
    return html`<div class="frame ${listing.settings.theme}" part="frame" lang=${sources.texts.locale}>
      ${known ? this.renderScores(sources) : html`<p class="fault" role="alert" lang="en">${this.#errors[0].message}</p>`}
    </div>`;
  }

  protected override updated(): void {
    this.#complaints.report(this.#errors);
    clearTimeout(this.#midnight);
    if (!this.isConnected) return;
    this.#midnight = setTimeout(() => this.requestUpdate(), untilTomorrow(zoneOf(this.setting.listing), Date.now()));
  }
}
