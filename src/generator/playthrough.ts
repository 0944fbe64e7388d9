import type { Size } from "../core/geometry.ts";
import type { Logic } from "../core/level.ts";
import { deduceAlone, stepInPairs } from "../solver/deduce.ts";
import { type Knowledge, SAFE } from "../solver/knowledge.ts";
import { Solver } from "../solver/solver.ts";
import { Layout } from "./layout.ts";
import { WORK } from "./work.ts";

const kept = new WeakMap<Solver, Playthrough>();

/**
 * Plays a layout by the easiest logic that makes progress. More knowledge never spoils a deduction, so the
 * hardest step that it takes is one that the board needs. The solver is told only the numbers of cells that
 * it has proved safe.
 */
export class Playthrough {
  readonly solver: Solver;
  readonly known: Knowledge;
  readonly layout: Layout;
  /** The hardest step since the start. */
  logic: Logic = "simple";
  /** The work done, which a search resets and adds its own to. */
  work = 0;

  /** How much of the solver's trail has been acted on. */
  private followed = 0;

  /** A playthrough for the length of one synchronous call. */
  static borrow(size: Size): Playthrough {
    const solver = Solver.borrow(size);
    return kept.get(solver) ?? new Playthrough(solver);
  }

  private constructor(solver: Solver) {
    this.solver = solver;
    this.known = solver.known;
    this.layout = new Layout(solver.known.lattice);
    kept.set(solver, this);
  }

  /** Plays from a covered board. Returns whether steps no harder than `limit` clear it. */
  clears(mines: number, startSpot: number, limit: Logic): boolean {
    this.logic = "simple";
    this.followed = 0;
    this.known.reset(mines);
    this.known.settleSafe(startSpot);
    return this.carryOn(limit);
  }

  /** As `clears`, from where play stopped. */
  carryOn(limit: Logic): boolean {
    const { known } = this;
    for (;;) {
      this.openSafeCells();
      if (known.unknownCount === known.minesLeft) return true;
      if (limit !== "simple" && stepInPairs(known)) {
        if (this.logic === "simple") this.logic = "pairs";
      } else if (limit === "deep" && this.stepDeeply()) {
        this.logic = "deep";
      } else {
        return false;
      }
    }
  }

  /** Opens what is proved safe, and all that then follows from one number at a time. */
  private openSafeCells(): void {
    const { known, layout } = this;
    const { trail, state } = known;
    let { followed } = this;
    do {
      while (followed < known.trailLength) {
        const spot = trail[followed++];
        if (spot >= 0 && state[spot] === SAFE) known.reveal(spot, layout.numberAt(spot));
      }
      deduceAlone(known);
    } while (followed < known.trailLength);
    this.work += WORK.trailEntry * (followed - this.followed);
    this.followed = followed;
  }

  private stepDeeply(): boolean {
    const { solver, layout } = this;
    this.work += WORK.sweep;
    if (solver.stepInParts() === "settled") return true;
    const progress = solver.stepWithTotal();
    this.work += WORK.scannedSpot * layout.spots.length + WORK.countedCell * solver.counter.frontierCount;
    return progress === "settled";
  }
}
