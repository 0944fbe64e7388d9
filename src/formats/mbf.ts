// The boards of Minesweeper X (.mbf) and Arbiter (.abf), which share one layout: as bytes, or in hexadecimal.
import { bytesToHex } from "@noble/hashes/utils.js";
import { MinesweeperError } from "../core/errors.ts";
import type { Minefield } from "../core/minefield.ts";
import { checkMinefield } from "./arguments.ts";

const LARGEST_SIDE = 255;

/** The bytes of an MBF or ABF file. The format has no start cell, and holds at most 255 columns and rows. */
export function writeMbf(minefield: Minefield): Uint8Array {
  checkMinefield(minefield);
  const { cols, rows, mines } = minefield;
  if (Math.max(cols, rows) > LARGEST_SIDE) {
    const message = `MBF holds at most ${LARGEST_SIDE} columns and rows, and this board is ${cols}x${rows}.`;
    throw new MinesweeperError("too-large", message);
  }
  return Uint8Array.from([cols, rows, mines >> 8, mines, ...minefield.minePoints().flat()]);
}

/** The text form that forums and JSMinesweeper pass around: `04 03 00 02 00 00 03 02`. */
export function writeMbfHex(minefield: Minefield): string {
  return bytesToHex(writeMbf(minefield)).replace(/..(?!$)/g, "$& ");
}
