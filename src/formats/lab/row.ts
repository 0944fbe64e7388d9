/** A line, or the end of one, that holds nothing but cells and what separates them. */
export interface Row {
  /** Counted from 1. */
  readonly line: number;
  /** From the first cell to the last, as printed. */
  readonly text: string;
  /** A character a cell: `*`, `.`, a digit or `NO_COUNT`. */
  readonly cells: string;
  /** How many cells come before the gap between two halves; 0 if no separator stands out as that gap. */
  readonly gap: number;
}

/** Stands for a number that no cell can have, such as -1 or 12. */
export const NO_COUNT = "#";

const FOREIGN = /[^*.\d\s|,;-]|-(?!\d)/;
const CELL = /[*.\d-]/;
const TOUCHING_CELLS = /[*.][*.\d]|\d[*.]/;
const LONG_NUMBER = /-\d+|\d\d+/g;
/** Between three spaces and four, so that a tab never ties with spaces for the widest gap. */
const TAB_WIDTH = 3.5;
/** With only two cells there is no narrower separator to compare with, so the gap must look like one. */
const LONE_GAP = / {3}|\|/;

export const hasDigit = (cells: string): boolean => /[\d#]/.test(cells);
export const hasDot = (cells: string): boolean => cells.includes(".");
export const hasMine = (cells: string): boolean => cells.includes("*");
export const isAllMines = (cells: string): boolean => !/[^*]/.test(cells);
export const isSpaced = (row: Row): boolean => /[\s|,;]/.test(row.text);
/** Whether it may be a line drawn with stars or dots. */
export const isRule = (row: Row): boolean => /^(?:\*{3,}|\.{3,})$/.test(row.text);
/** Whether they may be a typed answer, or a total. */
export const isLoneNumber = (rows: readonly Row[]): boolean => rows.length === 1 && !/\D/.test(rows[0].text);

/** The index of the first character that can be no part of a row, or -1. */
export function foreignIndex(text: string): number {
  return text.search(FOREIGN);
}

/** Where the run of cells and separators that ends the text begins. */
export function tailStart(text: string): number {
  let start = text.length;
  while (start > 0 && !FOREIGN.test(text[start - 1])) start--;
  return start;
}

/** The text with every symbol made alike, which leaves its spacing. */
export function spacingOf(text: string): string {
  return text.replace(/[^\s|,;]/g, "x");
}

const isCellCode = Uint8Array.from({ length: 128 }, (_, code) => +/[*.\d#]/.test(String.fromCharCode(code)));
const TAB = "\t".charCodeAt(0);
const decoder = new TextDecoder();
let scratch = new Uint8Array(0);

/** One pass, with no regular expression, since a row may hold millions of cells. */
function scan(text: string): { cells: string; gap: number } {
  if (scratch.length < text.length) scratch = new Uint8Array(text.length);
  let count = 0;
  let gap = 0;
  let widest = 0;
  let width = 0;
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    if (code >= isCellCode.length || isCellCode[code] === 0) {
      width += code === TAB ? TAB_WIDTH : 1;
      continue;
    }
    if (width >= widest) {
      gap = width > widest ? count : 0;
      widest = width;
    }
    width = 0;
    scratch[count++] = code;
  }
  if (count === 2 && !LONE_GAP.test(text)) gap = 0;
  return { cells: count === text.length ? text : decoder.decode(scratch.subarray(0, count)), gap };
}

/** The row that a text holds, or undefined if it holds no cell or anything else. */
export function parseRow(printed: string, line: number): Row | undefined {
  const first = printed.search(CELL);
  if (first < 0 || FOREIGN.test(printed)) return undefined;
  let end = printed.length;
  while (!CELL.test(printed[end - 1])) end--;
  const text = printed.slice(first, end);
  // Digits that touch are one number only where every other cell stands alone.
  const hasLongNumber = text.search(LONG_NUMBER) >= 0;
  const standAlone = hasLongNumber && !TOUCHING_CELLS.test(text) && /[\s|,;]/.test(text);
  const marked = hasLongNumber ? text.replace(standAlone ? LONG_NUMBER : /-\d/g, NO_COUNT) : text;
  const { cells, gap } = scan(marked);
  return { line, text, cells, gap };
}

/** Whether the row shows mines and then counts. */
export function hasBothHalves({ cells, gap }: Row): boolean {
  return gap > 0 ? !hasDigit(cells.slice(0, gap)) : /^\**\.[*.]*[\d#][*\d#]*$/.test(cells);
}

/** How many of a row's cells belong to its left half. */
export function leftWidth({ cells, gap }: Row): number {
  const middle = cells.length / 2;
  const isEven = Number.isInteger(middle);
  const partsCleanly = (at: number) => !hasDigit(cells.slice(0, at)) && !hasDot(cells.slice(at));
  if (gap === middle || (gap > 0 && partsCleanly(gap))) return gap;
  if (isEven && partsCleanly(middle)) return middle;
  if (!hasDigit(cells) && hasDot(cells)) return cells.length;
  if (gap > 0) return gap;
  return isEven && !hasDigit(cells.slice(0, middle)) ? middle : cells.search(/[\d#]|$/);
}
