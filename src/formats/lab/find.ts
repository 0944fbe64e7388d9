// From blocks of rows to boards: which half is which, which blocks belong together, and which are decoration.
import { MinesweeperError } from "../../core/errors.ts";
import { type Block, findBlocks } from "./blocks.ts";
import {
  hasBothHalves,
  hasDigit,
  hasDot,
  hasMine,
  isAllMines,
  isSpaced,
  leftWidth,
  type Row,
} from "./row.ts";
import {
  haveSameSize,
  isRectangle,
  isSelfConsistent,
  mainHalf,
  minefieldOf,
  type Sheet,
  wrongCells,
} from "./sheet.ts";

/** A block of one kind. Rows of stars alone count as mines. */
interface Part extends Block {
  readonly kind: "mines" | "counts" | "both";
}

interface Found extends Sheet {
  /** Whether it could as well be a banner, an ellipsis, a legend or a typed number. */
  readonly faint?: boolean;
}

/** All are held at once, since each is judged beside the others. */
const MOST_PARTS = 200_000;

const OTHER_SAFE_SYMBOL = /^(?=.*\*)[* \t]*([-_#ox])(?:\1|[* \t])*$/im;

const showsDigit = (row: Row): boolean => hasDigit(row.cells);
const showsDot = (row: Row): boolean => hasDot(row.cells);
const withDoubt = ({ rows, doubt }: Block): readonly Row[] => (doubt ? [doubt.row, ...rows] : rows);

function isSideBySide(rows: readonly Row[]): boolean {
  if (rows.some((row) => showsDot(row) && showsDigit(row))) {
    const dotsAreZeros = !rows.some((row) => row.cells.includes("0")) && isSelfConsistent(rows);
    const halved = rows.filter(hasBothHalves).length;
    return !dotsAreZeros && halved > 0 && 2 * halved >= rows.filter(showsDigit).length;
  }
  const isWide = ({ cells }: Row) => cells.length > 2 || !hasDot(cells);
  return rows.every((row) => row.gap > 0 && hasBothHalves(row) && isWide(row));
}

/** Sorts a block's rows, parting mines from counts that follow them with no blank line. */
function partsOf(block: Block): Part[] {
  if (isSideBySide(block.rows)) {
    const end = block.rows.findLastIndex((row) => /\D/.test(row.text)) + 1;
    return [{ ...block, rows: block.rows.slice(0, end), kind: "both" }];
  }
  const rows = block.rows.length % 2 === 1 ? withDoubt(block) : block.rows;
  const firstCounts = rows.findIndex(showsDigit);
  const lastMines = rows.slice(0, firstCounts).findLastIndex(showsDot);
  if (firstCounts < 0) return [{ ...block, kind: "mines" }];
  if (lastMines < 0 || (rows.slice(firstCounts).some(showsDot) && isSelfConsistent(block.rows))) {
    return [{ ...block, kind: "counts" }];
  }
  const middle = rows.length / 2;
  const isEven = Number.isInteger(middle) && middle > lastMines && middle <= firstCounts;
  const split = isEven ? middle : firstCounts;
  const mines = isEven
    ? { rows: rows.slice(0, split) }
    : { ...block, rows: block.rows.filter((row) => row.line < rows[split].line) };
  return [
    { ...mines, followsBlank: block.followsBlank, kind: "mines" },
    { rows: rows.slice(split), followsBlank: false, kind: "counts" },
  ].filter((part) => part.rows.length > 0) as Part[];
}

function halvesOf(rows: readonly Row[]): Sheet {
  const widths = rows.map(leftWidth);
  return {
    mines: rows.map(({ line, cells }, y) => ({ line, cells: cells.slice(0, widths[y]) })),
    counts: rows.map(({ line, cells }, y) => ({ line, cells: cells.slice(widths[y]) })),
  };
}

function wrongCount(rows: readonly Row[]): number {
  const { mines, counts } = halvesOf(rows);
  let wrong = 0;
  if (isRectangle(mines) && mines[0].cells) for (const _ of wrongCells(minefieldOf(mines), counts)) wrong++;
  return wrong;
}

/** Whether parts that blank lines separate are one board: its counts say so, or it is double-spaced. */
function areOneBoard(parts: readonly Part[]): boolean {
  const isDoubleSpaced = parts.every(({ rows }) => rows.length === 1 && isSpaced(rows[0]));
  const isMinesAndCounts = parts.length === 2 && parts.every(({ rows }) => isAllMines(rows[0].cells));
  if (parts[0].kind !== "both") return isDoubleSpaced && !isMinesAndCounts;
  const apart = parts.reduce((sum, { rows }) => sum + wrongCount(rows), 0);
  return apart > 0 && wrongCount(parts.flatMap(({ rows }) => rows)) < apart;
}

function joinAcrossBlankLines(parts: readonly Part[]): Part[] {
  const runs: Part[][] = [];
  for (const part of parts) {
    const first = runs.at(-1)?.[0];
    const isAlike = first?.kind === part.kind && first.rows[0].cells.length === part.rows[0].cells.length;
    if (part.followsBlank && isAlike) runs[runs.length - 1].push(part);
    else runs.push([part]);
  }
  return runs.flatMap((run) =>
    run.length > 1 && areOneBoard(run)
      ? { ...run[0], inProse: false, rows: run.flatMap(({ rows }) => rows) }
      : run,
  );
}

/** The sheet that mines and the counts below them make, or undefined if `next` is something else. */
function pair(part: Part, next: Part | undefined): Sheet | undefined {
  if (part.kind !== "mines" || !next || next.kind === "both") return undefined;
  const isStars = ({ rows }: Part) =>
    rows.every((row) => isAllMines(row.cells) && (isSpaced(row) || row.cells.length === 1));
  if (next.kind === "mines" && !(isStars(part) && isStars(next))) return undefined;
  // "Mines: 10" is no row of counts.
  if (next.inProse && /^\d+$/.test(next.rows[0].text) && /[^0]/.test(next.rows[0].text)) return undefined;
  for (const mines of [part.rows, withDoubt(part)]) {
    for (const counts of [next.rows, withDoubt(next)])
      if (haveSameSize(mines, counts)) return { mines, counts };
  }
  const isMisshapen = next.kind === "counts" && !alone(part).faint && !next.inProse;
  const isTotal = next.rows.length === 1 && !/\D/.test(next.rows[0].text);
  return isMisshapen && !isTotal ? { mines: part.rows, counts: next.rows } : undefined;
}

function alone(part: Part): Found {
  const { kind, rows, doubt, inProse } = part;
  if (kind === "both") return halvesOf(rows);
  const isThin = rows.length === 1 || rows[0].cells.length === 1;
  const mined = rows.some((row) => hasMine(row.cells));
  if (kind === "counts") {
    const counts = isSelfConsistent(withDoubt(part)) ? withDoubt(part) : rows;
    return { mines: [], counts, faint: inProse || (!mined && (isThin || !isSelfConsistent(counts))) };
  }
  if (doubt?.verdict === "unsure") {
    const message = `Cannot tell whether "${doubt.row.text}" ends the sentence or starts the board. Print a line break before the board.`;
    throw new MinesweeperError("bad-input", message, { line: doubt.row.line });
  }
  return { mines: rows, counts: [], faint: inProse || !rows.some(showsDot) || (isThin && !mined) };
}

/** Stars alone show no spacing of their own, so their rows must leave no other reading. */
function checkStars({ kind, rows }: Part): void {
  const [{ text, cells, line }] = rows;
  if (
    kind === "mines" &&
    cells === "**" &&
    !/^\* ?\*$/.test(text) &&
    rows.every((row) => row.text === text)
  ) {
    const message =
      "Cannot tell two columns of mines from one column and its counts. Put four spaces between the halves.";
    throw new MinesweeperError("bad-input", message, { line });
  }
}

function findParts(text: string): Part[] {
  const parts: Part[] = [];
  for (const block of findBlocks(text)) {
    if (parts.push(...partsOf(block)) <= MOST_PARTS) continue;
    throw new MinesweeperError(
      "too-large",
      "A text holds at most 200,000 grids. Use JSON lines for more boards.",
    );
  }
  return parts;
}

/** Every board in a program's output, in order. Throws where the text could mean different boards. */
export function findSheets(text: string): Sheet[] {
  const parts = joinAcrossBlankLines(findParts(text));
  const found: Found[] = [];
  for (let i = 0; i < parts.length; i++) {
    const part = parts[i];
    checkStars(part);
    const paired = pair(part, parts[i + 1]);
    if (paired) i++;
    // A number at the end of a sentence is never a board.
    if (paired || !(part.inProse && part.kind === "counts")) found.push(paired ?? alone(part));
  }
  const sizeOf = (sheet: Sheet) => `${mainHalf(sheet)[0].cells.length}x${mainHalf(sheet).length}`;
  const clearSizes = new Set(found.filter((sheet) => !sheet.faint).map(sizeOf));
  if (clearSizes.size > 0) return found.filter((sheet) => clearSizes.has(sizeOf(sheet)));

  // Stars alone may be one row of a board whose other rows have a symbol that is not read.
  if (OTHER_SAFE_SYMBOL.test(text)) return [];
  const showMines = found.filter((sheet) => sheet.mines.length > 0);
  const likely = showMines.length > 0 ? showMines : found;
  const other = likely.find((sheet) => sizeOf(sheet) !== sizeOf(likely[0]));
  if (!other) return likely;
  const message = `Cannot tell whether the board is here or at line ${mainHalf(other)[0].line}.`;
  throw new MinesweeperError("bad-input", message, { line: mainHalf(likely[0])[0].line });
}
