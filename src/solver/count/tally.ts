import { DIRECTIONS } from "../masks.ts";
import type { Graph } from "./graph.ts";
import { FIRST_CAPACITY, grown } from "./grow.ts";

/** Counts stay far enough inside a double's range that their reciprocals, times a small share, do too. */
export const MAX_COUNT = 1e250;
/** Bounds the memory of long, loose parts, whose nodes each hold a long list of counts. */
const MAX_ENTRIES = 6_000_000;
/** Entries for each node that are outside that bound, so that short lists never run out. */
const FREE_ENTRIES_PER_NODE = 4;
const NEARLY_ONE = 1 - Number.EPSILON / 2;

const ROW = DIRECTIONS + 1;
/** Pascal's triangle: the ways to put mines into a box. */
const WAYS = new Float64Array(ROW * ROW);
for (let size = 0; size < ROW; size++) {
  WAYS[size * ROW] = 1;
  for (let mines = 1; mines <= size; mines++) {
    WAYS[size * ROW + mines] = WAYS[(size - 1) * ROW + mines - 1] + WAYS[(size - 1) * ROW + mines];
  }
}

/** The chance of a mine. It is 0 or 1 only where one of the weights is exactly nothing. */
export function riskFrom(mined: number, safe: number): number {
  return safe === 0 ? 1 : Math.min(mined / (mined + safe), NEARLY_ONE);
}

/**
 * Counts the paths of a graph. Each live node has an entry for each number of mines so far: the ways to get
 * there, and the weight of going on from there. An edge's share of all layouts is their product.
 */
export class Tally {
  ways = new Float64Array(FIRST_CAPACITY);
  weights = new Float64Array(FIRST_CAPACITY);
  entryCount = 0;
  /** By layer: the chance that any one cell of its box is a mine. */
  risk = new Float64Array(FIRST_CAPACITY);
  /** By node: its entry for `m` mines is at `origin + m`. */
  origin = new Int32Array(FIRST_CAPACITY);

  private readonly graph: Graph;

  constructor(graph: Graph) {
    this.graph = graph;
  }

  /** Fills in the ways of the graph's latest part. Returns its layouts, or Infinity if there are too many. */
  countForward(firstLayer: number, firstNode: number): number {
    const { graph } = this;
    const firstEntry = this.entryCount;
    if (!this.allot(firstNode)) return Number.POSITIVE_INFINITY;
    const { from, to, mines, least, most, firstEdge, boxSize } = graph;
    const { ways, origin } = this;
    for (let entry = firstEntry; entry < this.entryCount; entry++) ways[entry] = 0;
    ways[firstEntry] = 1;
    for (let layer = firstLayer; layer < graph.layerCount; layer++) {
      const row = boxSize[layer] * ROW;
      for (let edge = firstEdge[layer], end = firstEdge[layer + 1]; edge < end; edge++) {
        const node = from[edge];
        const factor = WAYS[row + mines[edge]];
        const source = origin[node];
        const target = origin[to[edge]] + mines[edge];
        for (let m = least[node], last = most[node]; m <= last; m++)
          ways[target + m] += factor * ways[source + m];
      }
    }
    const lastNode = graph.nodeCount - 1;
    let layouts = 0;
    for (let m = least[lastNode]; m <= most[lastNode]; m++) layouts += ways[origin[lastNode] + m];
    if (layouts <= MAX_COUNT) return layouts;
    this.entryCount = firstEntry;
    return Number.POSITIVE_INFINITY;
  }

  /** Given the weights of a part's last node, finds the risk of each of its layers. */
  weighBackward(firstLayer: number, endLayer: number): void {
    const { from, to, mines, least, most, firstEdge, boxSize } = this.graph;
    const { ways, weights, origin } = this;
    const lastNode = to[firstEdge[endLayer] - 1];
    const lastEntries = origin[lastNode] + least[lastNode];
    for (let entry = origin[from[firstEdge[firstLayer]]]; entry < lastEntries; entry++) weights[entry] = 0;
    for (let layer = endLayer - 1; layer >= firstLayer; layer--) {
      const size = boxSize[layer];
      let mined = 0;
      let safe = 0;
      for (let edge = firstEdge[layer], end = firstEdge[layer + 1]; edge < end; edge++) {
        const node = from[edge];
        const count = mines[edge];
        const factor = WAYS[size * ROW + count];
        const source = origin[node];
        const target = origin[to[edge]] + count;
        let share = 0;
        for (let m = least[node], last = most[node]; m <= last; m++) {
          // An entry that no path reaches could gather a weight without bound.
          if (ways[source + m] === 0) continue;
          const weight = factor * weights[target + m];
          weights[source + m] += weight;
          share += weight * ways[source + m];
        }
        mined += share * count;
        safe += share * (size - count);
      }
      this.risk[layer] = riskFrom(mined, safe);
    }
  }

  private allot(firstNode: number): boolean {
    const { least, most, live, nodeCount, layerCount } = this.graph;
    if (nodeCount > this.origin.length) this.origin = grown(this.origin, nodeCount);
    if (layerCount > this.risk.length) this.risk = grown(this.risk, layerCount);
    let entries = this.entryCount;
    for (let node = firstNode; node < nodeCount; node++) {
      this.origin[node] = entries - least[node];
      entries += live[node] * (most[node] - least[node] + 1);
    }
    if (entries > MAX_ENTRIES + FREE_ENTRIES_PER_NODE * nodeCount) return false;
    if (entries > this.ways.length) {
      this.ways = grown(this.ways, entries);
      this.weights = grown(this.weights, entries);
    }
    this.entryCount = entries;
    return true;
  }
}
