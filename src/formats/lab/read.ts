import { MinesweeperError } from "../../core/errors.ts";
import type { Minefield } from "../../core/minefield.ts";
import { fail } from "../fail.ts";
import { isBinary, type Source, toText } from "../text.ts";
import { crashIn, lostRow } from "./cut-short.ts";
import { findSheets } from "./find.ts";
import { cellMistakes, type Mistake, shapeMistakes } from "./mistakes.ts";
import { isSelfConsistent, mainHalf, minefieldOf, type Sheet } from "./sheet.ts";

function starsOf(cells: string): string {
  return cells.replace(/[^*]/g, ".");
}

/** The first mistake that leaves the mines in doubt. A wrong count beside a grid of mines leaves none. */
function firstDoubt(sheet: Sheet): Mistake | undefined {
  const { mines, counts } = sheet;
  for (const mistake of shapeMistakes(sheet)) return mistake;
  if (mines.length === 0) {
    // Counts alone must be right, or a grid of ones and zeros would pass for a board without mines.
    if (counts.every((row) => !/[^*0]/.test(row.cells)) || isSelfConsistent(counts)) return undefined;
    for (const mistake of cellMistakes(sheet)) return mistake;
  }
  if (counts.every((row, y) => starsOf(row.cells) === mines[y].cells)) return lostRow(sheet);
  for (const mistake of cellMistakes(sheet)) if (mistake.kind === "halves-disagree") return mistake;
  return undefined;
}

/** The boards in a text of `*` and `.` grids, counts or both, with any prose around them. */
export function* readLab(text: string): Generator<Minefield> {
  const crash = crashIn(text);
  if (crash) fail(crash.message, crash.line);
  for (const sheet of findSheets(text)) {
    const doubt = firstDoubt(sheet);
    if (doubt) fail(doubt.message, doubt.line);
    yield minefieldOf(mainHalf(sheet));
  }
}

/** The error for a text in which no reader finds a board. */
export function noBoard(source: Source): MinesweeperError {
  const message = isBinary(source)
    ? "This is a binary file of no known format."
    : toText(source).trim()
      ? "No board found. Write each row on its own line, with * for a mine and . for a safe cell."
      : "The input is empty.";
  return new MinesweeperError("bad-input", message);
}
