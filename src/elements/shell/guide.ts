import type { Store } from '../../scorecard/store.js';
import type { GameName } from '../../scorecard/puzzle-name.js';

/** Picks the one line of guidance that a first-time player gets at each new situation. */
export class Guide<Situation extends string> {
  readonly #met = new Set<Situation>();
  #newcomer = false;

  /** To be called for each puzzle. A player is new until a game has been finished. */
  meet(store: Store, game: GameName): void {
    this.#newcomer = !store.hasFinished(game);
  }

  /** The first of these situations that has not been explained yet. */
  explain(...situations: (Situation | false | undefined)[]): Situation | undefined {
    const fresh = this.#newcomer && situations.find((situation) => situation && !this.#met.has(situation));
    if (fresh) this.#met.add(fresh);
    return fresh || undefined;
  }
}
