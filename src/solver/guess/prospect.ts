import type { Counter } from "../count/counter.ts";
import { partnersOf } from "../deduce.ts";
import { type Knowledge, UNKNOWN } from "../knowledge.ts";
import { lowestBit, sharedWith, sizeOf, WINDOW_CELLS } from "../masks.ts";

/**
 * A quick guess at what the number on a safe cell would teach. It treats cells as independent and looks at
 * one other number at a time, so it costs a small fraction of a count.
 */
export class Prospect {
  /** The chance that no unknown neighbour is a mine. */
  allSafe = 0;
  /** The best chance that another number then proves cells safe: beside this cell, or beside itself. */
  clearsOwn = 0;
  clearsTheirs = 0;
  /** Whether the number is known beforehand. Such a cell is *dead*. */
  dead = false;
  /** The mean and variance of the mines among the unknown neighbours. */
  mean = 0;
  variance = 0;
  interiorAround = 0;
  partners = 0;

  private readonly known: Knowledge;
  private readonly counter: Counter;

  constructor(known: Knowledge, counter: Counter) {
    this.known = known;
    this.counter = counter;
  }

  /** About the chance that the number proves another cell safe. */
  get progress(): number {
    return this.dead ? 0 : Math.min(1, Math.max(this.allSafe, this.clearsOwn) + this.clearsTheirs);
  }

  study(spot: number): void {
    const { known, counter } = this;
    const { steps } = known.lattice;
    let allSafe = 1;
    let mean = 0;
    let variance = 0;
    let interior = 0;
    for (let mask = known.unknownAround[spot]; mask !== 0; mask &= mask - 1) {
      const other = spot + steps[lowestBit(mask)];
      const risk = counter.riskAt(other);
      allSafe *= 1 - risk;
      mean += risk;
      variance += risk * (1 - risk);
      if (known.cluesAround[other] === 0) interior++;
    }
    this.allSafe = allSafe;
    this.mean = mean;
    this.variance = variance;
    this.interiorAround = interior;
    this.dead = variance === 0;
    this.clearsOwn = this.clearsTheirs = this.partners = 0;
    for (let partners = partnersOf(known, spot); partners !== 0; partners &= partners - 1) {
      this.compare(spot, lowestBit(partners));
    }
  }

  private compare(spot: number, place: number): void {
    const { unknownAround, need, state, lattice } = this.known;
    const partner = spot + lattice.windowSteps[place];
    const mask = unknownAround[spot];
    const own = mask & ~sharedWith(place, unknownAround[partner]);
    let theirs = unknownAround[partner] & ~sharedWith(WINDOW_CELLS - 1 - place, mask);
    for (let rest = state[spot] === UNKNOWN ? theirs : 0; rest !== 0; rest &= rest - 1) {
      if (partner + lattice.steps[lowestBit(rest)] === spot) theirs ^= rest & -rest;
    }
    this.partners++;
    if ((own | theirs) === 0) this.dead = true;
    if (own !== 0 && sizeOf(theirs) <= need[partner]) {
      const chance = this.chanceOfAll(spot, own, false) * this.chanceOfAll(partner, theirs, true);
      this.clearsOwn = Math.max(this.clearsOwn, chance);
    }
    if (theirs !== 0 && sizeOf(mask ^ own) >= need[partner]) {
      const chance = this.chanceOfAll(spot, own, true) * this.chanceOfAll(partner, theirs, false);
      this.clearsTheirs = Math.max(this.clearsTheirs, chance);
    }
  }

  private chanceOfAll(spot: number, mask: number, mined: boolean): number {
    const { steps } = this.known.lattice;
    let chance = 1;
    for (let rest = mask; rest !== 0; rest &= rest - 1) {
      const risk = this.counter.riskAt(spot + steps[lowestBit(rest)]);
      chance *= mined ? risk : 1 - risk;
    }
    return chance;
  }
}
