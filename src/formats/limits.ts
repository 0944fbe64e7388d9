// Checks that refuse a huge text in one quick scan, before it is split into millions of pieces.
import { MinesweeperError } from "../core/errors.ts";
import { MAX_CELLS } from "../core/geometry.ts";

/** Room for prompts, titles and keys around the largest board. */
const SLACK = 1000;

function exceeds(text: string, piece: RegExp, most: number): boolean {
  if (text.length <= most) return false;
  const next = new RegExp(piece, "g");
  let count = 0;
  while (count <= most && next.test(text)) count++;
  return count > most;
}

export function tooManyCells(line?: number): MinesweeperError {
  return new MinesweeperError(
    "too-large",
    "A board or grid holds at most 4,000,000 cells.",
    line ? { line } : undefined,
  );
}

export function checkLineCount(text: string): void {
  if (!exceeds(text, /\r\n|\n|\r/, MAX_CELLS + SLACK)) return;
  throw new MinesweeperError("too-large", "A text holds at most 4,000,000 lines.");
}

/** For a text that spends at most two matches of `piece` on a cell. */
export function checkPieceCount(text: string, piece: RegExp): void {
  if (exceeds(text, piece, 2 * MAX_CELLS + SLACK)) throw tooManyCells();
}
