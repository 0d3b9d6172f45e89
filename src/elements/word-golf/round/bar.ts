// The score so far: above the hole, and beside the words.
import { type TemplateResult, html, nothing } from 'lit';
import { type Round, currentHole, isClosed, strokesOn } from '../../../engine/word-golf/round.js';
import type { Texts } from '../../../locales/texts.js';
import type { Play } from '../../../play/play.js';
import type { Rival } from '../../../play/rival.js';
import { type WordGolf, scoresOf } from '../../../play/word-golf/game.js';
import { totalOf } from '../../../scorecard/hole-scores.js';
import { aidsTaken, shortScore } from '../../scorecard/score-names.js';

function standing({ position, practice }: Play<WordGolf>, texts: Texts): string {
  const closed = position.holes.filter(isClosed);
  const score = closed.reduce((sum, played) => sum + strokesOn(played) - played.hole.par, 0);
  if (practice) return texts.say('practiceRound');
  if (closed.length === 0) return '';
  return texts.say(score ? 'roundScore' : 'roundLevel', { score: shortScore(score, texts) });
}

export function renderBar(play: Play<WordGolf> | null, soundSwitch: unknown, texts: Texts): TemplateResult {
  if (!play) return html`<div class="bar" part="bar"></div>`;
  const { say } = texts;
  const { holes, course } = play.position;
  const played = currentHole(play.position);
  const round = standing(play, texts);
  return html`<div class="bar" part="bar" translate="no">
    <div class="running">
      <span
        ><b>${say('holeOf', { number: holes.length, holes: course.holes.length })}</b> ·
        ${say('parOf', { par: played.hole.par })}</span
      >
      <span><b part="strokes">${say('strokeCount', { count: strokesOn(played) })}</b>${round && ` · ${round}`}</span>
    </div>
    ${soundSwitch}
  </div>`;
}

/** A friend's score to beat, and the mulligans and hints taken. */
export function renderTally(play: Play<WordGolf> | null, rival: Rival<Round> | null, texts: Texts): unknown {
  if (!play) return nothing;
  const { position, attempt } = play;
  const { mulligans } = totalOf(scoresOf(position, attempt));
  const theirs = rival && { hole: strokesOn(rival.position.holes[position.holes.length - 1]), round: rival.score };
  const aids = aidsTaken({ mulligans, hints: attempt.hints }, texts).join(' · ');
  return html`<p class="tally ${theirs ? 'rivalled' : ''}" part="tally" ?hidden=${!theirs && !aids}>
    ${theirs ? html`<b>${texts.say('toBeat', theirs)}</b>` : nothing} <span>${aids}</span>
  </p>`;
}
