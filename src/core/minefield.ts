import { wrongType } from "./errors.ts";
import { Geometry, type Point, type Size } from "./geometry.ts";
import { checkLevel, type Level } from "./level.ts";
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
    if (typeof mined !== "object" || mined?.length === undefined) {
      throw wrongType("The mines", "a list with a value for each cell", mined);
    }
    if (mined.length !== cellCount) {
      throw new RangeError(`A ${size.cols}x${size.rows} board has ${cellCount} cells, not ${mined.length}.`);
    }
    const tiles = new Uint8Array(cellCount);
    let mines = 0;
    for (let cell = 0; cell < cellCount; cell++) {
      if (!mined[cell]) continue;
      // Every row of a grid, and every character of a text, would pass for a mine.
      if (typeof mined[cell] !== "number" && mined[cell] !== true) {
        throw wrongType("A cell", "a boolean or a number", mined[cell]);
      }
      mines++;
      tiles[cell] = MINE;
      const steps = geometry.steps(cell);
      for (let i = 0; i < steps.length; i++) {
        if (tiles[cell + steps[i]] !== MINE) tiles[cell + steps[i]]++;
      }
    }
    if (start !== undefined && tiles[geometry.cellAt(start)] === MINE) {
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
    if (!mines?.[Symbol.iterator]) throw wrongType("The mines", "a list of [x, y]", mines);
    for (const mine of mines) {
      if (mined[geometry.cellAt(mine)]++)
        throw new RangeError(`The mine at (${mine.join(", ")}) is listed twice.`);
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

/** Throws unless `minefield` is one and, given a level, has that size and number of mines. */
export function checkMinefield(minefield: Minefield, level: Level = minefield): void {
  if (!(minefield instanceof Minefield)) throw wrongType("The board", "a Minefield", minefield);
  const { cols, rows, mines } = minefield;
  if (cols !== level.cols || rows !== level.rows || mines !== level.mines) {
    const wanted = `${level.cols}x${level.rows}/${level.mines}`;
    throw new RangeError(`The minefield is ${cols}x${rows}/${mines}, but the game is ${wanted}.`);
  }
}

/** Throws unless a game can be played on `board`. */
export function checkBoard(board: Minefield | Level): void {
  if (board instanceof Minefield) return;
  checkLevel(board);
  // Taken for a level, it would get new mines at random.
  if ("tiles" in board) {
    throw new TypeError(
      "A game needs a Minefield or a level, not a position or a plain copy of a Minefield.",
    );
  }
}
