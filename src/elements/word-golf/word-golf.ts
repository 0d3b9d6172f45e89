import { type TemplateResult, html, nothing } from 'lit';
import { property } from 'lit/decorators.js';
import type { Reading } from '../../engine/reading.js';
import type { CourseInput } from '../../engine/word-golf/hole.js';
import type { WordLanguage } from '../../engine/word-golf/language.js';
import { type Round, currentHole, isClosed, positionOn } from '../../engine/word-golf/round.js';
import type { Position } from '../../engine/word-golf/rules.js';
import type { Game } from '../../play/game.js';
import type { Attributes } from '../../play/settings.js';
import { type Action, type WordGolf as Types, wordGolfIn } from '../../play/word-golf/game.js';
import { golfCardStyles } from '../scorecard/golf-card.styles.js';
import { emit } from '../shell/events.js';
import { frameStyles } from '../shell/frame.styles.js';
import { GameElement } from '../shell/game-element.js';
import type { Message } from '../shell/message.js';
import type { Panel } from '../shell/stage.js';
import { confettiStyles } from '../ui/confetti.js';
import { helpStyles } from '../ui/help.styles.js';
import type { KeyUse } from '../ui/keys.js';
import { Sound } from '../ui/sound.js';
import { Caddie } from './caddie/caddie.js';
import { closingMessage, mulliganMessage, signMessage } from './caddie/messages.js';
import { wordsMarkedAs } from './caddie/quoted-words.js';
import { CourseView, type Scene } from './course/course-view.js';
import { courseStyles } from './course/course.styles.js';
import { fly, soundOut } from './course/flight.js';
import type { Landmark } from './course/signs.js';
import { WordEntry } from './entry/entry.js';
import { entryStyles } from './entry/entry.styles.js';
import { KeyboardRoom } from './entry/keyboard-room.js';
import { KeysChoice } from './entry/keys-choice.js';
import { keyStyles } from './entry/keys.styles.js';
import { holeResults } from './events.js';
import { layoutStyles } from './layout.styles.js';
import { english, lexiconFor } from './lexicons.js';
import { createHelp } from './practice/help.js';
import { rulesStyles } from './practice/help.styles.js';
import { ResultView } from './result/result-view.js';
import { type Details, wordGolfTelling } from './result/result.js';
import { resultStyles } from './result/result.styles.js';
import { Review } from './review/review.js';
import { AnswerInView } from './round/answer-in-view.js';
import { renderBar, renderTally } from './round/bar.js';
import { type PlayView, renderPlay } from './round/play-view.js';
import { roundStyles } from './round/round.styles.js';
import { renderNextHole } from './round/tools.js';

/**
 * Word Golf: fill each hole, from tee to cup, with as short a chain of words as you can.
 *
 * @tagname word-golf
 * @fires {CustomEvent<HoleOver>} hole-over - A hole is holed or conceded.
 * @fires {CustomEvent<WordGolfResult>} game-over - The player's action ends the round.
 * @csspart strokes - The strokes taken on this hole.
 * @csspart course - The hole, from tee to cup.
 * @csspart cell - Each slot of the hole.
 * @csspart green-band - The band under the green's range, which names the landing letter.
 * @csspart sign - The sign of the tee, a hazard or the break.
 * @csspart wind - The wind and its rule.
 * @csspart targets - The line that says what the next word needs.
 * @csspart keyboard - The game's own letter keys, on a touch screen.
 * @csspart key - Each of those keys.
 * @csspart barred-key - A key whose letter the wind or the dogleg bars.
 * @csspart needed-key - A key whose letter the green, the cup, the break or the dogleg needs.
 * @csspart keyboard-switch - The button that changes between those keys and the device's keyboard.
 * @csspart input - The text field.
 * @csspart preview - The length of the word being typed, and where it ends.
 * @csspart words - The list of words played.
 * @csspart word - Each word played.
 * @csspart tally - The mulligans and hints taken, and a friend's score to beat.
 * @csspart hole-result - The result of a hole.
 * @csspart routes - The routes to study.
 * @csspart golf-card - The table of par, strokes and mulligans by hole.
 * @csspart review - The word under review, and a better one.
 * @csspart play-on - The review's button that plays on from its step.
 */
export class WordGolf extends GameElement<Types, Details> {
  static override styles = [
    frameStyles,
    confettiStyles,
    courseStyles,
    entryStyles,
    keyStyles,
    roundStyles,
    layoutStyles,
    golfCardStyles,
    resultStyles,
    helpStyles,
    rulesStyles,
  ];

  /** The language of the words, such as `es` or `fr`, whose pack the page must load. Absent: English. */
  @property() words?: string;
  /** A course of the site's own: JSON, or the object. */
  @property() course?: CourseInput | string;

