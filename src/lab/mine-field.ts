// The lab's two sources of mines.
import { checkSize, type Point } from "../core/geometry.ts";
import { Minefield } from "../core/minefield.ts";
import type { Random } from "../core/random.ts";
import { MINE } from "../core/tile.ts";

/** Booleans as `mineField[i][j]`, with `i` the column and `j` the row. */
export type MineField = readonly (readonly boolean[])[];

export function fromColumns(mineField: MineField): Minefield {
  if (!Array.isArray(mineField) || !Array.from(mineField).every(Array.isArray)) {
    throw new TypeError(
      "Give the columns, rows and mines, or a minefield as an array of columns of booleans.",
    );
  }
  const size = { cols: mineField.length, rows: mineField[0]?.length ?? 0 };
  checkSize(size);
  const mined = new Uint8Array(size.cols * size.rows);
  mineField.forEach((column, i) => {
    if (column.length !== size.rows) {
      throw new RangeError(
        `mineField[${i}] has ${column.length} squares, but mineField[0] has ${size.rows}.`,
      );
    }
    for (let j = 0; j < size.rows; j++) {
      if (typeof column[j] !== "boolean") throw new TypeError(`mineField[${i}][${j}] is not true or false.`);
      mined[j * size.cols + i] = Number(column[j]);
    }
  });
  return new Minefield(size, mined);
}

/**
 * Moves a mine under the first dig to a free square chosen at random. If every layout was equally likely
 * before, then every layout that leaves that square safe is equally likely after.
 */
export function withSafeStart(minefield: Minefield, [x, y]: Point, random: Random): Minefield {
  if (!minefield.hasMine(x, y)) return minefield;
  const mined = minefield.tiles.map((tile) => Number(tile === MINE));
  let free: number;
  do free = random.below(mined.length);
  while (mined[free]);
  mined[free] = 1;
  mined[minefield.geometry.cell(x, y)] = 0;
  return new Minefield(minefield, mined);
}
