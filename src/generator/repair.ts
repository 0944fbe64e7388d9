// Repair, for boards too dense or too large to sample. Where logic stops, covered cells beside the numbers are
// flipped between mine and safe, at random, until it can go on. Nothing is moved to the unexplored part, which
// would sweep the mines into a wall: flips just lean towards keeping the total, and each cell's surroundings,
// as a random board has them. What is still owed at the end is made good anywhere on the board, and play
// starts over. Only a pass that changes nothing counts as proof.

import { MAX_NEIGHBOURS } from "../core/geometry.ts";
import { UNKNOWN } from "../solver/knowledge.ts";
import { lowestBit } from "../solver/masks.ts";
import { connect, sealsOff } from "./connect.ts";
import { FREE, MINED } from "./layout.ts";
import type { Playthrough } from "./playthrough.ts";
import type { Request } from "./request.ts";
import { slabRatio } from "./slabs.ts";
import { WORK } from "./work.ts";

/** Enough for half a dozen passes over the largest board. */
const BUDGET = 250_000_000;
/** Work spent on sampling comes out of that, but never leaves less than this. */
const LEAST_BUDGET = 100_000_000;

// How strongly a flip is resisted for each mine that it strays from the total, and from the usual number.
const TOTAL_WEIGHT = 1.5;
const CROWDING_WEIGHT = 2;
/** Rim mines block no path, so they would gather there if all five neighbours of a rim cell counted. */
const RIM_ALLOWANCE = 3;
/** Any flip keeps this chance, since it may be the only way on. */
const LEAST_CHANCE = 0.1;
/** A board with more slabs than this is thrown back. The limit grows by as much again with each such share of work. */
const SLAB_LIMIT = 2;
const SLAB_PATIENCE = 40_000_000;

export class Repair {
  private readonly play: Playthrough;
  private readonly request: Request;
  private readonly startSpot: number;
  private readonly density: number;
  private readonly budget: number;
  /** The mines asked for, less those on the board. */
  private owed = 0;
  /** Every covered spot beside a number, up to `listedTo` on the trail, among some that are settled by now. */
  private frontier: number[] = [];
  private readonly listed: Uint8Array;
  private listedTo = 0;

  constructor(play: Playthrough, request: Request) {
    const { cols, rows, mines, start } = request;
    this.play = play;
    this.request = request;
    this.startSpot = play.layout.lattice.spotAt(start[0], start[1]);
    this.density = mines / (cols * rows);
    this.budget = Math.max(BUDGET - play.work, LEAST_BUDGET);
    this.listed = new Uint8Array(play.layout.spots.length);
  }

  /** Leaves a board in `play`, or returns false once the budget is spent. */
  run(): boolean {
    const { play, startSpot } = this;
    const { mines, zone, logic, random } = this.request;
    play.work = 0;
    play.layout.scatter(mines, zone, random);
    while (play.work < this.budget) {
      this.makeGood();
      this.owed = connect(play.layout, startSpot);
      play.work += WORK.attempt + WORK.connectedCell * play.layout.spots.length;
      if (!play.clears(mines - this.owed, startSpot, logic ?? "pairs")) this.flipUntilCleared();
      else if (this.owed > 0) continue;
      else if ((!logic || play.logic === logic) && this.looksRandom()) return true;
      else play.layout.scatter(mines, zone, random);
    }
    return false;
  }

  private looksRandom(): boolean {
    const { layout, work } = this.play;
    return slabRatio(layout, this.density) <= SLAB_LIMIT * (1 + work / SLAB_PATIENCE);
  }

  /** Adds or takes mines anywhere until the total is right. */
  private makeGood(): void {
    const { cols, rows, zone, random } = this.request;
    const { spots, lattice } = this.play.layout;
    while (this.owed !== 0) {
      const cell = random.below(cols * rows);
      const spot = lattice.spot(cell);
      if (spots[spot] !== (this.owed > 0 ? FREE : MINED) || zone.includes(cell)) continue;
      spots[spot] ^= MINED;
      this.owed -= Math.sign(this.owed);
    }
  }

  private flipUntilCleared(): void {
    const { play } = this;
    const { known, layout } = play;
    this.frontier = [];
    this.listed.fill(0);
    this.listedTo = 0;
    while (play.work < this.budget) {
      play.work += WORK.flip;
      const spot = this.drawFromFrontier();
      const change = layout.spots[spot] === FREE ? 1 : -1;
      if (!this.accepts(spot, change) || (change > 0 && sealsOff(play, spot))) continue;
      layout.spots[spot] ^= MINED;
      this.owed -= change;
      known.renumberAround(spot, change);
      if (this.carryOn()) return;
    }
  }

  /**
   * A step from one or two numbers stays valid whatever is flipped later. A deep one may not, and is costly to
   * look for, so that is done only in a new position, and only until the board has the one it was asked for.
   */
  private carryOn(): boolean {
    const { play } = this;
    const { logic } = this.request;
    const before = play.known.trailLength;
    if (play.carryOn(logic === "simple" ? logic : "pairs")) return true;
    return logic === "deep" && play.logic !== logic && play.known.trailLength > before && play.carryOn(logic);
  }

  private accepts(spot: number, change: number): boolean {
    const { layout } = this.play;
    const usual = this.density * (layout.isOnRim(spot) ? RIM_ALLOWANCE : MAX_NEIGHBOURS);
    const strain = change * (CROWDING_WEIGHT * (layout.numberAt(spot) - usual) - TOTAL_WEIGHT * this.owed);
    return strain <= 0 || this.request.random.chance(Math.max(LEAST_CHANCE, 1 / (1 + strain * strain)));
  }

  /** There is always one to draw, because no safe cell is ever sealed off. */
  private drawFromFrontier(): number {
    const { frontier, listed } = this;
    const { trail, trailLength, state, unknownAround, lattice } = this.play.known;
    for (; this.listedTo < trailLength; this.listedTo++) {
      const opened = ~trail[this.listedTo];
      for (let mask = opened < 0 ? 0 : unknownAround[opened]; mask !== 0; mask &= mask - 1) {
        const spot = opened + lattice.steps[lowestBit(mask)];
        if (!listed[spot]) frontier.push(spot);
        listed[spot] = 1;
      }
    }
    for (;;) {
      const index = this.request.random.below(frontier.length);
      if (state[frontier[index]] === UNKNOWN) return frontier[index];
      frontier[index] = frontier[frontier.length - 1];
      frontier.pop();
    }
  }
}
