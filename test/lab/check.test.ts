import fc from "fast-check";
import { expect, test } from "vitest";
import { checkOutput, MINE } from "../../src/index.ts";
import { minefields, printed, styles } from "../formats/students.ts";

const messages = (text) => checkOutput(text).mistakes.map(({ line, message }) => `${line}: ${message}`);

test("a right output has no mistakes", () => {
  const result = checkOutput("Columns? Rows? Chance? * . .    * 1 0\n. . .    1 1 0\nDone.");
  expect(result).toEqual({ boards: [{ cols: 3, rows: 2, mines: 1 }], mistakeCount: 0, mistakes: [] });
});

test.each([
  [
    "wrong counts",
    "Hello\n* . .    * 1 1\n. . .    1 0 0",
    "2: Row 1, column 3 shows 1; it should be 0.",
    "3: Row 2, column 2 shows 0; it should be 1.",
  ],
  ["a count below zero", "* .    * -1", "1: Row 1, column 2 shows a number outside 0 to 8; it should be 1."],
  [
    "a count on a mine",
    "* .    1 1\n. .    1 1",
    "1: Row 1, column 1 is a mine, but the counts show 1; it should be *.",
  ],
  [
    "a mine among the counts alone",
    "* .    * *\n. .    1 1",
    "1: Row 1, column 2 is safe, but the counts show *; it should be 1.",
  ],
  ["a ragged row", "* . .    * 1 0\n. . .    1 1", "2: Row 2 of the counts has 2 cells; it should have 3."],
  ["a missing row", "* .\n. .\n. .\n\n* 1\n1 1", "5: The counts have 2 rows, but the mines have 3."],
  [
    "a crash",
    '* .    * 1\nException in thread "main"',
    "2: The program crashed here, so its board may not be whole.",
  ],
  ["no counts", "* . .\n. . .", "1: The counts are missing: only the mines are shown."],
  ["no mines", "* 1 0\n1 1 0", "1: The grid of * and . is missing: only the counts are shown."],
])("finds %s", (_, text, ...expected) => expect(messages(text)).toEqual(expected));

test("one wrong count is found, and nothing else, in any student's style", () => {
  const plain = minefields.filter(
    ({ cols, rows, mines }) => cols > 1 && rows > 1 && mines > 0 && mines < cols * rows,
  );
  const withCounts = styles.filter((style) => style.counts !== "none");
  fc.assert(
    fc.property(plain, withCounts, fc.nat(), (minefield, style, n) => {
      const safe = [...minefield.tiles.keys()].filter((cell) => minefield.tiles[cell] !== MINE);
      const cell = safe[n % safe.length];
      const tiles = minefield.tiles.with(cell, (minefield.tiles[cell] + 1) % 9);
      const text = printed({ ...minefield, tiles }, style);
      expect(checkOutput(text).mistakes, text).toMatchObject([
        { kind: "wrong-count", cell: minefield.geometry.point(cell) },
      ]);
    }),
    { numRuns: 2000 },
  );
});

test("every mistake is counted, though only so many are listed", () => {
  const { mistakeCount, mistakes } = checkOutput(`${". ".repeat(200)}   ${"1 ".repeat(200)}\n`.repeat(100));
  expect([mistakeCount, mistakes.length]).toEqual([20_000, 10_000]);
});

test.each(["Columns? Rows? ", "m =\n8\n. . . .    "])(
  "a crash is a mistake, even before any board: %j",
  (before) => {
    const trace =
      'Exception in thread "main" java.lang.ArrayIndexOutOfBoundsException: -1\n\tat Mines.main(Mines.java:20)\n';
    expect(checkOutput(before + trace)).toMatchObject({ boards: [], mistakes: [{ kind: "cut-short" }] });
  },
);

test("a line of stars does not hide the counts above it", () => {
  expect(messages(". .\n. .\n\n0 0\n0 0\n********")).toEqual([]);
});
