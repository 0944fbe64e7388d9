import type { Knowledge } from "../knowledge.ts";
import { lowestBit, oppositeBit, sizeOf } from "../masks.ts";
import type { Boxes } from "./boxes.ts";

/** A sweep's state holds at most this many half-met numbers. */
export const MAX_WIDTH = 20;
/** Starts to try for a part whose first order proved too wide. */
const CAREFUL_STARTS = 24;
/** How fast a waiting number gains on those with fewer boxes left. More keeps the front straighter. */
const PATIENCES = [0, 0.1, 0.3, 1];
/** A half-met number about doubles the states. */
const STATES_PER_CLUE = 2;

/**
 * Orders a part's boxes so that few numbers are half met at any time, since a sweep costs an exponential
 * of that width. It always finishes the number that has the fewest boxes left.
 */
export class Order {
  readonly leaders: number[] = [];

  private readonly known: Knowledge;
  private readonly boxes: Boxes;
  /** By number: the mask of its leaders that are not placed yet. */
  private readonly unplaced: Uint8Array;
  private readonly halfMet: number[] = [];
  private width = 0;
  private placed = 0;

  constructor(known: Knowledge, boxes: Boxes) {
    this.known = known;
    this.boxes = boxes;
    this.unplaced = new Uint8Array(known.lattice.length);
  }

  /** Starts from the far end of the part. Returns false if the order is too wide to sweep. */
  arrangeQuickly(): boolean {
    return this.arrange(this.boxes.clues[this.boxes.clueCount - 1], 0) < Number.POSITIVE_INFINITY;
  }

  /** Takes the best of many orders. Returns false if all are too wide to sweep. */
  arrangeCarefully(): boolean {
    const { clues, clueCount } = this.boxes;
    let best = { cost: Number.POSITIVE_INFINITY, start: clues[0], patience: 0 };
    for (let i = clueCount - 1; i >= 0; i -= Math.ceil(clueCount / CAREFUL_STARTS)) {
      for (const patience of PATIENCES) {
        const cost = this.arrange(clues[i], patience);
        if (cost < best.cost) best = { cost, start: clues[i], patience };
      }
    }
    return this.arrange(best.start, best.patience) < Number.POSITIVE_INFINITY;
  }

  /** Returns an estimate of the states that a sweep in this order would meet. */
  private arrange(start: number, patience: number): number {
    const { unplaced, halfMet } = this;
    const { clues, clueCount, leadersAround, boxCount } = this.boxes;
    const { steps } = this.known.lattice;
    for (let i = 0; i < clueCount; i++) unplaced[clues[i]] = leadersAround[clues[i]];
    this.width = 0;
    this.placed = 0;
    let cost = 0;
    for (let next = start; this.placed < boxCount; ) {
      while (unplaced[next] !== 0) this.place(next + steps[lowestBit(unplaced[next])]);
      if (this.width > MAX_WIDTH) return Number.POSITIVE_INFINITY;
      let kept = 0;
      let states = 1;
      let lowest = Number.POSITIVE_INFINITY;
      for (let i = 0; i < this.width; i++) {
        const clue = halfMet[i];
        if (unplaced[clue] === 0) continue;
        const rank = sizeOf(unplaced[clue]) + patience * kept;
        halfMet[kept++] = clue;
        states *= STATES_PER_CLUE;
        if (rank < lowest) {
          lowest = rank;
          next = clue;
        }
      }
      this.width = kept;
      cost += states;
    }
    return cost;
  }

  private place(leader: number): void {
    const { steps } = this.known.lattice;
    this.leaders[this.placed++] = leader;
    for (let mask = this.known.cluesAround[leader]; mask !== 0; mask &= mask - 1) {
      const direction = lowestBit(mask);
      const clue = leader + steps[direction];
      if (this.unplaced[clue] === this.boxes.leadersAround[clue]) this.halfMet[this.width++] = clue;
      this.unplaced[clue] &= ~oppositeBit(direction);
    }
  }
}
