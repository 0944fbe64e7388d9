import { checkInteger, checkOptions } from "../core/errors.ts";
import { Geometry, type Point } from "../core/geometry.ts";
import { checkPosition, type Position } from "../core/position.ts";
import { isOpen, MINE } from "../core/tile.ts";
import { impossiblePosition } from "./contradiction.ts";
import { DEFAULT_BUDGET } from "./count/counter.ts";
import { estimateUncounted } from "./estimate.ts";
import { UNKNOWN, WALL } from "./knowledge.ts";
import { Solver } from "./solver.ts";

export interface SolveOptions {
  /** Steps of work for unusually wide frontiers. The default, 2,000,000, takes under a second. */
  budget?: number;
}

const MAX_BUDGET = 20_000_000;
/** A table, since branching on each cell's state would take longer than the count itself. */
const CHANCE_BY_STATE = Float64Array.from({ length: WALL }, (_, state) => (state === MINE ? 1 : 0));

/** Each covered cell's chance of a mine. It is exactly 0 or 1 only where that is proved. */
export class MineProbabilities {
  /** False where the budget ran out. Certain cells are still certain; the other chances are estimates. */
  readonly exact: boolean;
  /** Row by row, with 0 for an open cell. */
  readonly chances: Float64Array;
  private readonly geometry: Geometry;
  private readonly tiles: Uint8Array;

  constructor(position: Position, chances: Float64Array, exact: boolean) {
    this.exact = exact;
    this.chances = chances;
    this.geometry = Geometry.of(position);
    this.tiles = position.tiles.slice();
  }

  /** The chance at column `x` and row `y`, or null for an open cell. */
  at(x: number, y: number): number | null {
    const cell = this.geometry.cell(x, y);
    return isOpen(this.tiles[cell]) ? null : this.chances[cell];
  }

  /** The chances as rows, with null for an open cell. Each use builds them anew. */
  get probabilities(): (number | null)[][] {
    const { cols, rows } = this.geometry;
    return Array.from({ length: rows }, (_, y) => Array.from({ length: cols }, (_, x) => this.at(x, y)));
  }

  /** The covered cells that are proved safe, in reading order. */
  get safe(): Point[] {
    return this.coveredWith(0);
  }

  /** The cells that are proved mines, in reading order. */
  get mines(): Point[] {
    return this.coveredWith(1);
  }

  private coveredWith(chance: number): Point[] {
    const points: Point[] = [];
    for (let cell = 0; cell < this.chances.length; cell++) {
      if (this.chances[cell] === chance && !isOpen(this.tiles[cell])) points.push(this.geometry.point(cell));
    }
    return points;
  }
}

/** A borrowed solver with a position loaded and every risk in its counter. Throws if no layout fits. */
export function solverFor(position: Position, options: SolveOptions = {}): Solver {
  checkPosition(position);
  checkOptions(options, ["budget"]);
  const { budget = DEFAULT_BUDGET } = options;
  checkInteger("The budget", budget, 0, MAX_BUDGET);
  const solver = Solver.borrow(position);
  solver.known.load(position);
  if (!solver.analyse(budget)) throw impossiblePosition(solver, position);
  if (!solver.counter.exact) estimateUncounted(solver.known, solver.counter);
  return solver;
}

/**
 * Finds each covered cell's chance of a mine, given the numbers and the mine total. Flags are ignored.
 * Throws a `MinesweeperError` with the code "impossible" if no layout fits.
 */
export function mineProbabilities(position: Position, options?: SolveOptions): MineProbabilities {
  const { known, counter } = solverFor(position, options);
  const { cols, rows } = position;
  const { state, lattice } = known;
  const chances = new Float64Array(cols * rows);
  CHANCE_BY_STATE[UNKNOWN] = counter.interiorRisk;
  for (let y = 0, cell = 0; y < rows; y++) {
    for (let spot = lattice.spotAt(0, y), end = spot + cols; spot < end; spot++) {
      chances[cell++] = CHANCE_BY_STATE[state[spot]];
    }
  }
  for (let i = 0; i < counter.frontierCount; i++) {
    chances[lattice.cell(counter.frontier[i])] = counter.risk[counter.frontier[i]];
  }
  return new MineProbabilities(position, chances, counter.exact);
}
