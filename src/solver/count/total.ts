import { FIRST_CAPACITY, grown } from "./grow.ts";
import { balancedLogOdds, chanceFromLogOdds, logChoose } from "./odds.ts";
import type { Part } from "./part.ts";
import { MAX_COUNT, riskFrom, type Tally } from "./tally.ts";

/** Joining parts costs the square of the range of their mines. */
const MAX_SPREAD = 16_000;
/** A possible case never scales below this, so that zero always means impossible. */
const FLOOR = 1e-100;
/** Scaled layouts that sum to less than this may owe a visible share to the floor. */
const TRUSTED_SUM = 1e-70;
/** The least share of a possible case: far below any visible chance, and safe to divide by `MAX_COUNT`. */
const LEAST_SHARE = 1e-30;

/**
 * Ties the parts together through the mine total. Parts are joined in pairs up a tree, as counts by number
 * of mines; the interior weighs the root; and the weights come back down to each part.
 *
 * On large boards the counts outgrow doubles. There each mine is first given odds that make the real total
 * the typical one. That changes no probability, since every layout has the same mines, and it puts the cases
 * that matter at the peak of each list, where scaling keeps them.
 */
export class MineTotal {
  interiorRisk = 0;
  logLayouts = 0;
  exact = true;

  private readonly tally: Tally;
  /** For each node of the tree, by mines above its fewest: its layouts, and the weight of all else. */
  private inside = new Float64Array(FIRST_CAPACITY);
  private outside = new Float64Array(FIRST_CAPACITY);
  /** A node's list ends where the next one's begins. Node `n` and `n + 1`, for even `n`, are a pair. */
  private readonly starts: number[] = [0];
  private scaled = false;
  private logOdds = 0;

  constructor(tally: Tally) {
    this.tally = tally;
  }

  /**
   * Sets the weights of each part's last node, for `extra` mines beyond the parts' fewest, to be shared with
   * `interior` cells. Returns false if they cannot be placed.
   */
  share(parts: readonly Part[], interior: number, extra: number): boolean {
    let spread = 0;
    let range = 1;
    for (const { least, most, layouts } of parts) {
      spread += most - least;
      range *= layouts;
      for (let m = least; m < most; m++) range *= interior + 1;
    }
    if (extra < 0 || extra > spread + interior) return false;
    this.scaled = range > MAX_COUNT;
    this.logOdds = this.scaled ? balancedLogOdds(parts, this.tally.ways, interior, extra) : 0;
    this.logLayouts = -extra * this.logOdds;
    this.exact = spread <= MAX_SPREAD;
    this.addLeaves(parts);
    if (this.exact) {
      const root = Math.max(0, 2 * parts.length - 2);
      for (let pair = 0; pair < root; pair += 2) this.join(pair, parts.length + pair / 2);
      if (!this.weighRoot(root, interior, extra)) return false;
      for (let pair = root - 2; pair >= 0; pair -= 2) {
        this.handDown(parts.length + pair / 2, pair, pair + 1);
        this.handDown(parts.length + pair / 2, pair + 1, pair);
      }
    } else {
      // With this many parts, the odds alone stand in well for the total.
      const risk = chanceFromLogOdds(this.logOdds);
      this.outside.fill(1, 0, this.starts[parts.length]);
      this.interiorRisk = riskFrom(risk + FLOOR, 1 - risk + FLOOR);
    }
    for (let leaf = 0; leaf < parts.length; leaf++) this.weighPart(leaf, parts[leaf]);
    return true;
  }

  private allot(node: number, length: number): void {
    const end = this.starts[node] + length;
    this.starts[node + 1] = end;
    if (end > this.inside.length) {
      this.inside = grown(this.inside, end);
      this.outside = grown(this.outside, end);
    }
    for (let i = this.starts[node]; i < end; i++) this.inside[i] = this.outside[i] = 0;
  }

