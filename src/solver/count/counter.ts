import { type Knowledge, UNKNOWN } from "../knowledge.ts";
import { lowestBit } from "../masks.ts";
import type { Part } from "./part.ts";
import type { Sweep } from "./sweep.ts";
import { Tally } from "./tally.ts";
import { MineTotal } from "./total.ts";

/** Edges for the wide parts of one count: about half a second and 200 MB at the most. */
export const DEFAULT_BUDGET = 2_000_000;

/**
 * Counts the layouts that fit what is known, and so finds every cell's risk. Run `deduceAlone` first.
 *
 * A part that is too wide for the budget is left out: its cells count as interior. That only adds layouts,
 * so whatever still comes out as certain is certain.
 */
export class Counter {
  /** Whether the latest count took in every number. */
  exact = true;
  logLayouts = 0;
  /** The unknown cells that are in no counted part, and the risk of each. */
  interiorCount = 0;
  interiorRisk = 0;
  /** The cells of the counted parts, and by spot their risks. */
  readonly frontier: number[] = [];
  frontierCount = 0;
  readonly risk: Float64Array;
  /** The parts of the latest full count, and their cells. */
  parts: Part[] = [];
  readonly cells: number[] = [];
  /** The parts of the latest count, full or not. */
  latestParts: readonly Part[] = [];

  private readonly known: Knowledge;
  private readonly sweep: Sweep;
  private readonly tally: Tally;
  private readonly total: MineTotal;
  private readonly layerOfCell: number[] = [];
  private cellCount = 0;
  /** How far everything reached at the latest full count, and the budget that it had. */
  private base = { trail: 0, layers: 0, nodes: 0, entries: 0, cells: 0, budget: 0, exact: true };

  constructor(known: Knowledge, sweep: Sweep) {
    this.known = known;
    this.sweep = sweep;
    this.tally = new Tally(sweep.graph);
    this.total = new MineTotal(this.tally);
    this.risk = new Float64Array(known.lattice.length);
  }

  /** The risk of an unknown spot. After a count that is not exact, run `estimateUncounted` first. */
  riskAt(spot: number): number {
    return this.known.cluesAround[spot] === 0 ? this.interiorRisk : this.risk[spot];
  }

  /** Counts everything afresh. Returns false if no layout fits. */
  count(budget: number = DEFAULT_BUDGET): boolean {
    const { known, sweep, tally } = this;
    const { scanner } = known;
    this.rewind(0, 0, 0, 0, budget);
    this.exact = true;
    this.parts = [];
    for (let spot = scanner.nextOnFrontier(0); spot !== 0; spot = scanner.nextOnFrontier(spot + 1)) {
      if (!this.addPartAt(spot, this.parts)) return false;
    }
    this.base = {
      trail: known.trailLength,
      layers: sweep.graph.layerCount,
      nodes: sweep.graph.nodeCount,
      entries: tally.entryCount,
      cells: this.cellCount,
      budget,
      exact: this.exact,
    };
    return this.weigh(this.parts);
  }

  /**
   * Counts again after changes since the latest full count, sweeping only the parts that they touch.
   * The changes may then be undone and others tried. Returns false if no layout fits.
   */
  recount(): boolean {
    const { known, base, cells } = this;
    const { state, trail, unknownAround } = known;
    const { steps } = known.lattice;
    this.rewind(base.layers, base.nodes, base.entries, base.cells, base.budget);
    this.exact = base.exact;
    const parts: Part[] = [];
    for (let i = base.trail; i < known.trailLength; i++) {
      const around = trail[i] < 0 ? unknownAround[~trail[i]] : 0;
      if (around !== 0 && !this.addPartAt(~trail[i] + steps[lowestBit(around)], parts)) return false;
    }
    for (const part of this.parts) {
      let untouched = true;
      for (let i = part.firstCell; i < part.endCell && untouched; i++) {
        untouched = state[cells[i]] === UNKNOWN && !this.sweep.boxes.has(cells[i]);
      }
      if (untouched) parts.push(part);
      for (let i = part.firstCell; i < part.endCell && !untouched; i++) {
        if (state[cells[i]] === UNKNOWN && !this.addPartAt(cells[i], parts)) return false;
      }
    }
    return this.weigh(parts);
  }

