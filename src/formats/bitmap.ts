import type { Point, Size } from "../core/geometry.ts";
import { Minefield } from "../core/minefield.ts";
import { MINE } from "../core/tile.ts";

// A bitmap holds one bit a cell, row by row, highest bit first, 1 for a mine; zeros fill the last byte.

const HIGHEST_BIT = 0x80;
const BITS_PER_BYTE = 8;

export function bitmapLength({ cols, rows }: Size): number {
  return Math.ceil((cols * rows) / BITS_PER_BYTE);
}

export function writeBitmap(minefield: Minefield): Uint8Array {
  const { tiles } = minefield;
  const bitmap = new Uint8Array(bitmapLength(minefield));
  for (let cell = 0; cell < tiles.length; cell++) {
    if (tiles[cell] === MINE) bitmap[cell >> 3] |= HIGHEST_BIT >> (cell & 7);
  }
  return bitmap;
}

/** The caller has checked the size, and that the bitmap is `bitmapLength(size)` long. */
export function readBitmap(size: Size, bitmap: Uint8Array, start?: Point): Minefield {
  const mined = new Uint8Array(size.cols * size.rows);
  for (let cell = 0; cell < mined.length; cell++)
    mined[cell] = bitmap[cell >> 3] & (HIGHEST_BIT >> (cell & 7));
  return new Minefield(size, mined, start);
}
