import type { Counter } from "../count/counter.ts";
import { chanceFromLogOdds } from "../count/odds.ts";
import { type Knowledge, SAFE, UNKNOWN } from "../knowledge.ts";
import { lowestBit, sizeOf } from "../masks.ts";
import { type Fifties, isEven, ROUNDING } from "./fifties.ts";
import { type Net, squeeze } from "./net.ts";
import type { Prospect } from "./prospect.ts";
import { wallsAround } from "./shortlist.ts";

export const OUTLOOK_INPUTS = 44;
/** With this many safe cells to dig, more make no difference. */
const MAX_STUDIED = 8;

/** Estimates the chance to win a counted position, by a network that sees a summary of it. */
export class Outlook {
  private readonly known: Knowledge;
  private readonly counter: Counter;
  private readonly prospect: Prospect;
  private readonly fifties: Fifties;
  private readonly net: Net;
  private readonly corners: readonly number[];
  private readonly safe: number[] = [];
  private safeCount = 0;

  constructor(known: Knowledge, counter: Counter, prospect: Prospect, fifties: Fifties, net: Net) {
    const { lattice } = known;
    this.known = known;
    this.counter = counter;
    this.prospect = prospect;
    this.fifties = fifties;
    this.net = net;
    this.corners = [0, lattice.rows - 1].flatMap((y) =>
      [0, lattice.cols - 1].map((x) => lattice.spotAt(x, y)),
    );
  }

  /** The inputs about a guess itself, taken before it is tried. */
  describeGuess(spot: number): number[] {
    const { known, fifties } = this;
    const isInterior = known.cluesAround[spot] === 0 ? 1 : 0;
    return [
      4 * fifties.pairsAround(spot),
      4 * fifties.blocksAround(spot),
      wallsAround(known, spot) / 2,
      isInterior,
    ];
  }

  /** The chance to win after a guess and a count. Cells settled as safe lie on the trail from `mark` on. */
  winChance(guess: readonly number[], mark: number): number {
    const { known } = this;
    if (this.counter.logLayouts < ROUNDING) return 1;
    for (let i = 0; i < guess.length; i++) this.net.inputs[i] = guess[i];
    this.safeCount = 0;
    for (let i = mark; i < known.trailLength; i++) {
      const spot = known.trail[i];
      if (spot > 0 && known.state[spot] === SAFE) this.safe[this.safeCount++] = spot;
    }
    this.describeBoard();
    this.describeFrontier();
    this.describeSafeCells();
    return chanceFromLogOdds(this.net.run());
  }

  private describeBoard(): void {
    const { known } = this;
    const { inputs } = this.net;
    const { interiorCount, logLayouts } = this.counter;
    const density = known.minesLeft / known.unknownCount;
    const interiorRisk = interiorCount > 0 ? this.counter.interiorRisk : density;
    let corners = 0;
    let freshCorners = 0;
    for (const corner of this.corners) {
      if (known.state[corner] !== UNKNOWN) continue;
      corners++;
      if (known.cluesAround[corner] !== 0) continue;
      this.prospect.study(corner);
      if (this.prospect.partners === 0) freshCorners++;
    }
    inputs[4] = squeeze(interiorCount, 150);
    inputs[5] = squeeze(interiorCount, 20);
    inputs[6] = squeeze(interiorCount, 2);
    inputs[7] = 4 * interiorRisk;
    inputs[8] = 2 * density;
    inputs[9] = squeeze(logLayouts, 60);
    inputs[10] = squeeze(logLayouts, 6);
    inputs[11] = squeeze(interiorCount * interiorRisk ** 4, 0.5);
    inputs[12] = corners / 4;
    inputs[13] = freshCorners / 4;
    inputs[14] = squeeze(known.lattice.cols * known.lattice.rows - known.unknownCount, 10);
    inputs[15] = squeeze(known.minesLeft, 6);
  }

