import type { Knowledge } from "../knowledge.ts";
import { inWindow, lowestBit, oppositeBit } from "../masks.ts";

/**
 * Finds one *part* of the frontier at a time: numbers linked by the unknown cells that they share. Cells
 * that touch the same numbers are interchangeable, and form a *box*, named by its first cell, the leader.
 */
export class Boxes {
  /** The latest part's numbers, nearest to the seed first. */
  readonly clues: number[] = [];
  clueCount = 0;
  /** The latest part's unknown cells. */
  readonly cells: number[] = [];
  cellCount = 0;
  boxCount = 0;
  /** By spot: a cell's leader, a leader's box size, and a number's mask of the leaders beside it. */
  readonly leaderOf: Int32Array;
  readonly boxSize: Uint8Array;
  readonly leadersAround: Uint8Array;

  private readonly known: Knowledge;
  private readonly seenIn: Float64Array;
  private round = 0;
  private readonly signatures: number[] = [];
  private readonly leaders: number[] = [];

  constructor(known: Knowledge) {
    const { length } = known.lattice;
    this.known = known;
    this.leaderOf = new Int32Array(length);
    this.boxSize = new Uint8Array(length);
    this.leadersAround = new Uint8Array(length);
    this.seenIn = new Float64Array(length);
  }

  /** Forgets which parts were gathered. */
  beginRound(): void {
    this.round++;
  }

  /** Whether the spot is in a part gathered this round. */
  has(spot: number): boolean {
    return this.seenIn[spot] === this.round;
  }

  gather(seed: number): void {
    this.clueCount = 0;
    this.cellCount = 0;
    this.boxCount = 0;
    this.addClue(seed);
    for (let i = 0; i < this.clueCount; i++) this.addCellsAround(this.clues[i]);
  }

  private addClue(clue: number): void {
    this.seenIn[clue] = this.round;
    this.leadersAround[clue] = 0;
    this.clues[this.clueCount++] = clue;
  }

  /** A whole box is met at its first number, so only that number's new cells need comparing. */
  private addCellsAround(clue: number): void {
    const { signatures, leaders, known } = this;
    const { steps } = known.lattice;
    let found = 0;
    for (let mask = known.unknownAround[clue]; mask !== 0; mask &= mask - 1) {
      const direction = lowestBit(mask);
      const cell = clue + steps[direction];
      if (this.has(cell)) continue;
      this.seenIn[cell] = this.round;
      this.cells[this.cellCount++] = cell;
      const signature = inWindow(direction, known.cluesAround[cell]);
      let box = 0;
      while (box < found && signatures[box] !== signature) box++;
      if (box === found) {
        signatures[found] = signature;
        leaders[found++] = cell;
        this.addBox(cell);
      }
      this.leaderOf[cell] = leaders[box];
      this.boxSize[leaders[box]]++;
    }
  }

  private addBox(leader: number): void {
    const { steps } = this.known.lattice;
    this.boxCount++;
    this.boxSize[leader] = 0;
    for (let mask = this.known.cluesAround[leader]; mask !== 0; mask &= mask - 1) {
      const direction = lowestBit(mask);
      const clue = leader + steps[direction];
      if (!this.has(clue)) this.addClue(clue);
      this.leadersAround[clue] |= oppositeBit(direction);
    }
  }
}
