import { type TemplateResult, html, nothing } from 'lit';
import { answersFrom } from '../../../play/contest.js';
import type { GameTypes } from '../../../play/game.js';
import type { Play } from '../../../play/play.js';
import { followsDays } from '../../../play/programme.js';
import { ownSide } from '../../../play/rival.js';
import type { Attempt } from '../../../scorecard/record.js';
import { button } from '../../ui/controls.js';
import { ICONS } from '../../ui/icons.js';
import { Sharing } from '../../ui/sharing.js';
import { emit } from '../events.js';
import { shareLink } from '../share.js';
import type { Stage } from '../stage.js';
import { renderField } from './field-chart.js';
import type { FieldKeeper } from './field-keeper.js';
import type { Results } from './result.js';
import { renderVerdict } from './verdict.js';

/** One of a result's lesser actions. */
export type Extra = [label: string, press: () => void];

/** All of a result that both games share, which follows the game's own score. */
export class ResultFoot<Types extends GameTypes> {
  readonly #sharing: Sharing;
  /** The game whose text is on offer. */
  #shared?: Attempt;

  constructor(
    readonly stage: Stage<Types>,
    readonly results: Results<Types>,
    readonly fieldKeeper: FieldKeeper,
  ) {
    this.#sharing = new Sharing(stage.element, (outcome) => stage.tell(() => ({ text: stage.texts.say(outcome) })));
  }

  /** Share is the one main action. The game's `extras` stand quietly under it. */
  render(play: Play<Types>, extras: Extra[]): TemplateResult {
    const { session, texts } = this.stage;
    const { programme } = session;
    const share = (): void => this.#offer(play, this.results.resultOf(play).shareText);
    const challenge: Extra = [texts.say('challenge'), () => this.#offer(play, this.results.challengeText(play))];
    const archive: Extra = [texts.say('archive'), () => this.stage.showPanel('archive')];
    const canChallenge = programme.settings.assists && shareLink(programme);
    const lesser = [...(canChallenge ? [challenge] : []), ...extras, ...(followsDays(programme) ? [archive] : [])];
    if (this.#shared !== play.attempt) this.#sharing.forget();
    return html`${this.#renderStanding(play)}
      <div class="buttons main-action">
        ${button(texts.say('share'), share, { icon: ICONS.share, look: 'primary' })}
      </div>
      ${this.#sharing.render(texts.say('textToCopy'))} ${this.#renderTomorrow()}
      <div class="extras">${lesser.map(([label, press]) => button(label, press, { look: 'link' }))}</div>
      ${this.renderContestNote()}
      <slot name="result"></slot>`;
  }

  /** While a contest keeps its answers, when they will show. */
  renderContestNote(): unknown {
    const { session, texts } = this.stage;
    if (session.answersShow) return nothing;
    const from = answersFrom(session.programme.settings, session.selection.day);
    const date = from && texts.date(from, { dateStyle: 'long' });
    return html`<p class="small" part="contest">
      ${date ? texts.say('answersFrom', { date }) : texts.say('answersHidden')}
    </p>`;
  }

  /** The reader's first finish beside a friend's, and among the site's other readers. */
  #renderStanding(play: Play<Types>): unknown {
    const { session, texts } = this.stage;
    const [yours, theirs, { field }] = [ownSide(play), session.rival, this.fieldKeeper];
    if (!yours) return nothing;
    const { repeat } = play;
    const { helpInWords } = this.results.telling;
    return html`${theirs ? renderVerdict({ yours, theirs, repeat, helpInWords }, texts) : nothing}
    ${field ? renderField(field, yours.score, texts) : nothing}
    ${field && repeat && !theirs ? html`<p class="small">${texts.say('firstFinishCounts')}</p>` : nothing}`;
  }

  /** The streak, and the time to the next puzzle. */
  #renderTomorrow(): unknown {
    const { session, texts } = this.stage;
    const { countdown } = session;
    const { current: days } = this.results.streak.now(session);
    if (!days && !countdown) return nothing;
    const minutes = Math.ceil((countdown ?? 0) / 60_000);
    const blanks = { hours: Math.floor(minutes / 60), minutes: minutes % 60 };
    const next = texts.say(minutes < 60 ? 'nextInMinutes' : 'nextInHours', blanks);
    return html`<p class="small tomorrow">
      ${days ? html`<b class="streak" part="streak" .textContent=${texts.say('streakDays', { count: days })}></b>` : nothing}
      ${countdown ? html`<span part="countdown" .textContent=${next}></span>` : nothing}
    </p>`;
  }

  #offer({ attempt }: Play<Types>, text: string): void {
    const { element, session } = this.stage;
    const { info } = session;
    this.#shared = attempt;
    void this.#sharing.offer(text, () => emit(element, 'game-share', info));
  }
}
