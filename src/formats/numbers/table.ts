// Rows of numbers as people type them and spreadsheets save them.
import Papa from "papaparse";
import { MinesweeperError } from "../../core/errors.ts";

/** Two lists, since an object a line would double the memory that a tall grid takes. */
export interface Lines {
  readonly texts: string[];
  /** Where each stands in the file, counted from 1. */
  readonly numbers: number[];
}

export const WORD = /\p{L}{2}/u;
const NUMBER = /^[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?$/i;
/** 1,234 is a fraction in some countries and over a thousand in others. */
const GROUPED = /^[-+]?[1-9]\d{0,2}(?:,\d{3})+$/;
const POINT_GROUPED = /(?<![\d.,])[1-9]\d{0,2}\.\d{3}(?![\de])/i;
const DECIMAL_POINT = /(?<!\d)0?\.\d|\d{4}\.\d|\.(?!\d{3}(?!\d))\d/;
const QUOTED_DECIMAL_COMMA = /"-?[\d.]+,\d+"/;
const SPACED_THOUSANDS = /^-?\d{1,3}(?: \d{3})+$/;
/** In order of trust: a comma may be a decimal mark, and spaces may pad any of the others. */
const DELIMITERS = Object.entries({ ";": /;/, "\t": /\d"? *\t\s*"?[-+.\d]/, ",": /,/ });
const SPACES = " ";
const LONGEST_QUOTE = 20;

/** The delimiter that the rows use, judged by the lines that hold no word. */
export function delimiterOf(texts: readonly string[]): string {
  const isUsed = (sign: RegExp) => texts.some((text) => sign.test(text) && !WORD.test(text));
  return DELIMITERS.find(([, sign]) => isUsed(sign))?.[0] ?? SPACES;
}

/** A line's fields. Empty ones at the end are dropped: they are how a spreadsheet saves a short row. */
export function fieldsOf(text: string, delimiter: string): string[] {
  if (delimiter === SPACES) return text.match(/[^\s"|]+/g) ?? [""];
  const split = text.includes('"')
    ? Papa.parse<string[]>(text, { delimiter }).data[0]
    : text.split(delimiter);
  // Typed rows mix tabs with spaces.
  const fields =
    delimiter === "\t"
      ? split.flatMap((field) => (SPACED_THOUSANDS.test(field) ? field : field.trim().split(/ +/)))
      : split.map((field) => field.trim());
  while (fields.at(-1) === "") fields.pop();
  return fields;
}

/** 1.234 may be over a thousand, unless the file shows that its point is a decimal one, as plain CSV does. */
export function checkPoints({ texts, numbers }: Lines, delimiter: string): void {
  const firstWith = (pattern: RegExp) => texts.findIndex((text) => text.includes(".") && pattern.test(text));
  const isPlainCsv = delimiter === "," && !texts.some((text) => QUOTED_DECIMAL_COMMA.test(text));
  const doubtful = isPlainCsv ? -1 : firstWith(POINT_GROUPED);
  if (doubtful < 0 || firstWith(DECIMAL_POINT) >= 0) return;
  const message = `"${POINT_GROUPED.exec(texts[doubtful])}" could be a fraction or a whole number. Add a zero to a fraction, or drop the point.`;
  throw new MinesweeperError("bad-input", message, { line: numbers[doubtful] });
}

export function isNumber(field: string): boolean {
  return NUMBER.test(field.replace(",", "."));
}

function faultIn(field: string): string | undefined {
  if (field === "") return "This cell is empty. Write 0, or end the row before it.";
  const quoted = `"${field.length > LONGEST_QUOTE ? `${field.slice(0, LONGEST_QUOTE)}...` : field}"`;
  if (GROUPED.test(field)) return `${quoted} could be a fraction or a whole number. Use a point, or no mark.`;
  if (!isNumber(field)) return `${quoted} is not a number.`;
  if (Math.abs(Number(field.replace(",", "."))) <= Number.MAX_SAFE_INTEGER) return undefined;
  const sudoku = /^\d+$/.test(field) ? ` It has ${field.length} digits, and a Sudoku has 81.` : "";
  return `${quoted} is too large to hold exactly.${sudoku}`;
}

/** The number in a field. `column` counts fields from 1. */
export function numberIn(field: string, line: number, column: number): number {
  if (NUMBER.test(field) && Math.abs(Number(field)) <= Number.MAX_SAFE_INTEGER) return Number(field);
  const fault = faultIn(field);
  if (fault) throw new MinesweeperError("bad-input", fault, { line, column });
  return Number(field.replace(",", "."));
}
