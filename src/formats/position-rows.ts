import { MinesweeperError } from "../core/errors.ts";
import { MAX_CELLS } from "../core/geometry.ts";

export const COVERED_MARKS = "H?#XUC■□▢▪█▓▒░⬜⬛🟦";
export const FLAG_MARKS = "FM*!P⚑⚐🚩💣";
/** Some people type these for a covered cell, and others for an open cell with no number. */
export const BLANK_MARKS = ".-_·";

const MARKS = `0-8${COVERED_MARKS}${FLAG_MARKS}${BLANK_MARKS.replace("-", "\\-")}`;
/** What spreadsheets, tables and lists in code put between and around cells. */
const PUNCTUATION = String.raw`\s,;|"'[\]`;
/** These turn a digit or a square into an emoji. */
const EMOJI_MODIFIERS = "\\ufe0f\\u20e3";
const STRANGER = new RegExp(`[^${MARKS}${PUNCTUATION}${EMOJI_MODIFIERS}]`, "iu");
const NOT_A_MARK = new RegExp(`[^${MARKS}]+`, "giu");
const GAP = new RegExp(`[${PUNCTUATION}]+`, "g");
const MARK = new RegExp(`[${MARKS}]`, "iu");
const CELL_PAIR = new RegExp(`[${MARKS}][${EMOJI_MODIFIERS}]*[${MARKS}]`, "iu");
/** Three characters hold a cell and the widest usual separator; emoji and quotes take a few more. */
const LONGEST_ROW = 8 * MAX_CELLS;

export interface Line {
  readonly text: string;
  /** Counted from 1. */
  readonly line: number;
}

export function isEmpty(text: string): boolean {
  return !MARK.test(text) && !STRANGER.test(text);
}

/** Whether a line is a title or remark. A row with a slip of the finger in it must not pass for one. */
export function isProse(text: string): boolean {
  if (!STRANGER.test(text)) return false;
  if (!MARK.test(text)) return true;
  const words = text.match(/\p{L}{3,}/gu) ?? [];
  return words.some((word) => new Set(word.match(new RegExp(STRANGER, "giu"))).size > 1);
}

/** Uneven gaps mean that spaces or empty fields stand for cells, and dropping them would shift the row. */
function checkGaps({ text, line }: Line): void {
  const gaps = [...text.matchAll(GAP)].filter(
    (gap) => gap.index > 0 && gap.index + gap[0].length < text.length,
  );
  const shape = (gap: string) => gap.replace(/[ "']/g, "") || gap;
  const odd = CELL_PAIR.test(text) ? gaps[0] : gaps.find(([gap]) => shape(gap) !== shape(gaps[0][0]));
  if (!odd) return;
  const message = "The cells are unevenly spaced. Give each one character, and write 0 for an empty cell.";
  throw new MinesweeperError("bad-input", message, { line, column: odd.index + 1 });
}

/** The cells of a row as capital letters and other marks, with nothing between them. */
export function readRow(row: Line): string {
  const { text, line } = row;
  if (text.length > LONGEST_ROW) throw tooLarge();
  const stranger = STRANGER.exec(text);
  if (stranger) {
    const shown = /\p{C}/u.test(stranger[0]) ? "This character" : `"${stranger[0]}"`;
    const message = `${shown} is not a cell. Write 0 to 8 for an open cell, H for a covered one and F for a flag.`;
    throw new MinesweeperError("bad-input", message, { line, column: stranger.index + 1 });
  }
  const cells = text.replace(NOT_A_MARK, "");
  if (cells.length < text.length) checkGaps(row);
  return cells.toUpperCase();
}

export function tooLarge(): MinesweeperError {
  return new MinesweeperError("too-large", "A board holds at most 4,000,000 cells, and this one has more.");
}
