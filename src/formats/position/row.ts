import { MinesweeperError } from "../../core/errors.ts";
import { fail } from "../fail.ts";
import type { Line } from "../text.ts";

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
const STRANGERS = new RegExp(STRANGER, "giu");
const CONTENT = new RegExp(`[^${PUNCTUATION}${EMOJI_MODIFIERS}]`);
const NOT_A_MARK = new RegExp(`[^${MARKS}]+`, "giu");
const GAP = new RegExp(`[${PUNCTUATION}]+`, "g");
const MARK = new RegExp(`[${MARKS}]`, "iu");
const CELL_PAIR = new RegExp(`[${MARKS}][${EMOJI_MODIFIERS}]*[${MARKS}]`, "iu");
/** The border of a drawn table. Single dashes may be cells. */
const RULED_LINE = /^(?=.*(?:[+=]|\| ?:?--))[\s|+:=-]+$/;
const FIELD_END = /[,;\t|]/;
/** Cells typed with a letter that is not read, such as O for 0. */
const ONE_LETTER = /^[\s,;|]*(\p{L})[\s,;|]*\1(?:\1|[\s,;|])*$/u;
const EMPTY_FIRST_FIELD = /^[ "]*[,;]|^\t+[^\t]+\t|^\s*\|\s*\|/;
const EMPTY_LAST_FIELD = /[,;][ "]*$|\t[^\t]*\t[ "]*$|\|\s*\|\s*$/;
/** In a list or a typed row, a comma at the end is a habit. Spreadsheets write neither brackets nor spaces. */
const TYPED_COMMAS = /\]|[,;] /;

export function isEmpty(text: string): boolean {
  return !CONTENT.test(text) || RULED_LINE.test(text);
}

/** Whether a line is a title or remark. A row with a slip of the finger in it must not pass for one. */
export function isProse(text: string): boolean {
  if (!STRANGER.test(text) || ONE_LETTER.test(text)) return false;
  if (!MARK.test(text)) return true;
  const fields = text.split(FIELD_END).filter((field) => !isEmpty(field));
  if (2 * fields.filter((field) => !STRANGER.test(field)).length > fields.length) return false;
  for (const [word] of text.matchAll(/\p{L}{3,}/gu)) if (new Set(word.match(STRANGERS)).size > 1) return true;
  return false;
}

/** With no header to give the width, an empty field at the edge of a row may be a cell or a margin. */
export function checkEdges({ text, line }: Line): void {
  if (!EMPTY_FIRST_FIELD.test(text) && (!EMPTY_LAST_FIELD.test(text) || TYPED_COMMAS.test(text))) return;
  const message =
    'This row starts or ends with an empty field. Write 0 for an empty cell, or give the size in a first line such as "9x9x10".';
  fail(message, line);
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