  /** Settles every cell that the latest count found certain. Returns whether there was one. */
  settleCertain(): boolean {
    const { known, interiorRisk } = this;
    const before = known.trailLength;
    const settle = (spot: number, risk: number): void => {
      if (risk === 0) known.settleSafe(spot);
      else if (risk === 1) known.settleMine(spot);
    };
    for (let i = 0; i < this.frontierCount; i++) settle(this.frontier[i], this.risk[this.frontier[i]]);
    if (this.interiorCount > 0 && (interiorRisk === 0 || interiorRisk === 1)) {
      for (let spot = 0; spot < known.state.length; spot++) {
        if (known.isInterior(spot)) settle(spot, interiorRisk);
      }
    }
    return known.trailLength > before;
  }

  private rewind(layers: number, nodes: number, entries: number, cells: number, budget: number): void {
    this.sweep.graph.truncate(layers, nodes);
    this.sweep.boxes.beginRound();
    this.sweep.budget = budget;
    this.tally.entryCount = entries;
    this.cellCount = cells;
  }

  /** Adds the part of a frontier cell, if it is new. Returns false if it has no layout. */
  private addPartAt(cell: number, parts: Part[]): boolean {
    const { known, sweep, tally } = this;
    const { graph, boxes } = sweep;
    if (boxes.has(cell)) return true;
    const { layerCount: firstLayer, nodeCount: firstNode } = graph;
    const result = sweep.addPart(cell + known.lattice.steps[lowestBit(known.cluesAround[cell])]);
    if (result === "impossible") return false;
    const layouts = result === "swept" ? tally.countForward(firstLayer, firstNode) : Number.POSITIVE_INFINITY;
    if (layouts === Number.POSITIVE_INFINITY) {
      graph.truncate(firstLayer, firstNode);
      this.exact = false;
      return true;
    }
    const firstCell = this.cellCount;
    for (let i = 0; i < boxes.cellCount; i++) {
      this.cells[this.cellCount] = boxes.cells[i];
      this.layerOfCell[this.cellCount++] = sweep.layerOf[boxes.leaderOf[boxes.cells[i]]];
    }
    const lastNode = graph.nodeCount - 1;
    const least = graph.least[lastNode];
    const most = graph.most[lastNode];
    const entry = tally.origin[lastNode] + least;
    parts.push({
      firstLayer,
      endLayer: graph.layerCount,
      firstCell,
      endCell: this.cellCount,
      least,
      most,
      entry,
      layouts,
    });
    // A part with a fixed number of mines owes nothing to the rest of the board.
    if (least === most) {
      tally.weights[entry] = 1 / layouts;
      tally.weighBackward(firstLayer, graph.layerCount);
    }
    return true;
  }

  private weigh(parts: readonly Part[]): boolean {
    const { known, total, tally } = this;
    const loose: Part[] = [];
    let extra = known.minesLeft;
    this.latestParts = parts;
    this.logLayouts = 0;
    this.interiorCount = known.unknownCount;
    for (const part of parts) {
      extra -= part.least;
      this.interiorCount -= part.endCell - part.firstCell;
      if (part.least < part.most) loose.push(part);
      else this.logLayouts += Math.log(part.layouts);
    }
    if (!total.share(loose, this.interiorCount, extra)) return false;
    this.logLayouts += total.logLayouts;
    this.interiorRisk = total.interiorRisk;
    this.exact &&= total.exact;
    for (const part of loose) tally.weighBackward(part.firstLayer, part.endLayer);
    this.frontierCount = 0;
    for (const { firstCell, endCell } of parts) {
      for (let i = firstCell; i < endCell; i++) {
        this.frontier[this.frontierCount++] = this.cells[i];
        this.risk[this.cells[i]] = tally.risk[this.layerOfCell[i]];
      }
    }
    return true;
  }
}
