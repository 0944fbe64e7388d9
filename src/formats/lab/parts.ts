// From blocks of rows to parts: mines, counts, or both side by side.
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
import { isRectangle, isSelfConsistent, minefieldOf, type Sheet, wrongCells } from "./sheet.ts";

/** A block of one kind. Rows of stars alone count as mines. */
export interface Part extends Block {
  readonly kind: "mines" | "counts" | "both";
}

/** All are held at once, since each is judged beside the others. */
const MOST_PARTS = 200_000;

const showsDigit = (row: Row): boolean => hasDigit(row.cells);
export const showsDot = (row: Row): boolean => hasDot(row.cells);
export const withDoubt = ({ rows, doubt }: Block): readonly Row[] => (doubt ? [doubt.row, ...rows] : rows);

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

export function halvesOf(rows: readonly Row[]): Sheet {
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

/** A row that a blank line parts from other mines as wide may be a board, or belong to them. */
function checkNoStrayRow(run: readonly Part[]): void {
  const isStray = ({ rows, inProse }: Part) =>
    rows.length === 1 && !inProse && showsDot(rows[0]) && (isSpaced(rows[0]) || hasMine(rows[0].cells));
  const stray = run[0].kind === "mines" && run.some(({ rows }) => rows.length > 1) && run.find(isStray);
  if (!stray) return;
  const message = "A blank line parts this row from the others. Remove it, if they are one board.";
  throw new MinesweeperError("bad-input", message, { line: stray.rows[0].line });
}

function joinAcrossBlankLines(parts: readonly Part[]): Part[] {
  const runs: Part[][] = [];
  for (const part of parts) {
    const first = runs.at(-1)?.[0];
    const isAlike = first?.kind === part.kind && first.rows[0].cells.length === part.rows[0].cells.length;
    if (part.followsBlank && isAlike) runs[runs.length - 1].push(part);
    else runs.push([part]);
  }
  runs.forEach(checkNoStrayRow);
  return runs.flatMap((run) =>
    run.length > 1 && areOneBoard(run)
      ? { ...run[0], inProse: false, rows: run.flatMap(({ rows }) => rows) }
      : run,
  );
}

/** The parts of a text, in order. */
export function findParts(text: string): Part[] {
  const parts: Part[] = [];
  for (const block of findBlocks(text)) {
    if (parts.push(...partsOf(block)) <= MOST_PARTS) continue;
    throw new MinesweeperError(
      "too-large",
      "A text holds at most 200,000 grids. Use JSON lines for more boards.",
    );
  }
  return joinAcrossBlankLines(parts);
}
