import fc from "fast-check";
import { MINE, minefieldByChance, Random } from "../../src/core/index.ts";

const side = fc.integer({ min: 1, max: 5 });

/** Small boards, among them single rows and columns, and boards with no mines or nothing else. */
export const minefields = fc
  .tuple(side, side, fc.constantFrom(0, 0.2, 0.5, 0.8, 1), fc.nat())
  .map(([cols, rows, chance, seed]) =>
    minefieldByChance({ cols, rows }, chance, { random: new Random(seed) }),
  );

/** Ways in which students' programs dress the same board. */
export const styles = fc.record({
  before: fc.constantFrom(
    "",
    "How many columns? How many rows? Probability? ",
    "Columns:Rows:Probability:",
    "Enter the columns.\nEnter the rows.\nEnter a probability between 0.0 and 1.0.\n",
    "Enter the columns. Enter the rows. Enter the probability. ",
    "Enter columns Enter rows Enter probability ",
    "Columns: 4\nRows: 3\nProbability: 0.25\n",
    "Columns?\n4\nRows?\n3\nProbability?\n0.25\n",
    "*** Minesweeper ***\n",
    "Welcome!\nGenerating...\n",
    "Mines are *, safe cells are dots.\n\nBoard:\n",
    "cols> rows> p (0-1)> ",
  ),
  after: fc.constantFrom(
    "",
    "Done.\n",
    "\nThere are 3 mines.\n",
    "Mines: 10\n",
    "Play again? ",
    "Goodbye...\n",
  ),
  spacing: fc.constantFrom(" ", "", "\t", "  "),
  trailing: fc.boolean(),
  gap: fc.constantFrom("    ", "\t\t", "  |  "),
  counts: fc.constantFrom("beside", "none", "\n", "\nCounts:\n", "Now the counts.\n", "-----\n"),
  lineEnd: fc.constantFrom("\n", "\r\n"),
});

export function printed(minefield, { before, after, spacing, trailing, gap, counts, lineEnd }) {
  const half = (safe) =>
    Array.from({ length: minefield.rows }, (_, y) => {
      const tiles = [...minefield.tiles.subarray(y * minefield.cols, (y + 1) * minefield.cols)];
      return (
        tiles.map((tile) => (tile === MINE ? "*" : safe(tile))).join(spacing) + (trailing ? spacing : "")
      );
    });
  const [left, right] = [half(() => "."), half(String)];
  const lines = (rows) => `${rows.join("\n")}\n`;
  const board =
    counts === "beside"
      ? lines(left.map((row, y) => row + gap + right[y]))
      : lines(left) + (counts === "none" ? "" : counts + lines(right));
  return (before + board + after).replaceAll("\n", lineEnd);
}
