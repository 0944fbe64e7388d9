// From parts to boards: which mines and counts belong together, and which parts are decoration.
import { MinesweeperError } from "../../core/errors.ts";
import { findParts, halvesOf, type Part, showsDot, withDoubt } from "./parts.ts";
import { hasMine, isAllMines, isSpaced } from "./row.ts";
import { haveSameSize, isSelfConsistent, mainHalf, type Sheet } from "./sheet.ts";

interface Found extends Sheet {
  /** Whether it could as well be a banner, an ellipsis, a legend or a typed number. */
  readonly faint?: boolean;
}

const OTHER_SAFE_SYMBOL = /^(?=.*\*)[* \t]*([-_#ox])(?:\1|[* \t])*$/im;

/** The sheet that mines and the counts below them make, or undefined if `next` is something else. */
function pair(part: Part, next: Part | undefined): Sheet | undefined {
  if (part.kind !== "mines" || !next || next.kind === "both") return undefined;
  const isStars = ({ rows }: Part) =>
    rows.every((row) => isAllMines(row.cells) && (isSpaced(row) || row.cells.length === 1));
  if (next.kind === "mines" && !(isStars(part) && isStars(next))) return undefined;
  // "Mines: 10" is no row of counts.
  if (next.inProse && /^\d+$/.test(next.rows[0].text) && /[^0]/.test(next.rows[0].text)) return undefined;
  for (const mines of [part.rows, withDoubt(part)]) {
    for (const counts of [next.rows, withDoubt(next)])
      if (haveSameSize(mines, counts)) return { mines, counts };
  }
  const isMisshapen = next.kind === "counts" && !alone(part).faint && !next.inProse;
  const isTotal = next.rows.length === 1 && !/\D/.test(next.rows[0].text);
  return isMisshapen && !isTotal ? { mines: part.rows, counts: next.rows } : undefined;
}

function alone(part: Part): Found {
  const { kind, rows, doubt, inProse } = part;
  if (kind === "both") return halvesOf(rows);
  const isThin = rows.length === 1 || rows[0].cells.length === 1;
  const mined = rows.some((row) => hasMine(row.cells));
  if (kind === "counts") {
    const counts = isSelfConsistent(withDoubt(part)) ? withDoubt(part) : rows;
    return { mines: [], counts, faint: inProse || (!mined && (isThin || !isSelfConsistent(counts))) };
  }
  if (doubt?.verdict === "unsure") {
    const message = `Cannot tell whether "${doubt.row.text}" ends the sentence or starts the board. Print a line break before the board.`;
    throw new MinesweeperError("bad-input", message, { line: doubt.row.line });
  }
  return { mines: rows, counts: [], faint: inProse || !rows.some(showsDot) || (isThin && !mined) };
}

/** Stars alone show no spacing of their own, so their rows must leave no other reading. */
function checkStars({ kind, rows }: Part): void {
  const [{ text, cells, line }] = rows;
  if (
    kind === "mines" &&
    cells === "**" &&
    !/^\* ?\*$/.test(text) &&
    rows.every((row) => row.text === text)
  ) {
    const message =
      "Cannot tell two columns of mines from one column and its counts. Put four spaces between the halves.";
    throw new MinesweeperError("bad-input", message, { line });
  }
}

/** Every board in a program's output, in order. Throws where the text could mean different boards. */
export function findSheets(text: string): Sheet[] {
  const parts = findParts(text);
  const found: Found[] = [];
  for (let i = 0; i < parts.length; i++) {
    const part = parts[i];
    checkStars(part);
    const paired = pair(part, parts[i + 1]);
    if (paired) i++;
    // A number at the end of a sentence is never a board.
    if (paired || !(part.inProse && part.kind === "counts")) found.push(paired ?? alone(part));
  }
  const sizeOf = (sheet: Sheet) => `${mainHalf(sheet)[0].cells.length}x${mainHalf(sheet).length}`;
  const clearSizes = new Set(found.filter((sheet) => !sheet.faint).map(sizeOf));
  if (clearSizes.size > 0) return found.filter((sheet) => clearSizes.has(sizeOf(sheet)));

  // Stars alone may be one row of a board whose other rows have a symbol that is not read.
  if (OTHER_SAFE_SYMBOL.test(text)) return [];
  const showMines = found.filter((sheet) => sheet.mines.length > 0);
  const likely = showMines.length > 0 ? showMines : found;
  const other = likely.find((sheet) => sizeOf(sheet) !== sizeOf(likely[0]));
  if (!other) return likely;
  const message = `Cannot tell whether the board is here or at line ${mainHalf(other)[0].line}.`;
  throw new MinesweeperError("bad-input", message, { line: mainHalf(likely[0])[0].line });
}
