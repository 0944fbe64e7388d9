import type { Point, Size } from "../core/geometry.ts";
import { DX, DY, WINDOW_CELLS, WINDOW_REACH, WINDOW_SIDE } from "./masks.ts";

/**
 * The board inside a wall one cell thick. An index into it is a *spot*, to tell it from a board's *cell*.
 * With the wall, every spot of the board has the same eight steps to its neighbours.
 */
export class Lattice implements Size {
  readonly cols: number;
  readonly rows: number;
  readonly width: number;
  readonly length: number;
  /** By direction. */
  readonly steps: Int32Array;
  /** By place in a window. */
  readonly windowSteps: Int32Array;

  constructor({ cols, rows }: Size) {
    const width = cols + 2;
    this.cols = cols;
    this.rows = rows;
    this.width = width;
    this.length = width * (rows + 2);
    this.steps = Int32Array.from(DX, (dx, direction) => DY[direction] * width + dx);
    this.windowSteps = Int32Array.from(
      { length: WINDOW_CELLS },
      (_, place) =>
        (Math.floor(place / WINDOW_SIDE) - WINDOW_REACH) * width + (place % WINDOW_SIDE) - WINDOW_REACH,
    );
  }

  spotAt(x: number, y: number): number {
    return (y + 1) * this.width + x + 1;
  }

  spot(cell: number): number {
    return cell + 2 * ((cell / this.cols) | 0) + this.width + 1;
  }

  cell(spot: number): number {
    return spot - 2 * ((spot / this.width) | 0) - this.width + 1;
  }

  point(spot: number): Point {
    return [(spot % this.width) - 1, ((spot / this.width) | 0) - 1];
  }
}
