import type { Counter } from "../count/counter.ts";
import { type Knowledge, UNKNOWN, WALL } from "../knowledge.ts";
import { DIRECTIONS, lowestBit, sizeOf } from "../masks.ts";
import type { Fifties } from "./fifties.ts";
import { type Net, squeeze } from "./net.ts";
import type { Prospect } from "./prospect.ts";

const BOARD_INPUTS = 6;
export const CELL_INPUTS = 18;
export const GLANCE_INPUTS = BOARD_INPUTS + CELL_INPUTS;
/** A guess that is less safe than this share of the safest is hardly ever the best, unless a 50/50 looms. */
const LEAST_RELATIVE_SAFETY = 0.86;
const CORNER_NEIGHBOURS = 3;

export interface Ranked {
  readonly spot: number;
  /** The log of the chance to win, plus a constant. */
  readonly score: number;
}

/** The cells worth a guess, ranked at a glance: by a network that sees each cell's surroundings, without counting. */
export class Shortlist {
  private readonly known: Knowledge;
  private readonly counter: Counter;
  private readonly prospect: Prospect;
  private readonly fifties: Fifties;
  private readonly net: Net;
  private ranking: Ranked[] = [];
  private capacity = 0;
  private leastRisk = 0;

  constructor(known: Knowledge, counter: Counter, prospect: Prospect, fifties: Fifties, net: Net) {
    this.known = known;
    this.counter = counter;
    this.prospect = prospect;
    this.fifties = fifties;
    this.net = net;
  }

  /** The best `capacity` cells, best first. The counter must be up to date, and all that is certain settled. */
  draw(capacity: number, relativeSafety: number = LEAST_RELATIVE_SAFETY): Ranked[] {
    const { known, counter } = this;
    const { frontier, frontierCount, risk } = counter;
    this.capacity = capacity;
    this.ranking = [];
    this.describeBoard();
    const leastSafety = (1 - this.leastRisk) * relativeSafety;
    for (let i = 0; i < frontierCount; i++) {
      const spot = frontier[i];
      if (known.state[spot] !== UNKNOWN) continue;
      if (1 - risk[spot] >= leastSafety * (1 - this.fifties.pairsAround(spot))) this.consider(spot);
    }
    if (counter.interiorCount > 0 && 1 - counter.interiorRisk >= leastSafety) this.considerInterior();
    return this.ranking;
  }

  private considerInterior(): void {
    const { state, cluesAround, unknownAround, lattice } = this.known;
    const { width } = lattice;
    // Cells far from the frontier differ only in their number of neighbours, so one of each kind will do.
    let farKinds = 0;
    for (let spot = 0; spot < state.length; spot++) {
      if (state[spot] !== UNKNOWN || cluesAround[spot] !== 0) continue;
      const size = sizeOf(unknownAround[spot]);
      const isCorner = size <= CORNER_NEIGHBOURS;
      let clues = 0;
      for (let row = spot - width; row <= spot + width; row += width) {
        clues |= cluesAround[row - 1] | cluesAround[row] | cluesAround[row + 1];
      }
      const kind = isCorner || clues !== 0 ? 0 : 1 << size;
      if ((farKinds & kind) === 0) this.consider(spot);
      farKinds |= kind;
    }
  }

  /** Sets the inputs that all cells share. */
  describeBoard(): void {
    const { known, counter, net } = this;
    const { cols, rows } = known.lattice;
    let least = counter.interiorCount > 0 ? counter.interiorRisk : 1;
    for (let i = 0; i < counter.frontierCount; i++) {
      const risk = counter.risk[counter.frontier[i]];
      if (risk > 0 && risk < least) least = risk;
    }
    this.leastRisk = least;
    net.seek(0);
    net.put(4 * least);
    net.put(4 * (counter.interiorCount > 0 ? counter.interiorRisk : known.minesLeft / known.unknownCount));
    net.put(squeeze(counter.logLayouts, 10));
    net.put(squeeze(counter.interiorCount, 60));
    net.put(squeeze(cols * rows - known.unknownCount, 10));
    net.put(squeeze(counter.frontierCount, 20));
  }

  /** What the network sees of one cell. `describeBoard` or `draw` must come first. */
  inputsOf(spot: number): Float64Array {
    this.describe(spot);
    return this.net.values.slice(BOARD_INPUTS, GLANCE_INPUTS);
  }

  private describe(spot: number): void {
    const { known, prospect, fifties, net } = this;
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
    net.seek(BOARD_INPUTS);
    net.put(10 * (risk - this.leastRisk));
    net.put(known.cluesAround[spot] === 0 ? 1 : 0);
    net.put(sizeOf(known.cluesAround[spot]) / 4);
    net.put(tight);
    net.put(smallest / DIRECTIONS);
    net.put(prospect.allSafe);
    net.put(prospect.clearsOwn);
    net.put(prospect.clearsTheirs);
    net.put(prospect.progress);
    net.put(prospect.dead ? 1 : 0);
    net.put(prospect.mean / 2);
    net.put(prospect.variance);
    net.put(prospect.interiorAround / 4);
    net.put(squeeze(prospect.partners, 3));
    net.put(sizeOf(known.unknownAround[spot]) / 4);
    net.put(wallsAround(known, spot) / 2);
    net.put(4 * fifties.pairsAround(spot));
    net.put(4 * fifties.blocksAround(spot));
  }

  private consider(spot: number): void {
    const { ranking } = this;
    this.describe(spot);
    const score = Math.log(1 - this.counter.riskAt(spot)) + this.net.run();
    if (ranking.length === this.capacity && score <= ranking[ranking.length - 1].score) return;
    let at = Math.min(ranking.length, this.capacity - 1);
    for (; at > 0 && ranking[at - 1].score < score; at--) ranking[at] = ranking[at - 1];
    ranking[at] = { spot, score };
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
