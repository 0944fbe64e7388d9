import { checkInteger, wrongType } from "./errors.ts";
import { quote } from "./quote.ts";
import { withCommas } from "./words.ts";

export const MAX_CELLS = 4_000_000;
export const MAX_NEIGHBOURS = 8;

/** A cell as `[x, y]`: column and row, from 0, origin top left. */
export type Point = readonly [x: number, y: number];

export interface Size {
  readonly cols: number;
  readonly rows: number;
}

const LEFT = 1;
const RIGHT = 2;
const TOP = 4;
const BOTTOM = 8;
const EDGE_COMBINATIONS = 16;

/** Throws a RangeError unless a board of this size can exist. */
export function checkSize(size: Size): void {
  if (typeof size !== "object" || size === null)
    throw wrongType("A board", "an object with cols and rows", size);
  const { cols, rows } = size;
  checkInteger("The number of columns", cols, 1, MAX_CELLS);
  checkInteger("The number of rows", rows, 1, MAX_CELLS);
  if (cols * rows > MAX_CELLS) {
    throw new RangeError(
      `A board holds at most ${withCommas(MAX_CELLS)} cells, and ${cols}x${rows} has more.`,
    );
  }
}

function stepsWithin(edges: number, cols: number): number[] {
  const steps: number[] = [];
  for (let dy = edges & TOP ? 0 : -1; dy <= (edges & BOTTOM ? 0 : 1); dy++) {
    for (let dx = edges & LEFT ? 0 : -1; dx <= (edges & RIGHT ? 0 : 1); dx++) {
      if (dx !== 0 || dy !== 0) steps.push((dy * cols + dx) | 0);
    }
  }
  return steps;
}

/**
 * Which cells touch which. A cell is the index `y * cols + x`.
 *
 * A table of neighbours would cost 32 bytes a cell. Cells on the same edges share the same steps to
 * their neighbours, so one byte a cell gives the same branch-free loops.
 */
export class Geometry implements Size {
  private static latest: Geometry | undefined;

  readonly cols: number;
  readonly rows: number;
  readonly cellCount: number;
  // Hidden at run time too, so that a minefield or a game prints briefly.
  readonly #edges: Uint8Array;
  readonly #stepsByEdges: readonly (readonly number[])[];

  /** Programs work on one size at a time, so the latest geometry is shared. */
  static of(size: Size): Geometry {
    if (!Geometry.latest || Geometry.latest.cols !== size?.cols || Geometry.latest.rows !== size.rows) {
      Geometry.latest = new Geometry(size);
    }
    return Geometry.latest;
  }

  private constructor(size: Size) {
    checkSize(size);
    const { cols, rows } = size;
    this.cols = cols;
    this.rows = rows;
    this.cellCount = cols * rows;
    this.#edges = new Uint8Array(this.cellCount);
    for (let x = 0; x < cols; x++) {
      this.#edges[x] |= TOP;
      this.#edges[this.cellCount - 1 - x] |= BOTTOM;
    }
    for (let first = 0; first < this.cellCount; first += cols) {
      this.#edges[first] |= LEFT;
      this.#edges[first + cols - 1] |= RIGHT;
    }
    this.#stepsByEdges = Array.from({ length: EDGE_COMBINATIONS }, (_, edges) => stepsWithin(edges, cols));
  }

  /** What to add to `cell` to reach each of its neighbours, in reading order. It allocates and checks nothing. */
  steps(cell: number): readonly number[] {
    return this.#stepsByEdges[this.#edges[cell]];
  }

  neighbours(cell: number): number[] {
    this.checkIndex(cell);
    return this.steps(cell).map((step) => cell + step);
  }

  contains(x: number, y: number): boolean {
    return Number.isInteger(x) && Number.isInteger(y) && x >= 0 && y >= 0 && x < this.cols && y < this.rows;
  }

  /** The index of a cell. Throws a RangeError off the board. */
  cell(x: number, y: number): number {
    if (!this.contains(x, y)) {
      throw new RangeError(
        `(${quote(x)}, ${quote(y)}) is not on the board: x runs from 0 to ${this.cols - 1} and y from 0 to ${this.rows - 1}.`,
      );
    }
    return y * this.cols + x;
  }

  /** As `cell`, for a point that a caller gave. */
  cellAt(point: Point): number {
    if (!Array.isArray(point) || point.length !== 2) throw wrongType("A cell", "[x, y]", point);
    return this.cell(point[0], point[1]);
  }

  point(cell: number): Point {
    this.checkIndex(cell);
    return [cell % this.cols, Math.floor(cell / this.cols)];
  }

  /** Throws a RangeError unless `cell` is the index of a cell. */
  checkIndex(cell: number): void {
    checkInteger("A cell's index", cell, 0, this.cellCount - 1);
  }
}
