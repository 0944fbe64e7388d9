import fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as functions from "../../src/grid/index.ts";
import { hasSamples, sampleLines } from "../samples.ts";

const { allColumnSums, allRowSums, columnSum, gridFaults, isColumnMagic, isLatin } = functions;
const { isMagic, isRowMagic, isSquare, isSudoku, max, rowSum } = functions;

const BIG = Number.MAX_SAFE_INTEGER;
const square = (side, at) =>
  Array.from({ length: side }, (_, y) => Array.from({ length: side }, (_, x) => at(y, x)));
const cyclic = (side) => square(side, (y, x) => ((x + y) % side) + 1);
const sudoku = () => square(9, (y, x) => ((3 * y + Math.floor(y / 3) + x) % 9) + 1);
const grid = (text) => text.split("/").map((row) => row.split(" ").map(Number));
const grids = fc.array(fc.array(fc.integer({ min: -3, max: 3 }), { maxLength: 4 }), { maxLength: 4 });
const total = (values) => values.reduce((sum, value) => sum + value, 0);

test.runIf(hasSamples)("the courses' own cases pass", () => {
  for (const { fn, grid, index, expected } of sampleLines("grids.jsonl")) {
    expect(Reflect.get(functions, fn)(grid, index), `${fn} ${JSON.stringify(grid)}`).toEqual(expected);
  }
});

test("sums agree with their definitions on ragged grids, of numbers and of objects", () => {
  fc.assert(
    fc.property(grids, (a) => {
      const rows = a.map(total);
      const width = Math.max(0, ...a.map((row) => row.length));
      const columns = Array.from({ length: width }, (_, x) => total(a.map((row) => row[x] ?? 0)));
      const objects = a.map((row) => row.map((weight) => ({ weight })));
      for (const [each, toNumber] of [[a], [objects, (element) => element.weight]]) {
        expect(allRowSums(each, toNumber)).toEqual(rows);
        expect(allColumnSums(each, toNumber)).toEqual(columns);
        expect(rows.map((_, y) => rowSum(each, y, toNumber))).toEqual(rows);
        expect([...columns, 0].map((_, x) => columnSum(each, x, toNumber))).toEqual([...columns, 0]);
        expect(isRowMagic(each, toNumber)).toBe(new Set(rows).size <= 1);
        expect(isColumnMagic(each, toNumber)).toBe(new Set(columns).size <= 1);
        if (width > 0) expect(max(each, toNumber)).toBe(Math.max(...a.flat()));
      }
    }),
  );
});

test("there are 8 magic squares of 1 to 9, and 12 Latin squares of side 3", () => {
  const orders = (left) =>
    left.length === 0
      ? [[]]
      : left.flatMap((n) => orders(left.filter((m) => m !== n)).map((rest) => [n, ...rest]));
  const centredOnFive = orders([1, 2, 3, 4, 6, 7, 8, 9]).map((cells) => cells.toSpliced(4, 0, 5));
  expect(centredOnFive.filter((cells) => isMagic(square(3, (y, x) => cells[3 * y + x])))).toHaveLength(8);
  const all = Array.from({ length: 3 ** 9 }, (_, n) =>
    square(3, (y, x) => (Math.floor(n / 3 ** (3 * y + x)) % 3) + 1),
  );
  expect(all.filter(isLatin)).toHaveLength(12);
});

test("a Sudoku is a Latin square with good boxes", () => {
  expect([sudoku(), cyclic(9), cyclic(4), []].map(isSudoku)).toEqual([true, false, false, false]);
  expect(
    isSudoku(
      sudoku().map((row) => row.map(String)),
      Number,
    ),
  ).toBe(true);
});

test("the empty grid is square, and a grid of one empty row is not", () => {
  expect([[], [[]], [["a"]]].map(isSquare)).toEqual([true, false, true]);
});

test("whole sums are exact, and fractions are equal up to rounding", () => {
  expect(rowSum([[BIG, 2, -2]], 0)).toBe(BIG);
  expect(isRowMagic([[BIG], [BIG - 1]])).toBe(false);
  expect(isRowMagic(grid("0.1 0.2/0.3 0"))).toBe(true);
  expect(isRowMagic(grid("0.1 0.2/0.3000001 0"))).toBe(false);
});

test.each([
  ["isRowMagic", grid("1 2/3 4"), "row 2 sums to 7, but row 1 to 3"],
  ["isColumnMagic", grid("0.1 1/0.2"), "column 2 sums to 1, but column 1 to 0.3"],
  ["isSquare", grid("1 2/3"), "row 2 has 1 cell, but the grid has 2 rows"],
  ["isMagic", cyclic(3), "the diagonal from the top right sums to 9, but each row to 6"],
  ["isLatin", grid("1 2 3/2 1 3/3 2 1"), "column 2 has 2 twice"],
  ["isLatin", grid("1 2/2 1.5"), "row 2 has 1.5, which is not one of 1 to 2"],
  ["isSudoku", cyclic(9), "the box at rows 1-3, columns 1-3 has 2 twice"],
])("%s says where it fails", (property, a, fault) => expect(gridFaults(a)[property]).toBe(fault));

describe("bad arguments", () => {
  test.each([
    [() => max([[], []]), RangeError, /no elements/],
    [() => rowSum([[1]], 1), RangeError, /no row 1/],
    [() => rowSum([[1]], -1), RangeError, /whole number/],
    [() => columnSum([[1]], 0.5), RangeError, /whole number/],
    [() => columnSum([[1]], Number.NaN), RangeError, /whole number/],
    [() => rowSum([[BIG, 1]], 0), RangeError, /safe range/],
    [() => isColumnMagic([[-BIG], [-1]]), RangeError, /safe range/],
    [() => max([[1, Number.NaN]]), RangeError, /grid\[0\]\[1\] is NaN/],
    [() => max([[{}]]), TypeError, /Pass a function/],
    [() => allRowSums([1, 2]), TypeError, /grid\[0\] is not an array/],
    [() => isSquare(null), TypeError, /array of rows/],
  ])("%s", (call, type, message) => {
    expect(call).toThrow(type);
    expect(call).toThrow(message);
  });
});
