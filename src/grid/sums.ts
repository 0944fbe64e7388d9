import { type Grid, rowCount, rowLength, type ToNumber, type ValueAt, valuesOf } from "./grid.ts";
import { Sum } from "./sum.ts";

function checkIndex(name: string, index: number): void {
  if (!Number.isInteger(index) || index < 0) {
    const given = typeof index === "string" ? `the text "${index}"` : index;
    throw new RangeError(`A ${name} index is a whole number from 0, not ${given}.`);
  }
}

export function addRow(grid: Grid<unknown>, at: ValueAt, row: number): Sum {
  const sum = new Sum();
  for (let column = 0, end = rowLength(grid, row); column < end; column++) sum.add(at(row, column));
  return sum;
}

/** Goes row by row, so that one long row among many short ones costs only the cells that exist. */
export function addColumns(grid: Grid<unknown>, at: ValueAt): Sum[] {
  const sums: Sum[] = [];
  for (let row = 0; row < rowCount(grid); row++) {
    const end = rowLength(grid, row);
    while (sums.length < end) sums.push(new Sum());
    for (let column = 0; column < end; column++) sums[column].add(at(row, column));
  }
  return sums;
}

/** The largest element's number. Throws a RangeError if there are no elements. */
export function max<T = number>(grid: Grid<T>, ...[toNumber]: ToNumber<T>): number {
  const at = valuesOf(grid, toNumber);
  let largest = Number.NEGATIVE_INFINITY;
  for (let row = 0; row < rowCount(grid); row++) {
    for (let column = 0, end = rowLength(grid, row); column < end; column++) {
      largest = Math.max(largest, at(row, column));
    }
  }
  if (!Number.isFinite(largest)) throw new RangeError("A grid with no elements has no maximum.");
  return largest;
}

/** The sum of a row, counted from 0. Throws a RangeError if there is no such row. */
export function rowSum<T = number>(grid: Grid<T>, row: number, ...[toNumber]: ToNumber<T>): number {
  checkIndex("row", row);
  if (row >= rowCount(grid)) {
    const rows = grid.length > 0 ? `rows run from 0 to ${grid.length - 1}` : "the grid has no rows";
    throw new RangeError(`There is no row ${row}: ${rows}.`);
  }
  return addRow(grid, valuesOf(grid, toNumber), row).total;
}

/** The sum of a column, counted from 0. A row that is too short to reach it adds 0. */
export function columnSum<T = number>(grid: Grid<T>, column: number, ...[toNumber]: ToNumber<T>): number {
  checkIndex("column", column);
  const at = valuesOf(grid, toNumber);
  const sum = new Sum();
  for (let row = 0; row < rowCount(grid); row++) if (column < rowLength(grid, row)) sum.add(at(row, column));
  return sum.total;
}

/** The sum of each row, from the top. */
export function allRowSums<T = number>(grid: Grid<T>, ...[toNumber]: ToNumber<T>): number[] {
  const at = valuesOf(grid, toNumber);
  return Array.from({ length: rowCount(grid) }, (_, row) => addRow(grid, at, row).total);
}

/** The sum of each column that the longest row reaches, from the left. */
export function allColumnSums<T = number>(grid: Grid<T>, ...[toNumber]: ToNumber<T>): number[] {
  return addColumns(grid, valuesOf(grid, toNumber)).map((sum) => sum.total);
}
