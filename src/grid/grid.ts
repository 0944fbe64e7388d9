/** A 2D array, as `grid[row][column]`. Rows may differ in length. */
export type Grid<T = number> = readonly ArrayLike<T>[];

/** The last argument of a grid function: what number an element stands for. Grids of numbers need none. */
export type ToNumber<T> = [T] extends [number]
  ? [toNumber?: (element: T) => number]
  : [toNumber: (element: T) => number];

/** Gives the number at a place in a grid. */
export type ValueAt = (row: number, column: number) => number;

/** Throws a TypeError unless this is an array. Rows are checked as they are used. */
export function rowCount(grid: Grid<unknown>): number {
  if (!Array.isArray(grid)) throw new TypeError("A grid is an array of rows.");
  return grid.length;
}

export function rowLength(grid: Grid<unknown>, row: number): number {
  const cells = grid[row];
  if (typeof cells !== "object" || !Number.isInteger(cells?.length)) {
    throw new TypeError(`grid[${row}] is not an array.`);
  }
  return cells.length;
}

/** Reads a grid's elements as finite numbers, and throws for any that is none. */
export function valuesOf<T>(grid: Grid<T>, toNumber?: (element: T) => number): ValueAt {
  // `grids.map(max)` passes an index here.
  const convert = typeof toNumber === "function" ? toNumber : undefined;
  return (row, column) => {
    const value = convert ? convert(grid[row][column]) : grid[row][column];
    if (Number.isFinite(value)) return value as number;
    const place = `grid[${row}][${column}]`;
    if (typeof value === "number") throw new RangeError(`${place} is ${value}, not a finite number.`);
    throw new TypeError(
      convert
        ? `The function gave no number for ${place}.`
        : `${place} is not a number. Pass a function from element to number.`,
    );
  };
}
