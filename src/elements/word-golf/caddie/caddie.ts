import { type PlayedHole, type Round, currentHole, isClosed, positionOn } from '../../../engine/word-golf/round.js';
import { type Position, splashed } from '../../../engine/word-golf/rules.js';
import { HINTED_WORD, type WordGolf } from '../../../play/word-golf/game.js';
import type { Guide } from '../../shell/guide.js';
import type { Message } from '../../shell/message.js';
import type { Stage } from '../../shell/stage.js';
import { Advice } from './advice.js';
import { type Situation, guidance, situationsAt } from './guidance.js';
import { hintMessage, strokeMessage, teeMessage } from './messages.js';

/** The lines that every reader gets once, however long they have played, and the preference that says they have had it. */
const HAZARDS: Partial<Record<Situation, string>> = {
  guideBunker: 'met-bunker',
  guideWater: 'met-water',
  guideDogleg: 'met-dogleg',
  guideBreak: 'met-break',
  guideBreakAhead: 'met-break',
  guideWind: 'met-wind',
};

/** Chooses what the player is told on a hole: guidance, hints and warnings. */
export class Caddie {
  readonly #advice: Advice;
  /** The hazards whose lines have been put up since the last action. */
  readonly #meeting = new Set<string>();
  /** The player has begun to type the next word. */
  #begun = false;

  constructor(
    readonly stage: Stage<WordGolf>,
    readonly guide: Guide,
  ) {
    this.#advice = new Advice(stage.element);
  }

  /** The hole on screen, while it can be played. */
  get hole(): PlayedHole | undefined {
    const play = this.stage.session?.play;
    const played = play && currentHole(play.position);
    return played && !isClosed(played) ? played : undefined;
  }

  /** No words can finish the hole. */
  get stuck(): boolean {
    return this.#advice.prospectsOn(this.hole) === 'dead-end';
  }

  get warning(): string | undefined {
    const { session, texts } = this.stage;
    const prospects = this.#advice.prospectsOn(this.hole);
    if (prospects === 'open') return undefined;
    const canTakeBack = session.programme.settings.assists && this.hole?.words.length;
    return texts.say(prospects === 'rare-words' ? 'onlyRareWords' : canTakeBack ? 'deadEndMulligan' : 'deadEnd');
  }

  /** What Hint has told of the next word, if anything. */
  readonly hintSoFar = (): Message => {
    const hinted = this.stage.session.play?.attempt.hinted;
    const word = this.hole && hinted ? this.#advice.hints.of(this.hole) : undefined;
    return word === undefined ? {} : hintMessage({ word, whole: hinted === HINTED_WORD }, this.stage.texts);
  };

  giveHint(): void {
    const { stage, hole } = this;
    if (!hole) return;
    this.#advice.hints.whenKnown(hole, (word) => {
      if (hole !== this.hole) return;
      // The first two letters of a tap-in are all of it.
      if (word) stage.act({ kind: 'hint', whole: !!stage.session.play?.attempt.hinted || word.length <= 2 });
      stage.tell(word ? this.hintSoFar : () => hintMessage({ word, whole: true }, stage.texts));
    });
  }

  /** The line for a hole that comes on screen. It is named if the player has walked to it within a `round`. */
  arrive(round: Round | null): () => Message {
    this.#startStroke();
    if (!this.hole || this.stage.session.play?.attempt.hinted) return this.hintSoFar;
    const position = positionOn(this.hole);
    const situations = this.#newSituations(position);
    return () => teeMessage(round, position, situations, this.stage.texts);
  }

  /** The line for a word that has left the hole open. */
  follow(word: string, before: Position, after: Position): () => Message {
    const inHazard = splashed(before, after) || after.lie === 'bunker';
    const situations = inHazard ? [] : this.#newSituations(after);
    return () => strokeMessage({ word, before, after, situations }, this.stage.texts);
  }

  /** The line for a word's first letter, if the word may meet a hazard that the last line had no room for. */
  beginWord(): (() => Message) | undefined {
    if (this.#begun || !this.hole || this.stage.session.play?.attempt.hinted) return undefined;
    this.#begun = true;
    const position = positionOn(this.hole);
    const situations = this.#newSituations(position, { hazardsOnly: true });
    return situations.length ? () => ({ text: guidance(situations, position, this.stage.texts.say) }) : undefined;
  }

  /** The player has acted, and so has seen the line that was showing. Until then it may have been off screen. */
  acted(): void {
    for (const hazard of this.#meeting) this.stage.session.preferences.set(hazard, true);
    this.#startStroke();
  }

  #startStroke(): void {
    this.#meeting.clear();
    this.#begun = false;
  }

  /** Of each topic, the most pressing line that the player has yet to see. */
  #newSituations(position: Position, { hazardsOnly = false } = {}): Situation[] {
    const isNew = (situation: Situation): boolean => {
      const hazard = HAZARDS[situation];
      if (!hazard) return !hazardsOnly && !!this.guide.explain(situation);
      return !this.#meeting.has(hazard) && !this.stage.session.preferences.isOn(hazard);
    };
    const fresh = situationsAt(position).flatMap((topic) => topic.find(isNew) ?? []);
    for (const hazard of fresh.flatMap((situation) => HAZARDS[situation] ?? [])) this.#meeting.add(hazard);
    return fresh;
  }
}
