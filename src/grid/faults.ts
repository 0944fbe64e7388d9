// Each property is defined once, as the search for the first place where it fails.
import { type Grid, rowCount, rowLength, type ValueAt } from "./grid.ts";
import { Sum, tidy } from "./sum.ts";
import { addColumns, addRow } from "./sums.ts";

/** A phrase that says where a property fails, counting from 1; undefined if it holds. */
export type Fault = string | undefined;

const BOX_SIDE = 3;
const SUDOKU_SIDE = BOX_SIDE * BOX_SIDE;

const some = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

function differs(name: string, sum: Sum, firstName: string, first: Sum): string {
  return `${name} sums to ${tidy(sum.total)}, but ${firstName} to ${tidy(first.total)}`;
}

function unequalSum(kind: string, count: number, sumOf: (index: number) => Sum): Fault {
  let first: Sum | undefined;
  for (let index = 0; index < count; index++) {
    const sum = sumOf(index);
    first ??= sum;
    if (!sum.equals(first)) return differs(`${kind} ${index + 1}`, sum, `${kind} 1`, first);
  }
  return undefined;
}

export function rowMagicFault(grid: Grid<unknown>, at: ValueAt): Fault {
  return unequalSum("row", rowCount(grid), (row) => addRow(grid, at, row));
}

export function columnMagicFault(grid: Grid<unknown>, at: ValueAt): Fault {
  const sums = addColumns(grid, at);
  return unequalSum("column", sums.length, (column) => sums[column]);
}

export function squareFault(grid: Grid<unknown>): Fault {
  const side = rowCount(grid);
  for (let row = 0; row < side; row++) {
    const length = rowLength(grid, row);
    if (length !== side)
      return `row ${row + 1} has ${some(length, "cell")}, but the grid has ${some(side, "row")}`;
  }
  return undefined;
}

function diagonalFault(grid: Grid<unknown>, at: ValueAt): Fault {
  const side = grid.length;
  if (side === 0) return undefined;
  const firstRow = addRow(grid, at, 0);
  for (const corner of ["left", "right"]) {
    const sum = new Sum();
    for (let row = 0; row < side; row++) sum.add(at(row, corner === "left" ? row : side - 1 - row));
    if (!sum.equals(firstRow))
      return differs(`the diagonal from the top ${corner}`, sum, "each row", firstRow);
  }
  return undefined;
}

export function magicFault(grid: Grid<unknown>, at: ValueAt): Fault {
  // Equal rows and equal columns of a square share one total, so they equal each other too.
  return (
    squareFault(grid) ?? rowMagicFault(grid, at) ?? columnMagicFault(grid, at) ?? diagonalFault(grid, at)
  );
}

/** The first of `side` groups of `side` cells that does not hold each of 1 to `side` once. */
function groupFault(side: number, nameOf: (group: number) => string, at: ValueAt): Fault {
  const lastSeenIn = new Int32Array(side + 1).fill(-1);
  for (let group = 0; group < side; group++) {
    for (let member = 0; member < side; member++) {
      const value = at(group, member);
      if (!Number.isInteger(value) || value < 1 || value > side) {
        return `${nameOf(group)} has ${value}, which is not one of 1 to ${side}`;
      }
      if (lastSeenIn[value] === group) {
        let times = 0;
        for (let other = 0; other < side; other++) times += Number(at(group, other) === value);
        return `${nameOf(group)} has ${value} ${times === 2 ? "twice" : `${times} times`}`;
      }
      lastSeenIn[value] = group;
    }
  }
  return undefined;
}

export function latinFault(grid: Grid<unknown>, at: ValueAt): Fault {
  const downColumn: ValueAt = (column, row) => at(row, column);
  return (
    squareFault(grid) ??
    groupFault(grid.length, (row) => `row ${row + 1}`, at) ??
    groupFault(grid.length, (column) => `column ${column + 1}`, downColumn)
  );
}

export function sudokuFault(grid: Grid<unknown>, at: ValueAt): Fault {
  if (rowCount(grid) !== SUDOKU_SIDE) return `the grid has ${some(grid.length, "row")}, not ${SUDOKU_SIDE}`;
  const top = (box: number) => box - (box % BOX_SIDE);
  const left = (box: number) => (box % BOX_SIDE) * BOX_SIDE;
  const span = (first: number) => `${first + 1}-${first + BOX_SIDE}`;
  const inBox: ValueAt = (box, member) =>
    at(top(box) + Math.floor(member / BOX_SIDE), left(box) + (member % BOX_SIDE));
  const nameOf = (box: number) => `the box at rows ${span(top(box))}, columns ${span(left(box))}`;
  return latinFault(grid, at) ?? groupFault(SUDOKU_SIDE, nameOf, inBox);
}
