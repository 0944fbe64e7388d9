import {
  columnMagicFault,
  type Fault,
  latinFault,
  magicFault,
  rowMagicFault,
  squareFault,
  sudokuFault,
} from "./faults.ts";
import { type Grid, type ToNumber, valuesOf } from "./grid.ts";

/** Whether every row is as long as the grid has rows. */
export function isSquare(grid: Grid<unknown>): boolean {
  return !squareFault(grid);
}

/** Whether all rows have the same sum. */
export function isRowMagic<T = number>(grid: Grid<T>, ...[toNumber]: ToNumber<T>): boolean {
  return !rowMagicFault(grid, valuesOf(grid, toNumber));
}

/** Whether all columns have the same sum. A missing cell counts 0. */
export function isColumnMagic<T = number>(grid: Grid<T>, ...[toNumber]: ToNumber<T>): boolean {
  return !columnMagicFault(grid, valuesOf(grid, toNumber));
}

/** Whether the grid is square, and its rows, columns and both diagonals have the same sum. */
export function isMagic<T = number>(grid: Grid<T>, ...[toNumber]: ToNumber<T>): boolean {
  return !magicFault(grid, valuesOf(grid, toNumber));
}

/** Whether the grid is n by n, and every row and column holds each of 1 to n once. */
export function isLatin<T = number>(grid: Grid<T>, ...[toNumber]: ToNumber<T>): boolean {
  return !latinFault(grid, valuesOf(grid, toNumber));
}

/** Whether the grid is a 9 by 9 Latin square whose nine boxes also hold 1 to 9. */
export function isSudoku<T = number>(grid: Grid<T>, ...[toNumber]: ToNumber<T>): boolean {
  return !sudokuFault(grid, valuesOf(grid, toNumber));
}

export type GridProperty = "isRowMagic" | "isColumnMagic" | "isSquare" | "isMagic" | "isLatin" | "isSudoku";

/** Where each property first fails, such as "column 3 has 7 twice", or undefined where it holds. */
export function gridFaults<T = number>(
  grid: Grid<T>,
  ...[toNumber]: ToNumber<T>
): Record<GridProperty, Fault> {
  const at = valuesOf(grid, toNumber);
  return {
    isRowMagic: rowMagicFault(grid, at),
    isColumnMagic: columnMagicFault(grid, at),
    isSquare: squareFault(grid),
    isMagic: magicFault(grid, at),
    isLatin: latinFault(grid, at),
    isSudoku: sudokuFault(grid, at),
  };
}
