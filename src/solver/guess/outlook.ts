import type { Counter } from "../count/counter.ts";
import { chanceFromLogOdds } from "../count/odds.ts";
import { type Knowledge, SAFE, UNKNOWN } from "../knowledge.ts";
import { lowestBit, sizeOf } from "../masks.ts";
import { type Fifties, isEven, ROUNDING } from "./fifties.ts";
import { type Net, squeeze } from "./net.ts";
import type { Prospect } from "./prospect.ts";
import { CELL_INPUTS, wallsAround } from "./shortlist.ts";

const POSITION_INPUTS = 46;
export const OUTLOOK_INPUTS = CELL_INPUTS + POSITION_INPUTS;
/** With this many safe cells to dig, more make no difference. */
const MAX_STUDIED = 8;
const EVEN = 0.5;
/** A guess that is sure to prove more cells safe is worth this share more, and up to this much more risk. */
const PROGRESS_BONUS = 0.15;
const EXTRA_RISK = 0.06;

/**
 * Estimates the chance to win a counted position. Its network sees the guess that led there, how much of the
 * board is left, the frontier and its likely 50/50s, the next guess, and the safe cells still to dig.
 */
export class Outlook {
  /** Whether the latest estimate found no safe cell that could teach anything. */
  isStuck = false;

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

  /** The chance to win after a guess and a count. Cells settled as safe lie on the trail from `mark` on. */
  winChance(guess: Float64Array, mark: number): number {
    const { known } = this;
    if (this.counter.logLayouts < ROUNDING) return 1;
    this.net.values.set(guess);
    this.net.seek(CELL_INPUTS);
    this.safeCount = 0;
    for (let i = mark; i < known.trailLength; i++) {
      const spot = known.trail[i];
      if (spot > 0 && known.state[spot] === SAFE) this.safe[this.safeCount++] = spot;
    }
    this.describeBoard();
    const nextRisk = this.describeFrontier();
    this.describeSafeCells(nextRisk);
    return chanceFromLogOdds(this.net.run());
  }

  private describeBoard(): void {
    const { known, net } = this;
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
    net.put(squeeze(interiorCount, 150));
    net.put(squeeze(interiorCount, 20));
    net.put(squeeze(interiorCount, 2));
    net.put(4 * interiorRisk);
    net.put(2 * density);
    net.put(squeeze(logLayouts, 60));
    net.put(squeeze(logLayouts, 6));
    net.put(squeeze(interiorCount * interiorRisk ** 4, 0.5));
    net.put(corners / 4);
    net.put(freshCorners / 4);
    net.put(squeeze(known.lattice.cols * known.lattice.rows - known.unknownCount, 10));
    net.put(squeeze(known.minesLeft, 6));
  }

  /** Adds to `safe` the cells that the count proved, and returns the risk of the safest guess. */
  private describeFrontier(): number {
    const { counter, fifties, net } = this;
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
    let atWalls = 0;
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
        if (wallsAround(this.known, spot) > 0) atWalls += own * (1 - own);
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
    const fallback = counter.interiorCount > 0 ? interiorRisk : EVEN;
    const nextRisk = Math.min(least, fallback);
    if (best !== 0) this.prospect.study(best);
    net.put(squeeze(uncertain, 20));
    net.put(squeeze(variance, 4));
    net.put(squeeze(hidden, 1));
    net.put(squeeze(halves, 6));
    net.put(squeeze(bargains, 2));
    net.put(2 * squeeze(pairs, 2));
    net.put(2 * squeeze(surePairs, 2));
    net.put(2 * squeeze(blocks, 2));
    net.put(2 * squeeze(sealedRisk, 1));
    net.put(2 * squeeze(sealedLayouts, 2));
    net.put(2 * squeeze(partRisks, 1));
    net.put(squeeze(counter.latestParts.length, 3));
    net.put(4 * Math.min(least, EVEN));
    net.put(4 * nextRisk);
    net.put(4 * Math.min(second, fallback));
    net.put(best === 0 ? 0 : this.prospect.progress);
    net.put(best !== 0 && this.prospect.dead ? 1 : 0);
    net.put(squeeze(atWalls, 1));
    this.describeNextGuess(least);
    return nextRisk;
  }

  /** A rough pick of the frontier's best guess, since ranking the cells properly would take too long here. */
  private describeNextGuess(leastRisk: number): void {
    const { counter, prospect, fifties, net } = this;
    let best = 0;
    let bestScore = EVEN;
    let bestProgress = 0;
    for (let i = 0, studied = 0; i < counter.frontierCount && studied < MAX_STUDIED; i++) {
      const spot = counter.frontier[i];
      const risk = counter.risk[spot];
      if (risk === 0 || risk > leastRisk + EXTRA_RISK || (1 - risk) * (1 + PROGRESS_BONUS) < bestScore)
        continue;
      studied++;
      prospect.study(spot);
      const score = (1 - risk) * (1 + PROGRESS_BONUS * prospect.progress);
      if (prospect.dead || score <= bestScore) continue;
      best = spot;
      bestScore = score;
      bestProgress = prospect.progress;
    }
    net.put(4 * (1 - bestScore));
    net.put(bestProgress);
    net.put(best === 0 ? 0 : 4 * fifties.pairsAround(best));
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

  private describeSafeCells(nextRisk: number): void {
    const { prospect, counter, net } = this;
    const safeInterior = counter.interiorRisk === 0 ? counter.interiorCount : 0;
    let alive = safeInterior;
    let stuck = 1;
    let progress = 0;
    let allSafe = 0;
    let variance = 0;
    let interior = 0;
    let frontier = 0;
    let partners = 0;
    let theirs = 0;
    for (let i = 0; i < this.safeCount && i < MAX_STUDIED; i++) {
      prospect.study(this.safe[i]);
      if (prospect.dead) continue;
      alive++;
      partners += prospect.partners;
      theirs += prospect.clearsTheirs;
      stuck *= 1 - prospect.progress;
      progress += prospect.progress;
      allSafe += prospect.allSafe;
      variance += prospect.variance;
      interior += prospect.interiorAround;
      frontier += sizeOf(this.known.unknownAround[this.safe[i]]) - prospect.interiorAround;
    }
    this.isStuck = alive === 0;
    net.put(alive > 0 ? 1 : 0);
    net.put(squeeze(alive, 2));
    net.put(squeeze(this.safeCount + safeInterior, 4));
    net.put(1 - stuck);
    net.put(squeeze(progress, 1));
    net.put(squeeze(allSafe, 1));
    net.put(squeeze(variance, 1));
    net.put(squeeze(interior, 4));
    net.put(squeeze(frontier, 4));
    net.put(squeeze(partners, 4));
    net.put(squeeze(theirs, 0.5));
    // The next guess's risk counts in full only if nothing turns up first.
    net.put(stuck * 4 * nextRisk);
    net.put(alive > 0 ? 0 : 4 * nextRisk);
  }
}
