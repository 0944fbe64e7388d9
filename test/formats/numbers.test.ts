import fc from "fast-check";
import { expect, test } from "vitest";
import { MinesweeperError, readGrid } from "../../src/index.ts";

const read = (source) =>
  readGrid(source)
    .map((row) => row.join(" "))
    .join("/");
const ROWS = Array.from({ length: 9 }, (_, y) =>
  "123456789123456789".substr((3 * y + Math.floor(y / 3)) % 9, 9),
);
const SUDOKU = ROWS.map((row) => [...row].join(" ")).join("/");

test.each([
  ["spaces", "  1  -2\n30 4.5", "1 -2/30 4.5"],
  ["commas", "1, 2,\r\n3,4\r\n", "1 2/3 4"],
  ["semicolons and decimal commas", "1,5;2\n3;-0,25", "1.5 2/3 -0.25"],
  ["tabs and decimal commas", "1,5\t2\n3\t4", "1.5 2/3 4"],
  ["quoted fields", '"1,5","2"\n"3","4"', "1.5 2/3 4"],
  ["short rows from a spreadsheet", "1,2,3\n4,,\n,,\n5,6,", "1 2 3/4/5 6"],
  ["a title, headings and a margin", "Puzzle 1,,,\n,A,B,C\n,1,2,3\n,4,5,6\nThe end,,,", "1 2 3/4 5 6"],
  ["a table with rules", "| 1 | 2 |\n|---|---|\n| 3 | 4 |", "1 2/3 4"],
  ["a word processor's minus", "−1 2", "-1 2"],
  ["JSON", "[[1, 2],\n [], [-3]]", "1 2//-3"],
  ["pasted JSON", "```json\n// A grid\n[[1, 2]]\n```", "1 2"],
  ["semicolons and decimal points", "1.234;0.5", "1.234 0.5"],
  ["a Java literal", "{{1, 2}, {3, 4}};", "1 2/3 4"],
  ["a Java declaration", "int[][] a = {\n  {1, 2}, // top\n  {3, 4},\n};", "1 2/3 4"],
  ["NumPy's print", "[[ 1 -2]\n [ 3  4]]", "1 -2/3 4"],
  ["captions as wide as the rows", "Grid 1\n1 2\n3 4\nSum 10", "1 2/3 4"],
  ["labels and comments", "Row 1: 1 2 # the first\nRow 2: 3 4", "1 2/3 4"],
  ["full-width digits in a drawn box", "┌─┬─┐\n│１│２│\n└─┴─┘", "1 2"],
  ["three decimals in plain CSV", "1.250,2", "1.25 2"],
  ["three decimals before an exponent", "1.200E+03\t5", "1200 5"],
  ["printed arrays", "[1, 2]\n[3, 4]", "1 2/3 4"],
  ["UTF-16", Buffer.from("\uFEFF1\t2\r\n3\t4\r\n", "utf16le"), "1 2/3 4"],
  ["81 digits", ROWS.join(""), SUDOKU],
  ["nine lines of digits", `Grid 01\n${ROWS.join("\n")}`, SUDOKU],
  ["digits in threes", ROWS.map((row) => row.replace(/.../g, "$& ")).join("\n"), SUDOKU],
  ["a Sudoku with an empty cell", ROWS.join("").replace("1", "."), SUDOKU.replace("1", "0")],
  ["nine rows of three numbers", "100 200 100\n".repeat(9), Array(9).fill("100 200 100").join("/")],
])("reads %s", (_, source, expected) => expect(read(source)).toBe(expected));

test.each([
  ["nothing", "\n", /empty/],
  ["prose", "no numbers here", /no rows of numbers/],
  ["a slip in the first row", "l 2\n3 4", /Line 1, column 1: "l" is not a number/],
  ["a slip in the last row", "1 2 3\n4 5 six", /Line 2, column 3/],
  ["a hole", "1,,3\n4,5,6", /Line 1, column 2: This cell is empty/],
  ["a comma that may group thousands", "1,234;5", /could be a fraction/],
  ["a point that may group thousands", "1.234;5,5", /Line 1: "1.234" could be a fraction/],
  ["such a point between tabs", "1.200\t3\n4\t5", /Line 1: "1.200" could be a fraction/],
  ["such a point between spaces", "3 4\n1.200 5", /Line 2: "1.200" could be a fraction/],
  ["a first row with a remark", "1 2 is the top\n3 4", /Line 1, column 3/],
  ["a space that may group thousands", "1 234\t5", /"1 234" is not a number/],
  ["a slip below a title and empty rows", "Title\n\n1 2\n\n3 x", /Line 5, column 2/],
  ["80 digits", ROWS.join("").slice(1), /80 digits, and a Sudoku has 81/],
  ["text in JSON", '[[1], [2, "3"]]', /Row 2, column 2 is not a number/],
  ["JSON cut short", "[[1, 2], [3", /not valid JSON/],
  ["bytes", Uint8Array.of(1, 0, 2), /binary/],
  ["too many cells", "1 ".repeat(9_000_000), /4,000,000/],
])("refuses %s", (_, source, message) => expect(() => readGrid(source)).toThrow(message));

test("any text gives finite numbers or a MinesweeperError", () => {
  fc.assert(
    fc.property(
      fc.string({ unit: fc.constantFrom(...'12 ,;\t\n-.e"[]{}|a'), maxLength: 16, size: "max" }),
      (text) => {
        try {
          expect(readGrid(text).flat().every(Number.isFinite)).toBe(true);
        } catch (error) {
          if (!(error instanceof MinesweeperError)) throw error;
        }
      },
    ),
    { numRuns: 5000 },
  );
});
