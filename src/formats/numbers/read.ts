import { MinesweeperError } from "../../core/errors.ts";
import { MAX_CELLS } from "../../core/geometry.ts";
import { checkLineCount, checkPieceCount, tooManyCells } from "../limits.ts";
import { parseJson, withoutNotes } from "../parse-json.ts";
import { eachLine, type Source, toText } from "../text.ts";
import { sudokuIn } from "./sudoku.ts";
import { checkPoints, delimiterOf, fieldsOf, isNumber, numberIn, type TableLine } from "./table.ts";

/** A list of lists, in JSON or with Java's braces. */
const NESTED_LISTS = /^\s*[[{]\s*(?:[[{]|[\]}]\s*$)/;
/** Nothing but separators, or a line drawn between rows. */
const EMPTY_LINE = /^[\s,;"|+=:_-]*$/;
const BRACKETED = /^\s*[[{]([^[{]*)[\]}],?\s*$/;
const FIELD = /[^\s,;[]+[,;]?|[,;[]/;

const bad = (message: string): MinesweeperError => new MinesweeperError("bad-input", message);

function readLists(text: string): number[][] {
  const rows = parseJson(text.replaceAll("{", "[").replaceAll("}", "]").replace(/;\s*$/, "")) as unknown[];
  return rows.map((row, y) => {
    if (!Array.isArray(row)) throw bad(`Row ${y + 1} is not a list.`);
    const x = row.findIndex(
      (value) => typeof value !== "number" || Math.abs(value) > Number.MAX_SAFE_INTEGER,
    );
    if (x < 0) return row;
    const fault = typeof row[x] === "number" ? "too large to hold exactly" : "not a number";
    throw bad(`Row ${y + 1}, column ${x + 1} is ${fault}.`);
  });
}

function contentLines(text: string): TableLine[] {
  const lines: TableLine[] = [];
  let line = 0;
  for (const content of eachLine(text.replaceAll("−", "-"))) {
    line++;
    if (!EMPTY_LINE.test(content)) lines.push({ text: content.replace(BRACKETED, "$1"), line });
  }
  return lines;
}

/** Drops titles and column headings above the rows, and remarks below. A row with a slip in it is neither. */
function withoutProse(lines: TableLine[], delimiter: string): TableLine[] {
  const filled = ({ text }: TableLine) => fieldsOf(text, delimiter).filter(Boolean);
  const wordless = lines.find(({ text }) => !/\p{L}/u.test(text));
  const width = wordless && filled(wordless).length;
  const isRow = (line: TableLine) => {
    if (!/\p{L}/u.test(line.text)) return true;
    const fields = filled(line);
    const numbers = fields.filter(isNumber).length;
    return numbers > 0 && (2 * numbers > fields.length || fields.length === width);
  };
  return lines.slice(Math.max(0, lines.findIndex(isRow)), lines.findLastIndex(isRow) + 1);
}

function readTable(text: string): number[][] {
  const content = contentLines(text);
  const delimiter = delimiterOf(content);
  const lines = withoutProse(content, delimiter);
  if (lines.length === 0)
    throw bad(text.trim() ? "There are no rows of numbers here." : "The input is empty.");
  const sudoku = sudokuIn(lines.map((line) => line.text));
  if (sudoku) return sudoku;
  checkPoints(lines, delimiter);
  // A spreadsheet's table need not start in its first column.
  const marginOf = ({ text }: TableLine) =>
    /^[\s,;"]/.test(text) ? fieldsOf(text, delimiter).findIndex(Boolean) : 0;
  const margin = lines.reduce(
    (least, line) => least && Math.min(least, marginOf(line)),
    Number.POSITIVE_INFINITY,
  );
  return lines.map(({ text, line }) =>
    fieldsOf(text, delimiter)
      .slice(margin)
      .map((field, x) => numberIn(field, line, margin + x + 1)),
  );
}

/**
 * Reads a grid of numbers, as `grid[row][column]`: rows parted by spaces, commas, semicolons or tabs, JSON,
 * or a Sudoku typed as 81 digits. Throws a MinesweeperError that says where a file is none of these.
 */
export function readGrid(source: Source): number[][] {
  const text = withoutNotes(toText(source));
  if (text.includes("\0")) throw bad("This is a binary file. Save the grid as text or CSV.");
  checkLineCount(text);
  checkPieceCount(text, FIELD);
  const grid = NESTED_LISTS.test(text) ? readLists(text) : readTable(text);
  if (grid.reduce((cells, row) => cells + row.length, 0) > MAX_CELLS) throw tooManyCells();
  return grid;
}
