// Every published deal depends on each choice made here.

import { COLUMNS, COLUMN_CARDS, COLUMN_HEIGHT, KING } from './cards.js';

/** Plays a random card among those that fit, and turns the stock only when none does. */
export class CasualPlayer {
  /** Where each column's uncovered card stands in `ranks`. */
  private readonly tops = new Uint8Array(COLUMNS);
  /** At rank + 1, a bit for each column that shows the rank. */
  private readonly showing = new Uint8Array(KING + 2);

  /** `ranks` are those of the 52 cards in the order of dealing. They may change between games. */
  constructor(private readonly ranks: Uint8Array) {}

  /** The cards left after one game, whose choices all follow from `luck`. */
  play(luck: number): number {
    const { ranks, tops, showing } = this;
    showing.fill(0);
    for (let column = 0; column < COLUMNS; column++) {
      tops[column] = (column + 1) * COLUMN_HEIGHT - 1;
      showing[ranks[tops[column]] + 1] |= 1 << column;
    }
    let state = Math.imul(luck, 0x9e3779b9);
    let cardsLeft = COLUMN_CARDS;
    for (let turned = COLUMN_CARDS; turned < ranks.length; turned++) {
      for (let waste = ranks[turned]; waste !== KING; cardsLeft--) {
        let fitting = showing[waste] | showing[waste + 2];
        if (!fitting) break;
        if (fitting & (fitting - 1)) {
          let count = 0;
          for (let rest = fitting; rest; rest &= rest - 1) count++;
          // A linear congruential generator is quick, and good enough in its high bits.
          state = (Math.imul(state, 1664525) + 1013904223) | 0;
          for (let skip = ((state >>> 16) * count) >> 16; skip > 0; skip--) fitting &= fitting - 1;
        }
        const chosen = fitting & -fitting;
        const column = 31 - Math.clz32(chosen);
        waste = ranks[tops[column]];
        showing[waste + 1] ^= chosen;
        if (tops[column] > column * COLUMN_HEIGHT) showing[ranks[--tops[column]] + 1] |= chosen;
      }
    }
    return cardsLeft;
  }
}