  private describeFrontier(): void {
    const { counter, fifties } = this;
    const { inputs } = this.net;
    const { cells, risk, interiorRisk } = counter;
    let best = 0;
    let least = 1;
    let second = 1;
    let uncertain = 0;
    let variance = 0;
    let hidden = 0;
    let halves = 0;
    let bargains = 0;
    let pairs = 0;
    let surePairs = 0;
    let blocks = 0;
    let sealedRisk = 0;
    let sealedLayouts = 0;
    let partRisks = 0;
    for (const part of counter.latestParts) {
      let sealed = true;
      let partLeast = 1;
      for (let i = part.firstCell; i < part.endCell; i++) {
        const spot = cells[i];
        const own = risk[spot];
        if (own === 0) this.safe[this.safeCount++] = spot;
        if (own === 0 || own === 1) continue;
        uncertain++;
        variance += own * (1 - own);
        if (this.isExposed(spot)) sealed = false;
        else hidden += own * (1 - own);
        if (isEven(own)) halves++;
        if (own < interiorRisk) bargains += 1 - own / interiorRisk;
        const pair = fifties.pairsAhead(spot);
        pairs += pair;
        surePairs += pair * pair * pair;
        blocks += fifties.block(spot);
        partLeast = Math.min(partLeast, own);
        if (own < least - ROUNDING) {
          second = least;
          least = own;
          best = spot;
        } else if (own > least + ROUNDING && own < second) second = own;
      }
      if (partLeast === 1) continue;
      partRisks += partLeast;
      if (sealed) sealedRisk += partLeast;
      if (sealed && part.least === part.most) sealedLayouts += Math.log(part.layouts);
    }
    const fallback = counter.interiorCount > 0 ? interiorRisk : 0.5;
    if (best !== 0) this.prospect.study(best);
    inputs[16] = squeeze(uncertain, 20);
    inputs[17] = squeeze(variance, 4);
    inputs[18] = squeeze(hidden, 1);
    inputs[19] = squeeze(halves, 6);
    inputs[20] = squeeze(bargains, 2);
    inputs[21] = 2 * squeeze(pairs, 2);
    inputs[22] = 2 * squeeze(surePairs, 2);
    inputs[23] = 2 * squeeze(blocks, 2);
    inputs[24] = 2 * squeeze(sealedRisk, 1);
    inputs[25] = 2 * squeeze(sealedLayouts, 2);
    inputs[26] = 2 * squeeze(partRisks, 1);
    inputs[27] = squeeze(counter.latestParts.length, 3);
    inputs[28] = 4 * Math.min(least, 0.5);
    inputs[29] = 4 * Math.min(least, fallback);
    inputs[30] = 4 * Math.min(second, fallback);
    inputs[31] = best === 0 ? 0 : this.prospect.progress;
    inputs[32] = best !== 0 && this.prospect.dead ? 1 : 0;
  }

  /** Whether a cell touches one that is not on the frontier and may yet show a number. */
  private isExposed(spot: number): boolean {
    const { known } = this;
    const { steps } = known.lattice;
    for (let mask = known.unknownAround[spot]; mask !== 0; mask &= mask - 1) {
      if (known.cluesAround[spot + steps[lowestBit(mask)]] === 0) return true;
    }
    for (let i = 0; i < this.safeCount && i < MAX_STUDIED; i++) {
      const gap = Math.abs(this.safe[i] - spot);
      if (gap <= 1 || Math.abs(gap - known.lattice.width) <= 1) return true;
    }
    return false;
  }

  private describeSafeCells(): void {
    const { prospect, counter } = this;
    const { inputs } = this.net;
    const safeInterior = counter.interiorRisk === 0 ? counter.interiorCount : 0;
    let alive = safeInterior;
    let stuck = 1;
    let progress = 0;
    let allSafe = 0;
    let variance = 0;
    let interior = 0;
    let frontier = 0;
    for (let i = 0; i < this.safeCount && i < MAX_STUDIED; i++) {
      prospect.study(this.safe[i]);
      if (prospect.dead) continue;
      alive++;
      stuck *= 1 - prospect.progress;
      progress += prospect.progress;
      allSafe += prospect.allSafe;
      variance += prospect.variance;
      interior += prospect.interiorAround;
      frontier += sizeOf(this.known.unknownAround[this.safe[i]]) - prospect.interiorAround;
    }
    inputs[33] = alive > 0 ? 1 : 0;
    inputs[34] = squeeze(alive, 2);
    inputs[35] = squeeze(this.safeCount + safeInterior, 4);
    inputs[36] = 1 - stuck;
    inputs[37] = squeeze(progress, 1);
    inputs[38] = squeeze(allSafe, 1);
    inputs[39] = squeeze(variance, 1);
    inputs[40] = squeeze(interior, 4);
    inputs[41] = squeeze(frontier, 4);
    // The next guess's risk counts in full only if nothing turns up first.
    inputs[42] = stuck * inputs[29];
    inputs[43] = alive > 0 ? 0 : inputs[29];
  }
}
