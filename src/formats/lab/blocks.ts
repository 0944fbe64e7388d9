import { MAX_CELLS } from "../../core/geometry.ts";
import { tooManyCells } from "../limits.ts";
import { eachLine } from "../text.ts";
import { withoutNumbering } from "./numbering.ts";
import { type Candidate, rowAbove, rowAfterPrompt, rowBeforeProse } from "./prose.ts";
import { hasDigit, hasDot, isSpaced, parseRow, type Row } from "./row.ts";

/** Rows on consecutive lines. */
export interface Block {
  readonly rows: readonly Row[];
  /** What may be a further row above, at the end of a line of prose. */
  readonly doubt?: Candidate;
  /** Whether its only row ends a line of prose. */
  readonly inProse?: boolean;
  /** Whether nothing but blank lines part it from the block before. */
  readonly followsBlank: boolean;
}

const COLOUR_CODE = /\p{Cc}\[[\d;]*[A-Za-z]/gu;
const ROW_LABEL = /^\s*(?:row\s*\d+\s*[:|]?|\d+\s*[:)])(?=\s*[*.\d])/i;
const BRACKETED = /^\s*\[([^[\]]*)\],?$/;
const QUOTED_CELL = /(["'])([*.\d])\1/g;
const LETTER_M = /(?<![\p{L}'])m{1,9999}(?!\p{L})/giu;
const TYPED_PROBABILITY = /^\s*(?:\d+\s+){0,2}[01]\.\d+\s+[*.]/;
const RULED_LINE = /^[\s|+]*[-=_][-=_+][-=_\s|+]*$/;
const RULE = /^(?:\*{3,}|\.{3,})$/;
/** Both halves of the largest board, and some typed answers above them. */
const MAX_BLOCK_CELLS = 2 * MAX_CELLS + 100;

/**
 * Takes off what dresses a row: a label such as "Row 3:", a list's brackets and quotes, a word processor's ellipsis.
 * A ruled line counts as blank.
 */
function undress(line: string): string {
  if (!/[^*.\d ]/.test(line)) return line.trimEnd();
  if (RULED_LINE.test(line)) return "";
  const plain = line.replace(COLOUR_CODE, "").replaceAll("…", "...").trimEnd();
  const bare = plain.replace(ROW_LABEL, "").replace(BRACKETED, "$1").replace(QUOTED_CELL, "$2");
  return parseRow(bare, 0) ? bare : plain;
}

function isTypedAnswer(row: Row, next: Row | undefined): boolean {
  if (/^\.\d+$/.test(row.text)) return next?.text.length !== row.text.length;
  return /^\d/.test(row.text) && !/\*|(?<!\d)\.|\.(?!\d)/.test(row.text);
}

/** Drops the numbers that a user typed, or a heading of column numbers, from the top of a block. */
function withoutAnswers(rows: Row[]): Row[] {
  const first = rows.findIndex((row, y) => !isTypedAnswer(row, rows[y + 1]));
  if (first === 0) return rows;
  const rest = first < 0 ? [] : rows.slice(first);
  const linesUp = rows.every((row) => row.text.length === rows[0].text.length);
  const showsMines = rest.some((row) => hasDot(row.cells) && !hasDigit(row.cells.slice(0, 1)));
  const isAllMines = rest.length > 0 && !linesUp && !rest.some((row) => hasDigit(row.cells));
  if (showsMines || isAllMines) return rest;
  // What remains may be counts, which are numbers too. No count has a decimal point.
  const typed = first < 0 ? rows : rows.slice(0, first);
  return rows.slice(typed.findLastIndex((row) => hasDot(row.cells)) + 1);
}

/** A line of stars or dots with no spacing is decoration where the rows have spacing. */
function withoutRules(rows: Row[]): Row[] {
  return rows.some(isSpaced) ? rows.filter((row) => !RULE.test(row.text)) : rows;
}

function* proseBlock(text: string, line: number): Generator<Block> {
  const row = rowAfterPrompt(text, line);
  if (row) yield { rows: [row], inProse: true, followsBlank: false };
}

/** The block that a run of rows makes, together with any rows on the lines of prose that touch it. */
function* blockOf(run: Row[], above: string, below: string, followsBlank: boolean): Generator<Block> {
  const rows = withoutRules(withoutAnswers(withoutNumbering(run)));
  const [first] = rows;
  const line = run[0].line - 1;
  let doubt = first === run[0] ? rowAbove(above, first) : undefined;
  if (!doubt) yield* proseBlock(above, line);
  if (!first) return;

  const isSure = doubt?.verdict === "sure";
  const top = isSure
    ? doubt?.row
    : first === run[0] && !doubt
      ? rowBeforeProse(above, line, first)
      : undefined;
  const last = run[run.length - 1];
  const bottom = last === rows.at(-1) ? rowBeforeProse(below, last.line + 1, last) : undefined;
  if (isSure) doubt = undefined;
  yield { rows: withoutRules([top ?? []].flat().concat(rows, bottom ?? [])), doubt, followsBlank };
}

/** Every run of rows in a text, and every line of prose that ends in a row. */
export function* findBlocks(text: string): Generator<Block> {
  const starred = text.includes("*") ? text : text.replace(LETTER_M, (letters) => "*".repeat(letters.length));
  let run: Row[] = [];
  let cellCount = 0;
  let above = "";
  let followsBlank = false;
  let line = 0;
  for (const printed of eachLine(`${starred}\n\n`)) {
    const content = printed && undress(printed);
    line++;
    const row = !content || TYPED_PROBABILITY.test(content) ? undefined : parseRow(content, line);
    if (row) {
      cellCount += row.cells.length;
      run.push(row);
      if (cellCount > MAX_BLOCK_CELLS) throw tooManyCells(run[0].line);
      continue;
    }
    if (run.length > 0) {
      yield* blockOf(run, above, content, followsBlank);
      run = [];
      cellCount = 0;
      followsBlank = true;
    } else if (above) {
      yield* proseBlock(above, line - 1);
    }
    followsBlank &&= !content;
    above = content;
  }
}
