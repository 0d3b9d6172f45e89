// The search behind the solver. It goes through the stock once, a card at a time, and keeps every layout of the
// columns at which a player could stand when that card is turned. From each it plays every run that the card starts.
//
// Two things prune it, and neither can lose the best score:
// - A card is played from a given layout only once, at the earliest turn that allows it. Playing it later would lead
//   to the same layout and the same waste with less stock, and a player with more can always turn down to that.
// - A layout is dropped once its shortfall (see shortfall.ts) shows that it cannot beat the best score so far.
//
// A narrow sweep keeps only the most promising layouts at each turn. It proves nothing, but it finds a good score
// cheaply, against which a full sweep then drops most layouts early.

import type { Search } from '../search.js';
import { COLUMNS, rankOf } from './cards.js';
import { Layouts, STRIDES } from './layouts.js';
import { type Move, type Table, topOf } from './rules.js';
import { EVEN, ODD } from './shortfall.js';

/** In `marks`, above the seven bits for the columns that were played. */
const KEPT = 1 << COLUMNS;
/** In choosing the most promising layouts, a card that is stuck weighs this much more than one that is merely left. */
const STUCK_WEIGHT = 4;
const STEPS_PER_SLICE = 10_000;

/** The waste's rank after some turns of the stock, with the tallies of that card and of those still to come. */
interface Turn {
  waste: number;
  odd: number;
  even: number;
}

function turnsOf(table: Table): Turn[] {
  const turns: Turn[] = [];
  let odd = 0;
  let even = 0;
  for (const waste of [topOf(table.waste), ...table.stock].map(rankOf).reverse()) {
    odd += ODD.inStock[waste];
    even += EVEN.inStock[waste];
    turns.unshift({ waste, odd, even });
  }
  return turns;
}

export class Sweep {
  /** The columns played for the best score so far. Null until the score to beat is beaten. */
  plays: Move[] | null = null;

  private readonly layouts: Layouts;
  private readonly turns: Turn[];
  /** For each layout, the columns played from it and whether it was kept. */
  private readonly marks: Uint8Array;
  /** The lines of play, as a tree. A node is two entries: a layout, and the node that it was reached from. */
  private tree = new Int32Array(1 << 14);
  private treeEnd = 0;
  /** The nodes at which the next card of the stock may be turned. */
  private kept: number[] = [];
  private steps = 0;

  /**
   * Looks for a score under `toBeat`, and stops at one of `enough` or less. An `eager` player never turns the stock
   * while a card fits.
   */
  constructor(
    table: Table,
    private toBeat: number,
    private readonly enough: number,
    private readonly eager: boolean,
  ) {
    this.layouts = new Layouts(table);
    this.turns = turnsOf(table);
    this.marks = new Uint8Array(this.layouts.start + 1);
  }

  /** Goes through the stock with about `width` layouts at most. Answers whether `plays` is now final. */
  *pass(width: number): Search<boolean> {
    let complete = true;
    this.treeEnd = 0;
    this.kept = [];
    this.marks.fill(0);
    this.keep(this.branch(this.layouts.start, 0));
    for (const turn of this.turns) {
      complete &&= this.kept.length <= width;
      const nodes = this.kept.length > width ? this.mostPromising(width, turn) : this.kept;
      this.kept = [];
      // An eager player cannot turn the stock at will, so what was played at an earlier turn settles nothing.
      if (this.eager) this.marks.fill(0);
      for (let done = 0; done < nodes.length;) {
        done = this.playSlice(nodes, done, turn);
        if (this.toBeat <= this.enough) return true;
        if (this.steps >= STEPS_PER_SLICE) {
          this.steps = 0;
          yield;
        }
      }
    }
    return complete;
  }

  private mostPromising(width: number, { odd, even }: Turn): number[] {
    const { layouts, tree, kept } = this;
    const costs = new Uint8Array(kept.length);
    const counts = new Int32Array(256);
    for (let i = 0; i < kept.length; i++) {
      const layout = tree[kept[i]];
      const stuck = layouts.stuck(layout, odd, even);
      costs[i] = stuck < this.toBeat ? layouts.cardsLeft(layout) + STUCK_WEIGHT * stuck : 255;
      counts[costs[i]]++;
    }
    let highest = 0;
    for (let taken = counts[0]; taken < width;) taken += counts[++highest];
    this.steps += kept.length;
    return kept.filter((_, i) => costs[i] <= highest);
  }

  /** Plays from one node after another until it is time to pause, and tells how far it came. */
  private playSlice(nodes: number[], from: number, { waste, odd, even }: Turn): number {
    let i = from;
    for (; i < nodes.length && this.steps < STEPS_PER_SLICE; i++, this.steps++) {
      const node = nodes[i];
      const layout = this.tree[node];
      if (this.layouts.stuck(layout, odd, even) >= this.toBeat) continue;
      const fitting = this.layouts.fitting(layout, waste);
      if (!this.eager) this.kept.push(node);
      else if (!fitting && !(this.marks[layout] & KEPT)) this.keep(node);
      const untried = fitting & ~this.marks[layout];
      if (untried) this.playRuns(node, layout, untried);
    }
    return i;
  }

  /** Plays from each of the columns, given as bits, and goes on with every run that follows. */
  private playRuns(node: number, layout: number, columns: number): void {
    const { layouts, marks } = this;
    marks[layout] |= columns;
    for (let rest = columns; rest; this.steps++) {
      const column = 31 - Math.clz32(rest);
      rest ^= 1 << column;
      const next = layout - STRIDES[column];
      const fitting = layouts.fitting(next, layouts.topRank(layout, column));
      const untried = fitting & ~marks[next];
      const isNewStop = !(marks[next] & KEPT) && !(this.eager && fitting);
      if (!untried && !isNewStop) continue;
      const nextNode = this.branch(next, node);
      if (isNewStop) this.keep(nextNode);
      if (untried) this.playRuns(nextNode, next, untried);
    }
  }

  private branch(layout: number, from: number): number {
    const node = this.treeEnd;
    if (node === this.tree.length) {
      const full = this.tree;
      this.tree = new Int32Array(4 * node);
      this.tree.set(full);
    }
    this.tree[node] = layout;
    this.tree[node + 1] = from;
    this.treeEnd += 2;
    return node;
  }

  private keep(node: number): void {
    const layout = this.tree[node];
    this.marks[layout] |= KEPT;
    this.kept.push(node);
    if (this.layouts.cardsLeft(layout) < this.toBeat) this.recordBest(node);
  }

  private recordBest(best: number): void {
    const { tree } = this;
    this.toBeat = this.layouts.cardsLeft(tree[best]);
    this.plays = [];
    for (let node = best; node > 0; node = tree[node + 1]) {
      this.plays.unshift(STRIDES.indexOf(tree[tree[node + 1]] - tree[node]) as Move);
    }
  }
}
