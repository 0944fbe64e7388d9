import { MinesweeperError } from "../../core/errors.ts";
import { MAX_CELLS } from "../../core/geometry.ts";
import { boundedText, checkFieldCount, tooManyCells } from "../limits.ts";
import { parseJson, withoutLastCommas } from "../parse-json.ts";
import { countProse } from "../prose-limit.ts";
import { asTyped, eachLine, isBinary, type Source, withoutNotes } from "../text.ts";
import { sudokuIn } from "./sudoku.ts";
import { checkPoints, delimiterOf, fieldsOf, isNumber, type Lines, numberIn, WORD } from "./table.ts";

/** A list of lists, in JSON or with Java's braces, after any "int[][] a =". */
const NESTED_LISTS = /^(\s*(?:\p{L}[^=\r\n]{0,99}=\s*(?:new \w+\[\]\[\]\s*)?)?)[[{]\s*(?:[[{]|[\]}]\s*$)/u;
/** Nothing but separators, or a line drawn between rows. */
const EMPTY_LINE = /^[\s,;"|+=:_-]*$/;
const BRACKETED = /^\s*[[{(]([^[{(]*)[\]})],?\s*$/;
const ROW_LABEL = /^\s*row *\d+ *:/i;
const COMMENT = /[ \t](?:#[ \t]|\/\/).*/;
/** With a number after it, any other word could be a slip in a row. */
const CAPTION = /^[\s"]*(?:grid|square|puzzle|sudoku|table|matrix|test|case|example|sum|total|max)s?\b/i;

const bad = (message: string): MinesweeperError => new MinesweeperError("bad-input", message);

/** The same list as JSON, with every character where it was. */
function asJson(list: string): string {
  const json = list
    .replace(/\/\/.*/g, "")
    .replaceAll("{", "[")
    .replaceAll("}", "]")
    .replace(/;\s*$/, "");
  // NumPy prints no commas.
  return json.includes(",") ? withoutLastCommas(json) : json.replace(/(?<=[\d\]])(?=\s+[-\d[])[ \t]?/g, ",");
}

function readLists(text: string, declaration: string): number[][] {
  const rows = parseJson(
    declaration.replace(/\S/g, " ") + asJson(text.slice(declaration.length)),
  ) as unknown[];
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

function undress(line: string): string {
  if (!/[#/:)\]}]/.test(line)) return line;
  return line.replace(COMMENT, "").replace(ROW_LABEL, "").replace(BRACKETED, "$1");
}

function contentLines(text: string): Lines {
  const lines: Lines = { texts: [], numbers: [] };
  let proseLines = 0;
  for (const { text: content, line } of eachLine(text)) {
    if (EMPTY_LINE.test(content)) continue;
    const bare = undress(content);
    if (WORD.test(bare)) proseLines = countProse(proseLines, { text: bare, line });
    lines.texts.push(bare);
    lines.numbers.push(line);
  }
  return lines;
}

/** Drops titles and column headings above the rows, and remarks below. A row with a slip in it is neither. */
function withoutProse({ texts, numbers }: Lines, delimiter: string): Lines {
  const filled = (text: string) => fieldsOf(text, delimiter).filter(Boolean);
  const wordless = texts.find((text) => !/\p{L}/u.test(text));
  const width = wordless && filled(wordless).length;
  const isRow = (text: string) => {
    if (!/\p{L}/u.test(text)) return true;
    if (CAPTION.test(text) || !/\d/.test(text)) return false;
    const fields = filled(text);
    const numeric = fields.filter(isNumber).length;
    const startsAsRow = fields.length > 1 && fields.slice(0, 2).every(isNumber);
    return numeric > 0 && (2 * numeric > fields.length || fields.length === width || startsAsRow);
  };
  const [first, end] = [Math.max(0, texts.findIndex(isRow)), texts.findLastIndex(isRow) + 1];
  return { texts: texts.slice(first, end), numbers: numbers.slice(first, end) };
}

/** The lines that hold the rows, and what parts their fields. */
function rowLines(text: string): [Lines, delimiter: string] {
  const content = contentLines(text);
  const delimiter = delimiterOf(content.texts);
  return [withoutProse(content, delimiter), delimiter];
}

function readTable(text: string): number[][] {
  const [lines, delimiter] = rowLines(text);
  const { texts, numbers } = lines;
  if (texts.length === 0)
    throw bad(text.trim() ? "There are no rows of numbers here." : "The input is empty.");
  const sudoku = sudokuIn(texts);
  if (sudoku) return sudoku;
  checkPoints(lines, delimiter);
  // A spreadsheet's table need not start in its first column.
  const marginOf = (row: string) => (/^[\s,;"]/.test(row) ? fieldsOf(row, delimiter).findIndex(Boolean) : 0);
  const margin = texts.reduce(
    (least, row) => least && Math.min(least, marginOf(row)),
    Number.POSITIVE_INFINITY,
  );
  return texts.map((row, y) =>
    fieldsOf(row, delimiter)
      .slice(margin)
      .map((field, x) => numberIn(field, numbers[y], margin + x + 1)),
  );
}

/**
 * Reads a grid of numbers, as `grid[row][column]`: rows parted by spaces, commas, semicolons or tabs, JSON,
 * or a Sudoku typed as 81 digits. Throws a MinesweeperError that says where a file is none of these.
 */
export function readGrid(source: Source): number[][] {
  if (isBinary(source)) throw bad("This is a binary file. Save the grid as text or CSV.");
  const text = withoutNotes(asTyped(boundedText(source)));
  checkFieldCount(text);
  const declaration = NESTED_LISTS.exec(text)?.[1];
  const grid = declaration === undefined ? readTable(text) : readLists(text, declaration);
  if (grid.reduce((cells, row) => cells + row.length, 0) > MAX_CELLS) throw tooManyCells();
  return grid;
}
