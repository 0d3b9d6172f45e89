import type { ReactiveControllerHost } from 'lit';
import { type Prospects, hintFor, isOpen, prospects } from '../../../engine/word-golf/advice.js';
import { type PlayedHole, positionOn } from '../../../engine/word-golf/round.js';
import { Study } from '../../ui/study.js';

/** Works out, beside the play, whether the hole can still be finished, and finds a word for Hint. */
export class Advice {
  /** Null where no everyday word can finish the hole. */
  readonly hints: Study<PlayedHole, string | null>;

  readonly #inEverydayWords: Study<PlayedHole, boolean>;
  readonly #inAnyWords: Study<PlayedHole, Prospects>;

  constructor(host: ReactiveControllerHost) {
    this.hints = new Study(host, (played) => hintFor(positionOn(played), played.words));
    this.#inEverydayWords = new Study(host, (played) => isOpen(positionOn(played)));
    this.#inAnyWords = new Study(host, (played) => prospects(positionOn(played)));
  }

  /** A hole is taken to be open until it is known not to be. */
  prospectsOn(played: PlayedHole | undefined): Prospects {
    const stuck = played && this.#inEverydayWords.of(played) === false;
    return (stuck && positionOn(played).lexicon.hasRareWords && this.#inAnyWords.of(played)) || 'open';
  }
}
