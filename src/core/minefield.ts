import { Geometry, type Point, type Size } from "./geometry.ts";
import type { Level } from "./level.ts";
import { MINE } from "./tile.ts";

/** Where the mines are. It never changes. */
export class Minefield implements Level {
  readonly geometry: Geometry;
  readonly cols: number;
  readonly rows: number;
  readonly mines: number;
  /** Row by row: `MINE`, or the number of mines around the cell. Do not write to it. */
  readonly tiles: Uint8Array;
  /** The cell to dig first, where the board has one. */
  readonly start: Point | undefined;

  /** `mined` holds a value for each cell, row by row: truthy for a mine. It is copied. */
  constructor(size: Size, mined: ArrayLike<number | boolean>, start?: Point) {
    const geometry = Geometry.of(size);
    const { cellCount } = geometry;
    if (mined.length !== cellCount) {
      throw new RangeError(`A ${size.cols}x${size.rows} board has ${cellCount} cells, not ${mined.length}.`);
    }
    const tiles = new Uint8Array(cellCount);
    let mines = 0;
    for (let cell = 0; cell < cellCount; cell++) {
      if (!mined[cell]) continue;
      mines++;
      tiles[cell] = MINE;
      const steps = geometry.steps(cell);
      for (let i = 0; i < steps.length; i++) {
        if (tiles[cell + steps[i]] !== MINE) tiles[cell + steps[i]]++;
      }
    }
    if (start && tiles[geometry.cell(start[0], start[1])] === MINE) {
      throw new RangeError(`The start cell (${start[0]}, ${start[1]}) is a mine.`);
    }
    this.geometry = geometry;
    this.cols = size.cols;
    this.rows = size.rows;
    this.mines = mines;
    this.tiles = tiles;
    this.start = start && [start[0], start[1]];
  }

  /** Throws a RangeError for a mine that is off the board or listed twice. */
  static fromPoints(size: Size, mines: Iterable<Point>, start?: Point): Minefield {
    const geometry = Geometry.of(size);
    const mined = new Uint8Array(geometry.cellCount);
    for (const [x, y] of mines) {
      if (mined[geometry.cell(x, y)]++) throw new RangeError(`The mine at (${x}, ${y}) is listed twice.`);
    }
    return new Minefield(size, mined, start);
  }

  hasMine(x: number, y: number): boolean {
    return this.at(x, y) === MINE;
  }

  /** `MINE`, or the number of mines around the cell. */
  at(x: number, y: number): number {
    return this.tiles[this.geometry.cell(x, y)];
  }

  /** The mines in reading order. */
  minePoints(): Point[] {
    const points: Point[] = [];
    for (let cell = this.tiles.indexOf(MINE); cell >= 0; cell = this.tiles.indexOf(MINE, cell + 1)) {
      points.push(this.geometry.point(cell));
    }
    return points;
  }

  /** The same mines with another start cell, or with none. */
  withStart(start: Point | undefined): Minefield {
    const mined = this.tiles.map((tile) => Number(tile === MINE));
    return new Minefield(this, mined, start);
  }
}
