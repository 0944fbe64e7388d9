import type { Level } from "../core/level.ts";
import { isOpen, MINE } from "../core/tile.ts";
import { DEFAULT_BUDGET } from "../solver/count/counter.ts";
import { deduceAlone } from "../solver/deduce.ts";
import { estimateUncounted } from "../solver/estimate.ts";
import { isUnavoidable } from "../solver/guess/enclosed.ts";
import { type Knowledge, SAFE, UNKNOWN } from "../solver/knowledge.ts";
import { sizeOf } from "../solver/masks.ts";
import { Solver } from "../solver/solver.ts";

/** A solver's budget that the positions of ordinary play stay far below. */
const QUICK_BUDGET = 30_000;
/**
 * The work for all the counts of one game: a few seconds. A count costs the spots that it scans, and a
 * tangled one its budget too. Only a game of thousands of guesses, or on a vast board, uses it up.
 */
const GAME_BUDGET = 200_000_000;
/** What a step of the solver's budget, or a cell of the frontier, costs beside the scan of a spot. */
const WORK_A_STEP = 20;

export interface Assessment {
  /** The chance that any of the cells is a mine. */
  readonly risk: number;
  readonly exact: boolean;
  /** Whether some covered cell was provably safe. */
  readonly safeCellExists: boolean;
  /** Whether the cell, if there is just one in doubt, could never have been settled from elsewhere. */
  readonly sealed: boolean;
}

/**
 * Follows a game from what its screen shows, and says how risky a dig is. It keeps all that it has proved,
 * and reasons only as far as a question needs, so most moves cost no more than their neighbours.
 */
export class Onlooker {
  private readonly solver: Solver;
  private readonly known: Knowledge;
  private readonly level: Level;
  /** For each move that can be undone: the trail, and the count of open cells, before it. */
  private readonly undoPoints: number[] = [];
  private opened = 0;
  private budget = GAME_BUDGET;
  private exact = true;

  constructor(level: Level) {
    this.level = level;
    this.solver = new Solver(level);
    this.known = this.solver.known;
    this.known.reset(level.mines);
  }

  /** Takes in a move that changed these cells. */
  see(cells: Int32Array, tiles: Uint8Array): void {
    const { known } = this;
    this.undoPoints.push(known.trailLength, this.opened);
    for (const cell of cells) {
      if (!isOpen(tiles[cell])) continue;
      known.reveal(known.lattice.spot(cell), tiles[cell]);
      this.opened++;
    }
    deduceAlone(known);
  }

  /** Forgets the latest move seen. */
  undo(): void {
    const [trail, opened] = this.undoPoints.splice(-2);
    this.known.undoTo(trail);
    this.opened = opened;
  }

  /** The risk of digging all these cells at once, or undefined if they are all provably safe. */
  assess(cells: readonly number[]): Assessment | undefined {
    const { known, solver, level } = this;
    const spots = cells.map((cell) => known.lattice.spot(cell));
    const inDoubt = () => spots.filter((spot) => known.state[spot] !== SAFE);
    if (inDoubt().length === 0) return undefined;
    solver.deduceInParts(this.budget > 0 ? QUICK_BUDGET : 0);
    if (inDoubt().length === 0) return undefined;
    this.exact = true;
    while (this.count() && solver.counter.settleCertain()) deduceAlone(known);
    const doubted = inDoubt();
    if (doubted.length === 0) return undefined;

    const provedMines = level.mines - known.minesLeft;
    const safeCellExists = known.unknownCount + provedMines + this.opened < level.cols * level.rows;
    const isOneGuess = doubted.length === 1 && known.state[doubted[0]] === UNKNOWN;
    const sealed = isOneGuess && this.exact && isUnavoidable(known, solver.counter, doubted[0]);
    const risk = this.jointRisk(doubted);
    return { risk, exact: this.exact, safeCellExists, sealed };
  }

  /** Each spot's risk is taken on the supposition that those before it were safe. */
  private jointRisk(spots: readonly number[]): number {
    const { known } = this;
    const trail = known.trailLength;
    let risk = 0;
    let counted = this.budget > 0;
    for (const [place, spot] of spots.entries()) {
      if (known.state[spot] === SAFE) continue;
      if (place > 0) counted = this.count();
      const own =
        known.state[spot] === MINE ? 1 : counted ? this.solver.counter.riskAt(spot) : this.roughRisk(spot);
      risk = own === 1 ? 1 : risk + (1 - risk) * own;
      if (risk === 1) break;
      known.settleSafe(spot);
      deduceAlone(known);
    }
    known.undoTo(trail);
    return risk;
  }

  /** Puts every risk in the counter. Returns false once the game's budget is spent. */
  private count(): boolean {
    const { known } = this;
    const { counter } = this.solver;
    let counted = false;
    for (const steps of [QUICK_BUDGET, DEFAULT_BUDGET]) {
      // A full budget is spent only while as much again is left, so that quick counts go on after it.
      if (this.budget <= (counted ? GAME_BUDGET / 2 : 0)) break;
      counted = counter.count(steps);
      const work = counter.frontierCount + (steps === QUICK_BUDGET && counter.exact ? 0 : steps);
      this.budget -= known.state.length + WORK_A_STEP * work;
      if (!counted || counter.exact) break;
    }
    if (counted && !counter.exact) estimateUncounted(known, counter);
    counted &&= this.budget > 0;
    this.exact &&= counted && counter.exact;
    return counted;
  }

  /** The most that any one number beside the spot suggests, or else the density of the mines. */
  private roughRisk(spot: number): number {
    const { known } = this;
    const shares = Array.from(known.lattice.steps, (step) => spot + step)
      .filter((other) => known.isClue(other))
      .map((clue) => known.need[clue] / sizeOf(known.unknownAround[clue]));
    return shares.length > 0 ? Math.max(...shares) : known.minesLeft / known.unknownCount;
  }
}
