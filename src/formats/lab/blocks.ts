import { checkRowLength, tooManyCells } from "../limits.ts";
import { countProse } from "../prose-limit.ts";
import { eachLine } from "../text.ts";
import { undress, withPlainSymbols } from "./dress.ts";
import { withoutNumbering } from "./numbering.ts";
import { type Candidate, rowAbove, rowAfterPrompt, rowBeforeProse } from "./prose.ts";
import { hasDigit, hasDot, hasMine, isLoneNumber, isRule, isSpaced, parseRow, type Row } from "./row.ts";
import { checkBlockSizes, MAX_BLOCK_CELLS } from "./size.ts";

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

const TYPED_PROBABILITY = /^\s*(?:\d+\s+){0,2}[01]\.\d+\s+[*.]/;
/** The columns, the rows and the probability. */
const MOST_ANSWERS = 3;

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
  const areFew = () => rows.slice(0, first).flatMap(({ text }) => text.split(/\s+/)).length <= MOST_ANSWERS;
  const isAllMines = rest.length > 0 && !linesUp && !rest.some((row) => hasDigit(row.cells)) && areFew();
  if (showsMines || isAllMines) return rest;
  // What remains may be counts, which are numbers too. No count has a decimal point.
  const typed = first < 0 ? rows : rows.slice(0, first);
  return rows.slice(typed.findLastIndex((row) => hasDot(row.cells)) + 1);
}

/** A line of stars or dots with no spacing is decoration where the rows have spacing. */
function withoutRules(rows: Row[]): Row[] {
  return rows.some(isSpaced) ? rows.filter((row) => !isRule(row)) : rows;
}

/** So is a line of stars above or below the rows that is too long to be a slip. */
function withoutBanners(rows: Row[]): Row[] {
  if (rows.length <= 2) return rows;
  const isBanner = (row: Row, next: Row) =>
    isRule(row) && hasMine(row.cells) && row.cells.length > next.cells.length + 1;
  const end = rows.length - 1;
  return rows.slice(isBanner(rows[0], rows[1]) ? 1 : 0, isBanner(rows[end], rows[end - 1]) ? end : end + 1);
}

function* proseBlock(text: string, line: number): Generator<Block> {
  const row = rowAfterPrompt(text, line);
  if (row) yield { rows: [row], inProse: true, followsBlank: false };
}

/** Like `rowAbove`, but a number typed below "Enter the columns." does not count the mines of that full stop. */
function candidateAbove(text: string, rows: readonly Row[]): Candidate | undefined {
  const candidate = rowAbove(text, rows[0]);
  const isPrompt =
    candidate && candidate.verdict !== "sure" && !hasMine(candidate.row.cells) && isLoneNumber(rows);
  return isPrompt ? undefined : candidate;
}

/** The block that a run of rows makes, together with any rows on the lines of prose that touch it. */
function* blockOf(run: Row[], above: string, below: string, followsBlank: boolean): Generator<Block> {
  const rows = withoutBanners(withoutRules(withoutAnswers(withoutNumbering(run))));
  const lineAbove = run[0].line - 1;
  const touchesAbove = rows[0] === run[0];
  const candidate = touchesAbove ? candidateAbove(above, rows) : undefined;
  if (!candidate) yield* proseBlock(above, lineAbove);
  if (rows.length === 0) return;

  const isSure = candidate?.verdict === "sure";
  const top = isSure
    ? candidate.row
    : touchesAbove && !candidate && rowBeforeProse(above, lineAbove, rows[0]);
  const last = run[run.length - 1];
  const bottom = last === rows.at(-1) && rowBeforeProse(below, last.line + 1, last);
  const whole = (top ? [top] : []).concat(rows, bottom || []);
  yield { rows: withoutRules(whole), doubt: isSure ? undefined : candidate, followsBlank };
}

/** Every run of rows in a text, and every line of prose that ends in a row. */
export function* findBlocks(text: string): Generator<Block> {
  checkBlockSizes(text);
  let run: Row[] = [];
  let cellCount = 0;
  let above = "";
  let followsBlank = false;
  let proseLines = 0;
  for (const printed of eachLine(`${withPlainSymbols(text)}\n\n`)) {
    checkRowLength(printed);
    const { line } = printed;
    const content = printed.text && undress(printed.text);
    const row = !content || TYPED_PROBABILITY.test(content) ? undefined : parseRow(content, line);
    if (row) {
      cellCount += row.cells.length;
      run.push(row);
      proseLines = 0;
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
    if (content) proseLines = countProse(proseLines, printed);
    followsBlank &&= !content;
    above = content;
  }
}