  #conceding = false;
  #review: Review | null = null;
  readonly #course = new CourseView(this);
  readonly #caddie = new Caddie(this.stage, this.guide);
  readonly #sound = new Sound(this, () => this.session?.preferences);
  readonly #keys = new KeysChoice(this, () => this.session?.preferences);
  readonly #resultView = new ResultView(this.stage, this.foot, (round) => this.#openReview(round));
  readonly #entry = new WordEntry({
    main: true,
    keys: this.#keys,
    language: () => this.#language,
    texts: () => this.texts,
    position: () => this.#caddie.hole && positionOn(this.#caddie.hole),
    changed: () => this.#textChanged(),
    refuse: (message) => this.tell(message),
    play: (word, before, after) => this.#playWord(word, before, after),
  });
  readonly #room = new KeyboardRoom(this, this.#entry.field);
  readonly #answerInView = new AnswerInView(this);

  constructor() {
    super(wordGolfIn(english), wordGolfTelling);
  }

  protected override readAttributes(): Attributes {
    return { ...super.readAttributes(), words: this.words, course: this.course };
  }

  protected override findGame(): Reading<Game<Types>> {
    const { value, problem } = lexiconFor(this.words);
    return problem ? { problem } : { value: wordGolfIn(value) };
  }

  protected override get message(): Message {
    return { ...super.message, mark: this.#language && wordsMarkedAs(this.#language) };
  }

  protected createHelp(): Panel {
    return createHelp(this.stage, this.#keys);
  }

  protected positionReplaced(): void {
    this.#forgetPosition();
  }

  protected openingMessage(): () => Message {
    return this.#caddie.arrive(null);
  }

  protected useOfKey(event: KeyboardEvent): KeyUse {
    if (this.#conceding) return event.key === 'Escape' ? () => this.#askToConcede(false) : undefined;
    return this.#caddie.hole ? this.#entry.useOfKey(event) : this.#review?.useOfKey(event);
  }

  protected override updated(): void {
    super.updated();
    this.#entry.resume();
    const played = this.#caddie.hole;
    if (played?.words.length) this.#resultView.prepare(played.hole);
  }

  protected renderGame(): TemplateResult {
    const { play, texts, message } = this;
    const [review, played, scene] = [this.#review, this.#caddie.hole, this.#scene];
    const phase = review ? 'reviewing' : play?.attempt.over ? 'over' : play && !played ? 'closed' : 'open';
    const warning = this.#entry.waiting ? texts.say('lookingUp') : this.#caddie.warning;
    const answer = (yes: boolean): unknown => (yes ? this.#advance({ kind: 'concede' }) : this.#askToConcede(false));
    this.#answerInView.follow(message.identity, warning, this.#conceding, this.#course.size);
    const view: PlayView = {
      phase,
      played,
      position: scene ? positionOn(scene.played) : undefined,
      drawing: this.#course.render(scene, texts),
      message: this.renderMessage(warning, phase === 'open' ? nothing : undefined),
      passing: !!(message.refusal || message.aside),
      notes: [renderTally(play, this.session?.rival ?? null, texts), this.renderWayOut()],
      entry: this.#entry,
      tools: {
        hint: () => this.#caddie.giveHint(),
        mulligan: (kept) => this.#mulligan(kept),
        concede: () => this.#askToConcede(true),
        assisted: this.assisted,
        stuck: this.#caddie.stuck,
      },
      answer: this.#conceding ? answer : null,
      sight: this.#room.height,
    };
    return html`${review?.renderBar() ?? renderBar(play, this.#sound.renderSwitch(texts), texts)}
    ${renderPlay(view, texts)} ${play && !played ? (review?.render() ?? this.#resultView.render(play)) : nothing}
    ${phase === 'closed' ? renderNextHole(() => this.#nextHole(), texts) : nothing}`;
  }

  get #language(): WordLanguage | undefined {
    return this.session?.game.lexicon.language;
  }

  get #scene(): Scene | null {
    const played = this.#caddie.hole;
    if (!played) return this.#review?.scene ?? (this.play && { played: currentHole(this.play.position), word: '' });
    const { word, refused } = this.#entry.preview;
    const explain = (landmark: Landmark): void =>
      this.tell(() => signMessage(landmark, positionOn(played), this.texts));
    return { played, word, refused, explain };
  }

  #forgetPosition(): void {
    this.#conceding = false;
    this.#closeReview();
    this.#entry.clear();
  }

  #textChanged(): void {
    const { refusal, aside } = this.message;
    const line = this.#caddie.beginWord() ?? ((refusal || aside) && this.#caddie.hintSoFar);
    if (line) this.tell(line);
    this.requestUpdate();
  }

  #playWord(word: string, before: Position, after: Position): void {
    if (!this.#advance({ kind: 'word', word })) return;
    soundOut(this.#sound, before, after);
    this.afterRender(() => fly(this.renderRoot, before, after));
    if (after.lie !== 'holed') this.tell(this.#caddie.follow(word, before, after));
  }

  #nextHole(): void {
    const round = this.#advance({ kind: 'next-hole' });
    if (round) this.tell(this.#caddie.arrive(round));
  }

  /** Takes an action that moves the round on, and announces the hole's end if it is that. */
  #advance(action: Action): Round | null {
    const { play, session } = this;
    const round = this.act(action);
    if (!round || !play) return null;
    this.#caddie.acted();
    this.#forgetPosition();
    if (isClosed(currentHole(round))) {
      this.tell(() => closingMessage(round, this.texts));
      emit(this, 'hole-over', { ...session?.info, ...holeResults(round, play.attempt).at(-1) });
    }
    return round;
  }

  #mulligan(kept: number): void {
    const played = this.#caddie.hole;
    if (played && this.#advance({ kind: 'mulligan', kept })) this.tell(() => mulliganMessage(played, kept, this.texts));
  }

  #askToConcede(asking: boolean): void {
    this.#conceding = asking;
    this.requestUpdate();
  }

  #openReview(round: Round): void {
    this.#review = new Review(this.stage, round, () => {
      this.#closeReview();
      this.tell(() => ({}));
    });
  }

  #closeReview(): void {
    this.#review?.close();
    this.#review = null;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'word-golf': WordGolf;
  }
}
