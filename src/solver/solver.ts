import type { Size } from "../core/geometry.ts";
import { Counter, DEFAULT_BUDGET } from "./count/counter.ts";
import { Sweep } from "./count/sweep.ts";
import { deduceAlone, deduceInPairs, stepInPairs } from "./deduce.ts";
import { estimateUncounted } from "./estimate.ts";
import { Knowledge, SAFE } from "./knowledge.ts";

/** What a step of reasoning came to. */
export type Progress = "settled" | "stuck" | "impossible";

/** Solvers for larger boards hold too much memory to keep between calls. */
const MAX_KEPT_CELLS = 65_536;
let kept: Solver | undefined;

/**
 * The incremental solver: tell `known` each number as it shows, and ask for as much reasoning as needed.
 * In rising cost that is `deduceAlone`, `stepInPairs`, `stepInParts` and `stepWithTotal`.
 */
export class Solver {
  readonly known: Knowledge;
  readonly counter: Counter;
  /** No cell before this place on the trail is still waiting to be dug. Set it back with the trail. */
  waitingFrom = 0;
  private readonly sweep: Sweep;

  /** A solver for the length of one synchronous call. Setting one up costs more than a typical count. */
  static borrow({ cols, rows }: Size): Solver {
    if (kept?.known.lattice.cols === cols && kept.known.lattice.rows === rows) return kept;
    const solver = new Solver({ cols, rows });
    kept = cols * rows <= MAX_KEPT_CELLS ? solver : undefined;
    return solver;
  }

  constructor(size: Size) {
    this.known = new Knowledge(size);
    this.sweep = new Sweep(this.known);
    this.counter = new Counter(this.known, this.sweep);
  }

  /**
   * Once pairs give no more, sweeps the parts that changed until one has certain cells, and settles those.
   * It leaves out the mine total, so its cost does not depend on the rest of the board.
   */
  stepInParts(budget: number = DEFAULT_BUDGET): Progress {
    const { known, sweep } = this;
    const { graph, boxes } = sweep;
    const before = known.trailLength;
    boxes.beginRound();
    sweep.budget = budget;
    while (known.untriedInParts.size > 0 && known.trailLength === before) {
      const clue = known.untriedInParts.take();
      if (!known.isClue(clue) || boxes.has(clue)) continue;
      graph.truncate(0, 0);
      const result = sweep.addPart(clue);
      if (result === "impossible") return result;
      for (let i = 0; i < boxes.cellCount && result === "swept"; i++) {
        const cell = boxes.cells[i];
        const layer = sweep.layerOf[boxes.leaderOf[cell]];
        if (graph.always(layer, 0)) known.settleSafe(cell);
        else if (graph.always(layer, graph.boxSize[layer])) known.settleMine(cell);
      }
    }
    return known.trailLength > before ? "settled" : "stuck";
  }

  /** Counts the whole board, mine total included, and settles what is certain. Run `deduceAlone` first. */
  stepWithTotal(budget: number = DEFAULT_BUDGET): Progress {
    if (!this.counter.count(budget)) return "impossible";
    return this.counter.settleCertain() ? "settled" : "stuck";
  }

  /** Settles all that the numbers prove without the mine total. Returns false if they contradict. */
  deduceInParts(budget: number = DEFAULT_BUDGET): boolean {
    let progress: Progress = "settled";
    while (progress === "settled") {
      progress = deduceInPairs(this.known) ? this.stepInParts(budget) : "impossible";
    }
    return progress === "stuck";
  }

  /** Applies the quick rules and counts, which leaves every risk in `counter`. False if no layout fits. */
  analyse(budget: number = DEFAULT_BUDGET): boolean {
    return deduceInPairs(this.known) && this.counter.count(budget);
  }

  /**
   * Reasons only as hard as it must to find the next safe cells.
   * Gives "settled" once there are safe cells to dig, on the trail from `waitingFrom` on; or "stuck" with
   * every certain mine settled and every risk in `counter`.
   */
  findSafe(): Progress {
    const { known } = this;
    const { state, trail } = known;
    for (;;) {
      if (!deduceAlone(known)) return "impossible";
      for (; this.waitingFrom < known.trailLength; this.waitingFrom++) {
        const spot = trail[this.waitingFrom];
        if (spot > 0 && state[spot] === SAFE) return "settled";
      }
      let progress: Progress = stepInPairs(known) ? "settled" : this.stepInParts();
      if (progress === "stuck") progress = this.stepWithTotal();
      if (progress === "stuck" && !this.counter.exact) estimateUncounted(known, this.counter);
      if (progress !== "settled") return progress;
    }
  }
}
