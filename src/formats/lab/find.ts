// From parts to boards: which mines and counts belong together, and which parts are decoration.
import { MinesweeperError } from "../../core/errors.ts";
import { checkNotBlankCells, checkNotLabelled, checkStars } from "./doubts.ts";
import { findParts, halvesOf, type Part, showsDot, withDoubt } from "./parts.ts";
import { hasMine, isAllMines, isLoneNumber, isRule, isSpaced } from "./row.ts";
import { haveSameSize, isSelfConsistent, mainHalf, type Sheet } from "./sheet.ts";

interface Found extends Sheet {
  /** Whether it could as well be a banner, an ellipsis, a legend or a typed number. */
  readonly faint?: boolean;
  /** Whether it is one line of stars or dots, which among words is decoration. */
  readonly mayBeRule?: boolean;
}

const OTHER_SAFE_SYMBOL = /^(?=.*\*)[* \t]*([-_#ox])(?:\1|[* \t])*$/im;
const HEADING = /^.*:[ \t]*$/m;

/** The sheet that mines and the counts below them make, or undefined if `next` is something else. */
function pair(part: Part, next: Part | undefined): Sheet | undefined {
  if (part.kind !== "mines" || !next || next.kind === "both") return undefined;
  const isStars = ({ rows }: Part) =>
    rows.every((row) => isAllMines(row.cells) && (isSpaced(row) || row.cells.length === 1));
  if (next.kind === "mines" && !(isStars(part) && isStars(next))) return undefined;
  // "Mines: 10" is no row of counts.
  if (next.inProse && isLoneNumber(next.rows) && /[^0]/.test(next.rows[0].text)) return undefined;
  for (const mines of [part.rows, withDoubt(part)]) {
    for (const counts of [next.rows, withDoubt(next)])
      if (haveSameSize(mines, counts)) return { mines, counts };
  }
  const isMisshapen = next.kind === "counts" && !alone(part).faint && !next.inProse;
  return isMisshapen && !isLoneNumber(next.rows) ? { mines: part.rows, counts: next.rows } : undefined;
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
  const faint = inProse || !rows.some(showsDot) || (isThin && !mined);
  return { mines: rows, counts: [], faint, mayBeRule: rows.length === 1 && isRule(rows[0]) };
}

/** A number at the end of a sentence is never a board, nor is one typed on a line of its own. */
function isMereNumber({ kind, inProse, rows }: Part): boolean {
  return kind === "counts" && (inProse || (isLoneNumber(rows) && /[^0]/.test(rows[0].text)));
}

/** Every board in a program's output, in order. Throws where the text could mean different boards. */
export function findSheets(text: string): Sheet[] {
  const parts = findParts(text);
  const found: Found[] = [];
  for (let i = 0; i < parts.length; i++) {
    const part = parts[i];
    checkStars(part);
    checkNotLabelled(part, parts[i + 1]);
    const paired = pair(part, parts[i + 1]);
    if (paired) i++;
    if (paired || !isMereNumber(part)) found.push(paired ?? alone(part));
  }
  const sizeOf = (sheet: Sheet) => `${mainHalf(sheet)[0].cells.length}x${mainHalf(sheet).length}`;
  const clearSizes = new Set(found.filter((sheet) => !sheet.faint).map(sizeOf));
  if (clearSizes.size > 0) return found.filter((sheet) => clearSizes.has(sizeOf(sheet)));

  // Stars alone may be one row of a board whose other rows have a symbol that is not read.
  if (found.length === 0 || OTHER_SAFE_SYMBOL.test(text)) return [];
  const showMines = found.filter((sheet) => sheet.mines.length > 0);
  const likely = showMines.length > 0 ? showMines : found;
  checkNotBlankCells(likely[0], text);
  if (likely.every(({ mayBeRule }) => mayBeRule) && /\p{L}/u.test(text.replace(HEADING, ""))) return [];
  const other = likely.find((sheet) => sizeOf(sheet) !== sizeOf(likely[0]));
  if (!other) return likely;
  const message = `Cannot tell whether the board is here or at line ${mainHalf(other)[0].line}.`;
  throw new MinesweeperError("bad-input", message, { line: mainHalf(likely[0])[0].line });
}
