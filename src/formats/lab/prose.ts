// Where prose meets the grid. Piped answers are not echoed, so a program's first row usually shares a line
// with its prompts; and a full stop or an ellipsis looks just like safe cells.
import { MinesweeperError } from "../../core/errors.ts";
import {
  foreignIndex,
  hasBothHalves,
  hasDigit,
  hasDot,
  hasMine,
  isAllMines,
  isSpaced,
  parseRow,
  type Row,
  spacingOf,
  tailStart,
} from "./row.ts";

/** A row at the end of a line of prose. Unless it is sure, only the other half of the board can settle it. */
export interface Candidate {
  readonly row: Row;
  readonly verdict: "sure" | "unsure" | "unlikely";
}

const PROMPT_END = /(?:[:?>=!%)\]]|[\p{L}\d)\]]\.{1,3}(?=\s)|\d\.\d+(?=\s))/gu;
const SENTENCE_END = /[\p{L}\d)\]"'!](?:\.|\.\.\.)$/u;
const ENDS_IN_NUMBER = /(?<![\d.*])(?:[01]\.\d+\.?|\d+\.)$/;
const WORD = /(\p{L})(?!\1)\p{L}/u;
/** No ellipsis is spaced like this. */
const WIDE_SPACING = /\s\s|[\t,;|]/;
const SHORT_PROMPT = /^\s*\p{L}\s*[:?=]/u;
/** Prose does not end in this many mixed stars and dots by chance. */
const CONVINCING_LENGTH = 3;

function isConvincing({ cells }: Row): boolean {
  return cells.length >= CONVINCING_LENGTH && hasMine(cells) && hasDot(cells);
}

/** Where the last prompt or sentence of the text ends, or -1. */
function promptEnd(text: string): number {
  let end = -1;
  for (const match of text.matchAll(PROMPT_END)) end = match.index + match[0].length;
  return end;
}

/** The row that ends a line of prose, judged with no other row to compare it with. */
export function rowAfterPrompt(text: string, line: number): Row | undefined {
  const end = promptEnd(text);
  const tail = tailStart(text);
  const row = parseRow(text.slice(Math.max(end, tail)), line);
  if (!row) return undefined;
  const rightWidth = row.cells.length - row.gap;
  if (
    row.gap > rightWidth &&
    !hasDot(row.cells.slice(row.gap)) &&
    !hasMine(row.cells.slice(0, -2 * rightWidth))
  ) {
    // The right half shows how much of the left is the prompt's own dots and digits.
    return { ...row, cells: row.cells.slice(-2 * rightWidth), gap: rightWidth };
  }
  if (row.gap === rightWidth && hasBothHalves(row)) return row;
  if (SENTENCE_END.test(text) && !hasMine(row.cells)) return undefined;
  return end >= tail || (isConvincing(row) && /\s/.test(text[tail])) ? row : undefined;
}

function judge(lead: string, row: Row): Candidate["verdict"] {
  const { cells } = row;
  if (hasBothHalves(row)) return "sure";
  if (!hasMine(cells) && (hasDigit(cells) || SENTENCE_END.test(lead + row.text))) return "unlikely";
  const afterPrompt = promptEnd(lead) === lead.trimEnd().length;
  // A legend, such as "mine = *", ends like a prompt and a row of one cell.
  if (afterPrompt) return cells.length === 1 && /\*|=\s*$/.test(lead) ? "unsure" : "sure";
  if (isAllMines(cells) && lead.trimStart().startsWith("*")) return "unlikely";
  return isConvincing(row) || (isSpaced(row) && hasMine(cells)) || WIDE_SPACING.test(row.text)
    ? "sure"
    : "unsure";
}

/** Whether a row has more cells than its end. A number in front of mines is the prompt's: "between 0 and 1". */
function outruns({ cells }: Row, end: Row): boolean {
  const extra = cells.slice(0, -end.cells.length);
  return extra !== "" && !(/^[\d#]\.?$/.test(extra) && /^\**\./.test(end.cells));
}

/** The row, if any, that ends the line of prose just above the row `below`. */
export function rowAbove(text: string, below: Row): Candidate | undefined {
  const line = below.line - 1;
  const trimmed = text.replace(/[|,;]$/, "").trimEnd();
  if (ENDS_IN_NUMBER.test(trimmed)) return undefined;
  const lead = trimmed.slice(0, -below.text.length);
  const aligned = parseRow(trimmed.slice(lead.length), line);
  const own = rowAfterPrompt(text, line);
  const isLonger = own && aligned && outruns(own, aligned);
  if (aligned && !isLonger && spacingOf(aligned.text) === spacingOf(below.text)) {
    return { row: aligned, verdict: judge(lead, aligned) };
  }
  // It does not line up, but dropping it would hide a ragged first row.
  if (!own || own.cells.length < 2) return undefined;
  return hasMine(own.cells) || hasBothHalves(own) || !hasDigit(own.cells)
    ? { row: own, verdict: "sure" }
    : undefined;
}

/** The start of a row like `above` that a message broke off. It is kept, to show as ragged. */
function brokenRow(text: string, line: number, above: Row): Row | undefined {
  const row = WORD.test(text) ? parseRow(text.slice(0, foreignIndex(text)), line) : undefined;
  if (!row || !isSpaced(row) || !hasDot(row.cells)) return undefined;
  return spacingOf(above.text).startsWith(spacingOf(row.text)) ? row : undefined;
}

/**
 * Looks at a line that touches the row `beside` and is no plain row. Gives the row that it starts with, if
 * prose follows one, and throws if the line may be a row that cannot be read.
 */
export function rowBeforeProse(text: string, line: number, beside: Row): Row | undefined {
  const trimmed = text.trimStart();
  const start = parseRow(trimmed.slice(0, beside.text.length), line);
  const linesUp = start !== undefined && spacingOf(start.text) === spacingOf(beside.text);
  if (linesUp && WORD.test(text) && (hasBothHalves(start) || isConvincing(start))) return start;

  const isBanner = trimmed.startsWith("*") && trimmed.endsWith("*") && WORD.test(text);
  const stub = line > beside.line && !isBanner && brokenRow(trimmed, line, beside);
  if (stub) return stub;

  const startsLikeRow = linesUp && /[*.]/.test(start.cells) && !isBanner;
  const hasOtherSymbols = /\*|(?<!\d)\./.test(text) && !WORD.test(text) && !SHORT_PROMPT.test(text);
  const isOneSymbol =
    /^([\p{L}#@])(?:\1|\s)*$/u.test(trimmed) && spacingOf(trimmed) === spacingOf(beside.text);
  if (!startsLikeRow && !hasOtherSymbols && !isOneSymbol) return undefined;
  const index = foreignIndex(text);
  const [symbol] = text.slice(index, index + 2);
  const message = `This looks like a row, but "${symbol}" is no cell. Write * for a mine and . for a safe cell.`;
  throw new MinesweeperError("bad-input", message, { line, column: index + 1 });
}
