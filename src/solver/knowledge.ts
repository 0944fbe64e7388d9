import type { Size } from "../core/geometry.ts";
import type { Position } from "../core/position.ts";
import { COVERED, isOpen, MINE } from "../core/tile.ts";
import { Lattice } from "./lattice.ts";
import { DIRECTIONS, lowestBit, oppositeBit } from "./masks.ts";
import { LANES, Scanner } from "./scan.ts";
import { Worklist } from "./worklist.ts";

// A spot's state is an open cell's number, `MINE`, or one of these.
export const UNKNOWN = COVERED;
/** Proved safe, with its number not seen. */
export const SAFE = 15;
export const WALL = 16;

/**
 * What is known of a board: the numbers seen and the cells settled as safe or mines. Each change costs
 * its eight neighbours and can be undone, so games, searches and look-ahead all work on one instance.
 * It only keeps the books: `deduce.ts` draws the conclusions.
 */
export class Knowledge {
  readonly lattice: Lattice;
  readonly state: Uint8Array;
  /** For each spot, the mask of its unknown neighbours. */
  readonly unknownAround: Uint8Array;
  /** For each unknown spot, the mask of the numbers beside it. */
  readonly cluesAround: Uint8Array;
  /** A spot's number, or 0 before that is seen, less the known mines around it. */
  readonly need: Int8Array;
  /** Every change in order: `spot` where it was settled, `~spot` where its number was seen. */
  readonly trail: Int32Array;
  trailLength = 0;
  unknownCount = 0;
  minesLeft = 0;

  /** Numbers that changed since they were last tried alone, in pairs, and with all of their part. */
  readonly untriedAlone: Worklist;
  readonly untriedInPairs: Worklist;
  readonly untriedInParts: Worklist;

  readonly scanner: Scanner;
  private readonly blankState: Uint8Array;
  private readonly blankAround: Uint8Array;

  constructor(size: Size) {
    const lattice = new Lattice(size);
    const { steps, cols, rows } = lattice;
    const length = lattice.length + LANES;
    this.lattice = lattice;
    this.state = new Uint8Array(length);
    this.unknownAround = new Uint8Array(length);
    this.cluesAround = new Uint8Array(length);
    this.need = new Int8Array(length);
    this.trail = new Int32Array(2 * cols * rows);
    this.untriedAlone = new Worklist(length);
    this.untriedInPairs = new Worklist(length);
    this.untriedInParts = new Worklist(length);
    this.blankState = new Uint8Array(length).fill(WALL);
    this.blankAround = new Uint8Array(length);
    for (let y = 0; y < rows; y++) {
      for (let spot = lattice.spotAt(0, y), end = spot + cols; spot < end; spot++) {
        this.blankState[spot] = UNKNOWN;
        for (let d = 0; d < DIRECTIONS; d++) this.blankAround[spot + steps[d]] |= oppositeBit(d);
      }
    }
    this.scanner = new Scanner(this, this.blankAround);
  }

  /** Forgets everything: a covered board with this many mines. */
  reset(mines: number): void {
    this.state.set(this.blankState);
    this.unknownAround.set(this.blankAround);
    this.cluesAround.fill(0);
    this.need.fill(0);
    this.untriedAlone.clear();
    this.untriedInPairs.clear();
    this.untriedInParts.clear();
    this.trailLength = 0;
    this.unknownCount = this.lattice.cols * this.lattice.rows;
    this.minesLeft = mines;
  }

  /** Starts again from the numbers of a position, with an empty trail. Flags are opinions, so they count as covered. */
  load(position: Position): void {
    this.reset(position.mines);
    this.unknownCount = this.scanner.copyTiles(position);
    this.scanner.linkNeighbours();
  }

  /** Whether the spot is a number with unknown cells beside it. */
  isClue(spot: number): boolean {
    return isOpen(this.state[spot]) && this.unknownAround[spot] !== 0;
  }

  /** Whether the spot is unknown and beside no number. */
  isInterior(spot: number): boolean {
    return this.state[spot] === UNKNOWN && this.cluesAround[spot] === 0;
  }

  /** Notes the number of a spot that is unknown or settled as safe. */
  reveal(spot: number, number: number): void {
    if (this.state[spot] === UNKNOWN) this.settleSafe(spot);
    this.state[spot] = number;
    this.trail[this.trailLength++] = ~spot;
    this.need[spot] += number;
    if (this.unknownAround[spot] === 0 && this.need[spot] === 0) return;
    this.toggleClue(spot);
    this.untriedAlone.add(spot);
  }

  settleSafe(spot: number): void {
    this.state[spot] = SAFE;
    this.settle(spot);
  }

  settleMine(spot: number): void {
    this.state[spot] = MINE;
    this.addMine(spot, 1);
    this.settle(spot);
  }

  /** Corrects the numbers beside an unknown spot, and the total, after a mine was put there (1) or taken (-1). */
  renumberAround(spot: number, change: number): void {
    const { steps } = this.lattice;
    this.minesLeft += change;
    for (let mask = this.cluesAround[spot]; mask !== 0; mask &= mask - 1) {
      const clue = spot + steps[lowestBit(mask)];
      this.state[clue] += change;
      this.need[clue] += change;
      this.untriedAlone.add(clue);
    }
  }

  /** Takes back every change since the trail had this length. */
  undoTo(trailLength: number): void {
    const { state, trail } = this;
    this.untriedAlone.clear();
    while (this.trailLength > trailLength) {
      const entry = trail[--this.trailLength];
      if (entry < 0) {
        this.need[~entry] -= state[~entry];
        state[~entry] = SAFE;
        this.toggleClue(~entry);
      } else {
        if (state[entry] === MINE) this.addMine(entry, -1);
        state[entry] = UNKNOWN;
        this.unknownCount++;
        this.toggleUnknown(entry);
      }
    }
  }

  private settle(spot: number): void {
    const { steps } = this.lattice;
    this.trail[this.trailLength++] = spot;
    this.unknownCount--;
    this.toggleUnknown(spot);
    for (let mask = this.cluesAround[spot]; mask !== 0; mask &= mask - 1) {
      this.untriedAlone.add(spot + steps[lowestBit(mask)]);
    }
  }

  private toggleClue(spot: number): void {
    const { steps } = this.lattice;
    for (let mask = this.unknownAround[spot]; mask !== 0; mask &= mask - 1) {
      const direction = lowestBit(mask);
      this.cluesAround[spot + steps[direction]] ^= oppositeBit(direction);
    }
  }

  /** Written out, because this is the hottest code in generating and playing. */
  private toggleUnknown(spot: number): void {
    const around = this.unknownAround;
    const above = spot - this.lattice.width;
    const below = spot + this.lattice.width;
    around[above - 1] ^= 0b10000000;
    around[above] ^= 0b01000000;
    around[above + 1] ^= 0b00100000;
    around[spot - 1] ^= 0b00010000;
    around[spot + 1] ^= 0b00001000;
    around[below - 1] ^= 0b00000100;
    around[below] ^= 0b00000010;
    around[below + 1] ^= 0b00000001;
  }

  private addMine(spot: number, count: number): void {
    const { need } = this;
    const above = spot - this.lattice.width;
    const below = spot + this.lattice.width;
    this.minesLeft -= count;
    need[above - 1] -= count;
    need[above] -= count;
    need[above + 1] -= count;
    need[spot - 1] -= count;
    need[spot + 1] -= count;
    need[below - 1] -= count;
    need[below] -= count;
    need[below + 1] -= count;
  }
}
