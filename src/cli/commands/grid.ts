import type { Command } from "commander";
import { readGrid } from "../../formats/numbers/read.ts";
import { type GridProperty, gridFaults } from "../../grid/properties.ts";
import { tidy } from "../../grid/sum.ts";
import { allColumnSums, allRowSums, max } from "../../grid/sums.ts";
import { colour } from "../shared/colour.ts";
import { inFile, readInput } from "../shared/input.ts";
import { addExamples } from "../shared/options.ts";
import { print } from "../shared/output.ts";

const LABELS: Record<GridProperty, string> = {
  isRowMagic: "Row magic",
  isColumnMagic: "Column magic",
  isSquare: "Square",
  isMagic: "Magic",
  isLatin: "Latin",
  isSudoku: "Sudoku",
};
const LABEL_WIDTH = 14;

function describe(grid: number[][], json: boolean): string {
  const rowSums = allRowSums(grid);
  const columnSums = allColumnSums(grid);
  const largest = columnSums.length > 0 ? max(grid) : null;
  const faults = Object.entries(gridFaults(grid));
  if (json) {
    const holds = Object.fromEntries(faults.map(([property, fault]) => [property, !fault]));
    return JSON.stringify({ max: largest, rowSums, columnSums, ...holds });
  }
  const isRagged = grid.some((row) => row.length < columnSums.length);
  const verdict = (fault?: string) => (fault ? `${colour.red("no")}: ${fault}` : colour.green("yes"));
  return [
    ["Rows", grid.length],
    ["Columns", `${isRagged ? "up to " : ""}${columnSums.length}`],
    ["Max", largest ?? "none"],
    ["Row sums", rowSums.map(tidy).join(" ")],
    ["Column sums", columnSums.map(tidy).join(" ")],
    ...faults.map(([property, fault]) => [LABELS[property as GridProperty], verdict(fault)]),
  ]
    .map(([label, value]) => `${String(label).padEnd(LABEL_WIDTH)}${value}`.trimEnd())
    .join("\n");
}

export function define(command: Command): void {
  command
    .description(
      "Give a grid's sums, and say whether it is magic, Latin or a Sudoku, and if not, where it fails.",
    )
    .argument("<file>", "rows of numbers, JSON, or a Sudoku as 81 digits; - for standard input")
    .option("--json", "write one JSON object")
    .action(async (file: string, { json = false }: { json?: boolean }) => {
      const bytes = await readInput(file);
      await print(inFile(file, () => describe(readGrid(bytes), json)));
    });
  addExamples(command, "grid square.csv", "echo '[[2,7,6],[9,5,1],[4,3,8]]' | minesweeper grid - --json");
}
