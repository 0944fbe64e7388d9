// Layouts that could mean different boards, and so are refused.
import { fail } from "../fail.ts";
import { eachLine } from "../text.ts";
import type { Part } from "./parts.ts";
import { hasDot, hasMine, isAllMines } from "./row.ts";
import type { Sheet } from "./sheet.ts";

/** Stars alone show no spacing of their own, so their rows must leave no other reading. */
export function checkStars({ kind, rows }: Part): void {
  const [{ text, cells, line }] = rows;
  if (kind !== "mines" || cells !== "**" || /^\* ?\*$/.test(text) || rows.some((row) => row.text !== text))
    return;
  fail(
    "Cannot tell two columns of mines from one column and its counts. Put four spaces between the halves.",
    line,
  );
}

/** Rows that each follow a label of no known kind would pass for boards of one row. */
export function checkNotLabelled(part: Part, next: Part | undefined): void {
  if (!part.inProse || !next?.inProse || next.kind !== part.kind || part.kind === "counts") return;
  const [[row], [below]] = [part.rows, next.rows];
  const isAlike = below.line === row.line + 1 && below.cells.length === row.cells.length;
  const cells = row.cells + below.cells;
  if (!isAlike || row.cells.length < 2 || !hasMine(cells) || !hasDot(cells)) return;
  fail("These look like rows with other text in front. Start each row on a line of its own.", row.line);
}

/** Where rows of stars alone are laid out differently, spaces or empty fields stand for the safe cells. */
export function checkNotBlankCells({ mines }: Sheet, text: string): void {
  if (mines.length < 2 || !mines.every(({ cells }) => isAllMines(cells))) return;
  let layout: string | undefined;
  for (const { text: printed, line } of eachLine(text)) {
    if (line < mines[0].line || !hasMine(printed) || /[^*\s,;|]/.test(printed)) continue;
    if (line > mines[mines.length - 1].line) return;
    layout ??= printed.trimEnd();
    if (printed.trimEnd() !== layout)
      fail("Blanks seem to stand for cells here. Write . for each safe cell.", line);
  }
}
