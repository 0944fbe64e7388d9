import { MINE } from "../../core/tile.ts";
import type { Counter } from "../count/counter.ts";
import { type Knowledge, UNKNOWN, WALL } from "../knowledge.ts";
import { DIRECTIONS, lowestBit, sizeOf } from "../masks.ts";

/** Equal risks may differ by this much through rounding. */
export const ROUNDING = 1e-9;
/** Longer chains are very rare, and checking one costs the square of its length. */
const MAX_CHAIN = 16;

export function isEven(risk: number): boolean {
  return Math.abs(2 * risk - 1) < ROUNDING;
}

/**
 * A *50/50* is two ways to place some mines that no other cell can ever tell apart. One that is sure to come
 * is best taken at once, for what its number shows. One that may come makes its cells cheaper to guess now
 * than they look, since part of their risk would be run anyway.
 */
export class Fifties {
  private readonly known: Knowledge;
  private readonly counter: Counter;
  private readonly width: number;

  constructor(known: Knowledge, counter: Counter) {
    this.known = known;
    this.counter = counter;
    this.width = known.lattice.width;
  }

  /** Whether a cell is either safe or in a 50/50, so that digging it now costs nothing. */
  includes(spot: number): boolean {
    const { width } = this;
    const isSealed =
      this.sealChance(spot, 1, width) === 1 ||
      this.sealChance(spot, -1, width) === 1 ||
      this.sealChance(spot, width, 1) === 1 ||
      this.sealChance(spot, -width, 1) === 1;
    if (isSealed && this.holdsOneAtMost(spot)) return true;
    return isEven(this.counter.riskAt(spot)) && this.startsSealedChain(spot);
  }

  /** About the chance that the cell ends in a 50/50 with the one to its right or below it. */
  pairsAhead(spot: number): number {
    return this.pairChance(spot, 1, this.width) + this.pairChance(spot, this.width, 1);
  }

  /** About the chance that the cell ends in a 50/50 of two cells. */
  pairsAround(spot: number): number {
    return (
      this.pairsAhead(spot) + this.pairChance(spot, -1, this.width) + this.pairChance(spot, -this.width, 1)
    );
  }

  /** About the chance that the cell ends in a 2x2 block with mines on one diagonal or the other. */
  blocksAround(spot: number): number {
    const { width } = this;
    return this.block(spot) + this.block(spot - 1) + this.block(spot - width) + this.block(spot - width - 1);
  }

  /** As `blocksAround`, for the one block that has this top left cell. */
  block(first: number): number {
    const { width, counter } = this;
    const { state } = this.known;
    const below = first + width;
    if (state[first] !== UNKNOWN || state[first + 1] !== UNKNOWN) return 0;
    if (state[below] !== UNKNOWN || state[below + 1] !== UNKNOWN) return 0;
    const top = this.blindness(first - width - 1) * this.blindness(first - width + 2);
    if (top === 0) return 0;
    const corners = top * this.blindness(below + width - 1) * this.blindness(below + width + 2);
    const falling = Math.min(counter.riskAt(first), counter.riskAt(below + 1));
    const rising = Math.min(counter.riskAt(first + 1), counter.riskAt(below));
    return corners * 4 * falling * rising;
  }

  /** The chance that a spot never shows a number. */
  private blindness(spot: number): number {
    const state = this.known.state[spot];
    if (state === UNKNOWN) return this.counter.riskAt(spot);
    return state === MINE || state === WALL ? 1 : 0;
  }

  /** The chance that the six cells which touch only one of a pair are all blind. */
  private sealChance(spot: number, along: number, across: number): number {
    if (this.known.state[spot + along] !== UNKNOWN) return 0;
    const before = spot - along;
    const near = this.blindness(before - across) * this.blindness(before) * this.blindness(before + across);
    if (near === 0) return 0;
    const after = spot + 2 * along;
    return near * this.blindness(after - across) * this.blindness(after) * this.blindness(after + across);
  }

  private pairChance(spot: number, along: number, across: number): number {
    const seal = this.sealChance(spot, along, across);
    if (seal === 0) return 0;
    const risk = this.counter.riskAt(spot);
    return seal * 2 * risk * (this.holdsOneAtMost(spot) ? 1 : 1 - risk);
  }

  /** For a cell of a sealed pair, where every number that touches one cell touches both. */
  private holdsOneAtMost(spot: number): boolean {
    const { cluesAround, need, lattice, minesLeft } = this.known;
    for (let mask = cluesAround[spot]; mask !== 0; mask &= mask - 1) {
      if (need[spot + lattice.steps[lowestBit(mask)]] === 1) return true;
    }
    return minesLeft === 1;
  }

  /** Follows numbers that have one mine in two cells, and checks that swapping all their mines never shows. */
  private startsSealedChain(first: number): boolean {
    const { cluesAround, unknownAround, state, lattice } = this.known;
    const { steps } = lattice;
    const chain = [first];
    const signs = [1];
    for (let i = 0; i < chain.length && i < MAX_CHAIN; i++) {
      for (let mask = cluesAround[chain[i]]; mask !== 0; mask &= mask - 1) {
        const clue = chain[i] + steps[lowestBit(mask)];
        const pair = unknownAround[clue];
        if (sizeOf(pair) !== 2) continue;
        const other = 2 * clue + steps[lowestBit(pair)] + steps[lowestBit(pair & (pair - 1))] - chain[i];
        if (chain.includes(other)) continue;
        chain.push(other);
        signs.push(-signs[i]);
      }
    }
    if (signs.reduce((sum, sign) => sum + sign) !== 0) return false;
    for (const cell of chain) {
      for (let direction = 0; direction < DIRECTIONS; direction++) {
        const witness = cell + steps[direction];
        if (state[witness] === MINE || state[witness] === WALL || chain.includes(witness)) continue;
        let change = 0;
        for (let i = 0; i < chain.length; i++) if (steps.includes(chain[i] - witness)) change += signs[i];
        if (change !== 0) return false;
      }
    }
    return true;
  }
}
