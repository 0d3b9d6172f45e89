import { type TemplateResult, html, nothing } from 'lit';
import { type Routes, routesFor } from '../../../engine/word-golf/advice.js';
import type { Course, Hole } from '../../../engine/word-golf/hole.js';
import { type Round, currentHole, strokesOn } from '../../../engine/word-golf/round.js';
import type { Play } from '../../../play/play.js';
import { type WordGolf, scoresOf } from '../../../play/word-golf/game.js';
import { toPar, totalOf } from '../../../scorecard/hole-scores.js';
import { renderGolfCard } from '../../scorecard/golf-card.js';
import { longScore } from '../../scorecard/score-names.js';
import { nameOfScore } from './name-of-score.js';
import type { Extra, ResultFoot } from '../../shell/result/foot.js';
import type { Stage } from '../../shell/stage.js';
import { Study } from '../../ui/study.js';
import { aidsOf } from './result.js';
import { renderRoutes } from './routes.js';

/** What stands under a closed hole: its score and routes, or the result of the round. */
export class ResultView {
  readonly #routes: Study<Hole, Routes>;

  constructor(
    readonly stage: Stage<WordGolf>,
    readonly foot: ResultFoot<WordGolf>,
    readonly openReview: (round: Round) => void,
  ) {
    this.#routes = new Study(stage.element, (hole) => {
      const { course, lexicon } = stage.session.play?.position as Round;
      return routesFor(hole, course.wind, lexicon);
    });
  }

  render(play: Play<WordGolf>): TemplateResult {
    return play.attempt.over ? this.#renderResult(play) : this.#renderHole(play.position);
  }

  /** Finds the routes of the hole in play, so that they are there when it closes. */
  prepare(hole: Hole): void {
    this.#routesOn(hole);
  }

  #routesOn(hole: Hole): Routes | undefined {
    return this.stage.session.answersShow ? this.#routes.of(hole) : undefined;
  }

  #renderRoutes({ holes }: Round, index: number): TemplateResult {
    const { session, texts } = this.stage;
    const played = holes[index];
    return renderRoutes(played, this.#routesOn(played.hole), session.rival?.position.holes[index], texts);
  }

  #renderHole(round: Round): TemplateResult {
    const { texts } = this.stage;
    const played = currentHole(round);
    return html`<div class="result scroll" part="hole-result" role="group" aria-labelledby="score" tabindex="0">
      <div class="headline">
        <h2 id="score" translate="no">${nameOfScore(played, texts)}</h2>
        <p class="small" translate="no">
          ${texts.say('strokesOnPar', { count: strokesOn(played), par: played.hole.par })}
        </p>
      </div>
      ${this.#renderRoutes(round, round.holes.length - 1)} ${this.foot.renderContestNote()}
    </div>`;
  }

  #renderTarget(course: Course, strokes: number): unknown {
    const record = this.foot.results.targets.of(course);
    if (record === null) return nothing;
    const sentences = ['recordBeaten', 'recordEqualled', 'courseRecord'] as const;
    const text = record ? this.stage.texts.say(sentences[Math.sign(strokes - record) + 1], { record }) : '';
    return html`<p class="verdict ${strokes <= (record ?? 0) ? 'cheer' : ''}" .textContent=${text}></p>`;
  }

  #renderResult(play: Play<WordGolf>): TemplateResult {
    const { texts, session } = this.stage;
    const { say } = texts;
    const { position: round, attempt, puzzle } = play;
    const { rival } = session;
    const holes = scoresOf(round, attempt);
    const total = totalOf(holes);
    const friend = rival && { heading: say('cardFriend'), strokes: rival.position.holes.map(strokesOn) };
    const strokes = say('strokeCount', { count: total.strokes });
    const extras: Extra[] = [];
    if (session.answersShow) extras.push([say('review'), () => this.openReview(round)]);
    if (session.programme.settings.assists) extras.push([say('playAgain'), () => this.stage.playAgain(true)]);
    const study = round.holes.map((played, index) => {
      if (!played.words.length && !session.answersShow && !rival) return nothing;
      const heading = say('holeScore', { number: index + 1, score: nameOfScore(played, texts) });
      return html`<h3 translate="no">${heading}</h3>
        ${this.#renderRoutes(round, index)}`;
    });
    // The hole just played comes first, since the player has not seen its routes yet.
    return html`<div
      class="result scroll"
      part="result"
      role="group"
      aria-label=${say('result')}
      tabindex="-1"
      data-lead
    >
      <div class="halves">
        <div class="result">
          <h2 translate="no">${longScore(toPar(total), texts)}</h2>
          <p class="small" .textContent=${`${strokes} · ${aidsOf(play, texts)}`}></p>
          ${this.#renderTarget(puzzle, total.strokes)} ${this.foot.render(play, extras)}
        </div>
        <div class="study">${renderGolfCard(holes, texts, friend)} ${study.reverse()}</div>
      </div>
    </div>`;
  }
}
