// UVa 10189 and the kata. The question is blocks of "rows cols" and a grid; the answer is "Field #k:" and counts.
import { MinesweeperError } from "../core/errors.ts";
import { checkSize } from "../core/geometry.ts";
import type { Minefield } from "../core/minefield.ts";
import { readLab } from "./lab/read.ts";
import { minefieldOf } from "./lab/sheet.ts";
import { eachLine, headOf, type Source, toText } from "./text.ts";

const HEADER = /^(\d+)[\s,;]+(\d+)[\s,;]*$/;
const EMPTY_LINE = /^[\s,;]*$/;
const FIRST_BLOCK =
  /^\s*([^*.\d\s][^\r\n]*[\r\n]\s*)?\d+[ \t,;]+\d+[ \t,;]*[\r\n]\s*([*.][*. \t,;]*)(?:[\r\n]|$)/;
const LAST_LINES = /[*.][ \t,;]*[\r\n]\s*0[ \t,;]+0[\s,;]*$/;
const LAST_LINES_LENGTH = 1000;
const ANSWER_HEADING = /^(?=[ \t]*Field #\d+:)/im;

export function isKata(source: Source): boolean {
  const head = headOf(source);
  const [, title, row] = FIRST_BLOCK.exec(head) ?? [];
  if (!row) return ANSWER_HEADING.test(head);
  // With a title or spacing, only the closing "0 0" tells a kata from a program that echoes the size typed in.
  const isBare = !title && !/[^*.]/.test(row.trimEnd());
  return isBare || LAST_LINES.test(toText(source).slice(-LAST_LINES_LENGTH));
}

function* readAnswers(text: string): Generator<Minefield> {
  let linesBefore = 0;
  for (const field of text.split(ANSWER_HEADING)) {
    try {
      yield* readLab(field);
    } catch {
      // Read again in its place in the file, so that the error names the right line.
      yield* readLab("\n".repeat(linesBefore) + field);
    }
    for (const _ of eachLine(field)) linesBefore++;
    linesBefore--;
  }
}

function* readQuestion(text: string): Generator<Minefield> {
  let size: { rows: number; cols: number } | undefined;
  let grid: { cells: string }[] = [];
  let started = false;
  let line = 0;
  const bad = (message: string, column?: number) =>
    new MinesweeperError("bad-input", message, { line, column });
  for (const { text: printed, line: reached } of eachLine(text)) {
    line = reached;
    const content = printed.trim();
    if (EMPTY_LINE.test(content)) continue;
    if (!size) {
      const header = HEADER.exec(content);
      if (!header && !started && !/^[*.\d]/.test(content)) continue;
      if (!header) throw bad('Expected the size of a field as "rows columns", or "0 0" to end.');
      size = { rows: Number(header[1]), cols: Number(header[2]) };
      if (size.rows === 0 && size.cols === 0) return;
      checkSize(size);
      started = true;
      continue;
    }
    if (HEADER.test(content)) break;
    const foreign = printed.search(/[^*.\s,;]/);
    if (foreign >= 0) throw bad("A field holds only * and . characters.", foreign + 1);
    const cells = content.replace(/[^*.]/g, "");
    if (cells.length !== size.cols) {
      throw bad(
        `This row has ${cells.length} cells, but the size above says ${size.cols}. Rows come before columns.`,
      );
    }
    if (grid.push({ cells }) < size.rows) continue;
    yield minefieldOf(grid);
    size = undefined;
    grid = [];
  }
  if (size) throw bad(`The field ends after ${grid.length} of its ${size.rows} rows.`);
}

export function readKata(text: string): Iterable<Minefield> {
  return ANSWER_HEADING.test(text) ? readAnswers(text) : readQuestion(text);
}
