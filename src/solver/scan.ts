// Passes over a whole board, four spots at a time: each byte of a 32-bit word is a *lane*. These passes are
// most of the cost of solving a position from nothing.

import type { Position } from "../core/position.ts";
import { COVERED } from "../core/tile.ts";
import type { Knowledge } from "./knowledge.ts";
import { lowestBit } from "./masks.ts";

export const LANES = 4;
const LANE_BITS = 8;
const LANE = 0xff;
const ONES = 0x01010101;
const TOP_BIT = LANE_BITS - 1;
/** Adding this to a lane of at most 127 sets its top bit if it is at least 1. */
const TO_TOP = 0x7f7f7f7f;

/** 1 in each lane that is at least `least`. Lanes must be below 128. */
function atLeast(word: number, least: number): number {
  return ((word + TO_TOP - (least - 1) * ONES) >> TOP_BIT) & ONES;
}

/** 1 in each lane that is not zero. */
function nonzero(word: number): number {
  return ((((word & TO_TOP) + TO_TOP) | word) >> TOP_BIT) & ONES;
}

/** Turns lanes of 1 into lanes of all ones. */
function spread(ones: number): number {
  return Math.imul(ones, LANE);
}

function firstLane(ones: number): number {
  return (lowestBit(ones) / LANE_BITS) | 0;
}

function viewOf({ buffer }: Uint8Array | Int8Array): DataView {
  return new DataView(buffer);
}

export class Scanner {
  private readonly known: Knowledge;
  private readonly state: DataView;
  private readonly need: DataView;
  private readonly unknownAround: DataView;
  private readonly cluesAround: DataView;
  /** For each spot, the mask of its neighbours that are on the board. */
  private readonly onBoard: DataView;
  private readonly tiles: Uint8Array;
  private readonly tileWords: DataView;
  /** By spot: 1 where it is covered. */
  private readonly covered: DataView;

  /** The arrays must have room for a word at their last spot. */
  constructor(known: Knowledge, onBoard: Uint8Array) {
    const { cols, rows, length } = known.lattice;
    this.known = known;
    this.state = viewOf(known.state);
    this.need = viewOf(known.need);
    this.unknownAround = viewOf(known.unknownAround);
    this.cluesAround = viewOf(known.cluesAround);
    this.onBoard = viewOf(onBoard);
    this.tiles = new Uint8Array(cols * rows + LANES);
    this.tileWords = viewOf(this.tiles);
    this.covered = viewOf(new Uint8Array(length + LANES));
  }

  /** Writes the states and needs of a position onto a blank board, and returns its covered cells. */
  copyTiles({ cols, rows, tiles }: Position): number {
    const { state, need, covered, tileWords } = this;
    const { lattice } = this.known;
    this.tiles.set(tiles);
    let count = 0;
    for (let y = 0; y < rows; y++) {
      const first = lattice.spotAt(0, y);
      for (let x = 0; x < cols; x += LANES) {
        const inRow = cols - x < LANES ? ONES >>> ((LANES - cols + x) * LANE_BITS) : ONES;
        const word = tileWords.getInt32(y * cols + x, true);
        const ones = atLeast(word, COVERED) & inRow;
        const open = spread(ones ^ inRow);
        state.setInt32(first + x, (state.getInt32(first + x, true) & ~open) | (word & open), true);
        need.setInt32(first + x, word & open, true);
        covered.setInt32(first + x, ones, true);
        count += Math.imul(ones, ONES) >> ((LANES - 1) * LANE_BITS);
      }
    }
    return count;
  }

  /** After `copyTiles`, fills in the masks of neighbours, and queues each number that has something to say. */
  linkNeighbours(): void {
    const { known, covered, state, need } = this;
    const { width, length } = known.lattice;
    for (let spot = width + 1; spot < length - width - 1; spot += LANES) {
      const above = spot - width;
      const below = spot + width;
      const unknown =
        covered.getInt32(above - 1, true) |
        (covered.getInt32(above, true) << 1) |
        (covered.getInt32(above + 1, true) << 2) |
        (covered.getInt32(spot - 1, true) << 3) |
        (covered.getInt32(spot + 1, true) << 4) |
        (covered.getInt32(below - 1, true) << 5) |
        (covered.getInt32(below, true) << 6) |
        (covered.getInt32(below + 1, true) << 7);
      const opened = this.onBoard.getInt32(spot, true) ^ unknown;
      this.unknownAround.setInt32(spot, unknown, true);
      this.cluesAround.setInt32(spot, opened & spread(covered.getInt32(spot, true)), true);
      const clues =
        nonzero(unknown | need.getInt32(spot, true)) & ~atLeast(state.getInt32(spot, true), COVERED);
      for (let rest = clues; rest !== 0; rest &= rest - 1) known.untriedAlone.add(spot + firstLane(rest));
    }
  }

  /** The first unknown spot beside a number, from `spot` on; or 0. */
  nextOnFrontier(spot: number): number {
    const { state, cluesAround } = this;
    for (let at = spot, end = this.known.lattice.length; at < end; at += LANES) {
      const found =
        nonzero(cluesAround.getInt32(at, true)) & ~nonzero(state.getInt32(at, true) ^ (COVERED * ONES));
      if (found !== 0) return at + firstLane(found);
    }
    return 0;
  }
}