  private addLeaves(parts: readonly Part[]): void {
    const { ways } = this.tally;
    if (parts.length === 0) {
      this.allot(0, 1);
      this.inside[0] = 1;
    }
    for (let leaf = 0; leaf < parts.length; leaf++) {
      const { least, most, entry } = parts[leaf];
      const start = this.starts[leaf];
      this.allot(leaf, most - least + 1);
      for (let m = 0; m <= most - least; m++) {
        this.inside[start + m] = this.scaled ? Math.log(ways[entry + m]) + m * this.logOdds : ways[entry + m];
      }
      if (this.scaled) this.logLayouts += fromLogs(this.inside.subarray(start, this.starts[leaf + 1]));
    }
  }

  private join(pair: number, parent: number): void {
    const { starts } = this;
    const right = starts[pair + 1];
    const end = starts[pair + 2];
    this.allot(parent, end - starts[pair] - 1);
    const { inside } = this;
    for (let i = starts[pair], target = starts[parent] - right; i < right; i++, target++) {
      const ways = inside[i];
      for (let j = right; j < end; j++) inside[target + j] += ways * inside[j];
    }
    if (this.scaled) this.logLayouts += rescale(inside.subarray(starts[parent], starts[parent + 1]));
  }

  /** The root's weights are the ways to put the remaining mines into the interior. */
  private weighRoot(root: number, interior: number, extra: number): boolean {
    const { inside, outside, scaled } = this;
    const start = this.starts[root];
    const first = Math.max(0, extra - interior);
    const last = Math.min(this.starts[root + 1] - start - 1, extra);
    this.logLayouts += logChoose(interior, extra - first) + (extra - first) * this.logOdds;
    outside[start + first] = scaled ? 0 : 1;
    for (let m = first; m < last; m++) {
      const ratio = (extra - m) / (interior - extra + m + 1);
      const weight = outside[start + m];
      outside[start + m + 1] = scaled ? weight + Math.log(ratio) - this.logOdds : weight * ratio;
    }
    if (scaled) this.logLayouts += fromLogs(outside.subarray(start + first, start + last + 1));
    let sum = 0;
    let mined = 0;
    let safe = 0;
    for (let m = first; m <= last; m++) {
      const weight = inside[start + m] * outside[start + m];
      sum += weight;
      mined += weight * (extra - m);
      safe += weight * (interior - extra + m);
    }
    this.interiorRisk = riskFrom(mined, safe);
    this.logLayouts += Math.log(sum);
    this.exact = !scaled || sum > TRUSTED_SUM;
    return sum > 0;
  }

  private handDown(parent: number, child: number, sibling: number): void {
    const { inside, outside, starts } = this;
    const first = starts[sibling];
    const end = starts[sibling + 1];
    for (let i = starts[child], source = starts[parent] - first; i < starts[child + 1]; i++, source++) {
      let weight = 0;
      for (let j = first; j < end; j++) weight += inside[j] * outside[source + j];
      outside[i] = weight;
    }
    if (this.scaled) rescale(outside.subarray(starts[child], starts[child + 1]));
  }

  private weighPart(leaf: number, { least, most, entry }: Part): void {
    const { inside, outside } = this;
    const { ways, weights } = this.tally;
    const start = this.starts[leaf];
    let sum = 0;
    for (let m = 0; m <= most - least; m++) sum += inside[start + m] * outside[start + m];
    for (let m = 0; m <= most - least; m++) {
      const weight = inside[start + m] * outside[start + m];
      weights[entry + m] = weight === 0 ? 0 : Math.max(weight / sum, LEAST_SHARE) / ways[entry + m];
    }
  }
}

function peakOf(values: Float64Array): number {
  return values.reduce((peak, value) => Math.max(peak, value));
}

/** Scales a list so that its peak is 1, and returns the log of the scale. */
function rescale(values: Float64Array): number {
  const peak = peakOf(values);
  for (let i = 0; i < values.length; i++) {
    if (values[i] > 0) values[i] = Math.max(values[i] / peak, FLOOR);
  }
  return Math.log(peak);
}

/** As `rescale`, for a list that starts as logs. */
function fromLogs(values: Float64Array): number {
  const peak = peakOf(values);
  for (let i = 0; i < values.length; i++) {
    values[i] = values[i] === Number.NEGATIVE_INFINITY ? 0 : Math.max(Math.exp(values[i] - peak), FLOOR);
  }
  return peak;
}
