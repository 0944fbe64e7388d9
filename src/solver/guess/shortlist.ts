import type { Counter } from "../count/counter.ts";
import { type Knowledge, UNKNOWN, WALL } from "../knowledge.ts";
import { DIRECTIONS, lowestBit, sizeOf } from "../masks.ts";
import type { Fifties } from "./fifties.ts";
import { type Net, squeeze } from "./net.ts";
import type { Prospect } from "./prospect.ts";

export const GLANCE_INPUTS = 24;
/** A guess that is less safe than this share of the safest is hardly ever the best, unless a 50/50 looms. */
const LEAST_RELATIVE_SAFETY = 0.86;
/** Interior cells away from the frontier are all alike, but for how many neighbours they have. */
const FAR_CELLS_OF_A_KIND = 1;

/** The cells worth a guess, ranked at a glance: by a network that sees each cell's surroundings, without counting. */
export class Shortlist {
  /** Best first. A score is the log of the chance to win, plus a constant. */
  readonly spots: number[] = [];
  readonly scores: number[] = [];
  length = 0;
  safest = 0;
  leastRisk = 0;

  private readonly known: Knowledge;
  private readonly counter: Counter;
  private readonly prospect: Prospect;
  private readonly fifties: Fifties;
  private readonly net: Net;
  private readonly farCells = new Uint8Array(DIRECTIONS + 1);
  private capacity = 0;

  constructor(known: Knowledge, counter: Counter, prospect: Prospect, fifties: Fifties, net: Net) {
    this.known = known;
    this.counter = counter;
    this.prospect = prospect;
    this.fifties = fifties;
    this.net = net;
  }

  /** Keeps the best `capacity` cells, after a full count that left nothing certain. */
  draw(capacity: number): void {
    const { known, counter } = this;
    const { frontier, frontierCount, risk } = counter;
    this.capacity = capacity;
    this.length = 0;
    this.describeBoard();
    const leastSafety = (1 - this.leastRisk) * LEAST_RELATIVE_SAFETY;
    for (let i = 0; i < frontierCount; i++) {
      const spot = frontier[i];
      if (1 - risk[spot] >= leastSafety * (1 - this.fifties.pairsAround(spot))) this.consider(spot);
    }
    if (counter.interiorCount === 0 || 1 - counter.interiorRisk < leastSafety) return;
    const { state, cluesAround, unknownAround, lattice } = known;
    const { width } = lattice;
    this.farCells.fill(0);
    for (let spot = 0; spot < state.length; spot++) {
      if (state[spot] !== UNKNOWN || cluesAround[spot] !== 0) continue;
      const size = sizeOf(unknownAround[spot]);
      const isCorner = size <= 3;
      let clues = 0;
      for (let row = spot - width; row <= spot + width; row += width) {
        clues |= cluesAround[row - 1] | cluesAround[row] | cluesAround[row + 1];
      }
      if (isCorner || clues !== 0) this.consider(spot);
      else if (this.farCells[size] < FAR_CELLS_OF_A_KIND) {
        this.farCells[size]++;
        this.consider(spot);
      }
    }
  }

  /** Sets the inputs that all cells share. */
  describeBoard(): void {
    const { known, counter } = this;
    const { inputs } = this.net;
    const { cols, rows } = known.lattice;
    let least = counter.interiorCount > 0 ? counter.interiorRisk : 1;
    for (let i = 0; i < counter.frontierCount; i++)
      least = Math.min(least, counter.risk[counter.frontier[i]]);
    this.leastRisk = least;
    inputs[0] = 4 * least;
    inputs[1] = 4 * (counter.interiorCount > 0 ? counter.interiorRisk : known.minesLeft / known.unknownCount);
    inputs[2] = squeeze(counter.logLayouts, 10);
    inputs[3] = squeeze(counter.interiorCount, 60);
    inputs[4] = squeeze(cols * rows - known.unknownCount, 10);
    inputs[5] = squeeze(counter.frontierCount, 20);
  }

  /** Sets the inputs for one cell. */
  describe(spot: number): void {
    const { known, prospect, fifties } = this;
    const { inputs } = this.net;
    const { steps } = known.lattice;
    const risk = this.counter.riskAt(spot);
    let tight = 0;
    let smallest = DIRECTIONS;
    for (let mask = known.cluesAround[spot]; mask !== 0; mask &= mask - 1) {
      const clue = spot + steps[lowestBit(mask)];
      const room = sizeOf(known.unknownAround[clue]);
      if (room - known.need[clue] === 1) tight = 1;
      smallest = Math.min(smallest, room);
    }
    prospect.study(spot);
    inputs[6] = 10 * (risk - this.leastRisk);
    inputs[7] = known.cluesAround[spot] === 0 ? 1 : 0;
    inputs[8] = sizeOf(known.cluesAround[spot]) / 4;
    inputs[9] = tight;
    inputs[10] = smallest / DIRECTIONS;
    inputs[11] = prospect.allSafe;
    inputs[12] = prospect.clearsOwn;
    inputs[13] = prospect.clearsTheirs;
    inputs[14] = prospect.progress;
    inputs[15] = prospect.dead ? 1 : 0;
    inputs[16] = prospect.mean / 2;
    inputs[17] = prospect.variance;
    inputs[18] = prospect.interiorAround / 4;
    inputs[19] = squeeze(prospect.partners, 3);
    inputs[20] = sizeOf(known.unknownAround[spot]) / 4;
    inputs[21] = wallsAround(known, spot) / 2;
    inputs[22] = 4 * fifties.pairsAround(spot);
    inputs[23] = 4 * fifties.blocksAround(spot);
  }

  private consider(spot: number): void {
    const { spots, scores } = this;
    this.describe(spot);
    const score = Math.log(1 - this.counter.riskAt(spot)) + this.net.run();
    if (this.length === this.capacity && score <= scores[this.length - 1]) return;
    let at = this.length < this.capacity ? this.length++ : this.length - 1;
    for (; at > 0 && scores[at - 1] < score; at--) {
      spots[at] = spots[at - 1];
      scores[at] = scores[at - 1];
    }
    spots[at] = spot;
    scores[at] = score;
  }
}

/** How many of a cell's four sides are the edge of the board. */
export function wallsAround({ state, lattice }: Knowledge, spot: number): number {
  const { width } = lattice;
  return (
    +(state[spot - 1] === WALL) +
    +(state[spot + 1] === WALL) +
    +(state[spot - width] === WALL) +
    +(state[spot + width] === WALL)
  );
}
