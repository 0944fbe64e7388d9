import { MAX_CELLS } from "../../core/geometry.ts";
import { Minefield } from "../../core/minefield.ts";
import { MINE } from "../../core/tile.ts";
import { tooManyCells } from "../limits.ts";

interface HalfRow {
  readonly line: number;
  readonly cells: string;
}

/** The rows of the mines, or of the counts, as printed. */
export type Half = readonly HalfRow[];

/** One board as a program printed it, mistakes and all. One half may be empty. */
export interface Sheet {
  readonly mines: Half;
  readonly counts: Half;
}

const STAR = "*".charCodeAt(0);
const DOT = ".".charCodeAt(0);
const ZERO = "0".charCodeAt(0);

/** The half that says where the mines are. */
export function mainHalf({ mines, counts }: Sheet): Half {
  return mines.length > 0 ? mines : counts;
}

export function isRectangle(half: Half): boolean {
  return half.every((row) => row.cells.length === half[0].cells.length);
}

export function haveSameSize(one: Half, other: Half): boolean {
  return one.length === other.length && one[0].cells.length === other[0].cells.length;
}

/** The minefield with a mine at each star of a rectangle. */
export function minefieldOf(half: readonly Pick<HalfRow, "cells">[]): Minefield {
  const cols = half[0].cells.length;
  if (cols * half.length > MAX_CELLS) throw tooManyCells();
  const mined = new Uint8Array(cols * half.length);
  half.forEach(({ cells }, y) => {
    for (let x = 0; x < cols; x++) mined[y * cols + x] = +(cells.charCodeAt(x) === STAR);
  });
  return new Minefield({ cols, rows: half.length }, mined);
}

/** The indexes of the cells at which `counts` does not show the minefield. Ragged rows are skipped. */
export function* wrongCells(minefield: Minefield, counts: Half, dotIsZero = false): Generator<number> {
  const { cols, rows, tiles } = minefield;
  for (let y = 0; y < Math.min(rows, counts.length); y++) {
    const { cells } = counts[y];
    if (cells.length !== cols) continue;
    for (let x = 0; x < cols; x++) {
      const tile = tiles[y * cols + x];
      const shown = cells.charCodeAt(x);
      if (shown === (tile === MINE ? STAR : ZERO + tile)) continue;
      if (!(dotIsZero && tile === 0 && shown === DOT)) yield y * cols + x;
    }
  }
}

/** Whether a grid of counts agrees with its own stars, a dot standing for zero. */
export function isSelfConsistent(counts: Half): boolean {
  return isRectangle(counts) && wrongCells(minefieldOf(counts), counts, true).next().done === true;
}
