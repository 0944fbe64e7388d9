import { fromBase64url, toBase64url } from "@exodus/bytes/base64.js";
import { MinesweeperError } from "../core/errors.ts";
import { checkSize, type Point } from "../core/geometry.ts";
import type { Minefield } from "../core/minefield.ts";
import { checkMinefield } from "./arguments.ts";
import { bitmapLength, readBitmap, writeBitmap } from "./bitmap.ts";

// A link is the web app's address, `#`, and `v1.COLSxROWS.X-Y.MINES`. X-Y is the start cell, or nothing.
// MINES is the bitmap in base64url. It comes last, so that a link which was cut short is always noticed.

const VERSION = 1;
const LINK = /^v\d+\.(\d+)x(\d+)\.(?:(\d+)-(\d+))?\.([\w-]+)$/;

/**
 * A large board's link is too long to hand to a browser on a command line. A server opens `#board` instead,
 * and answers a request for `board`, beside the page, with the text of `writeLink`.
 */
export const SERVED_BOARD = "board";

/** The part of a link after `#`. It spells the board out, so it outlives changes to the generator. */
export function writeLink(minefield: Minefield): string {
  checkMinefield(minefield);
  const { cols, rows, start } = minefield;
  return `v${VERSION}.${cols}x${rows}.${start?.join("-") ?? ""}.${toBase64url(writeBitmap(minefield))}`;
}

/** From the version on, without the words or punctuation that a message puts around a link. */
function fragmentOf(link: string): string {
  if (typeof link !== "string") throw new TypeError("A link is a string.");
  return /(?:^\s*|#)(v\d+\.\d+x[\w.-]*)/.exec(link)?.[1].replace(/\.$/, "") ?? "";
}

/** Whether a text sets out to be a link to a board, whole or from its `#` on. */
export function isLink(text: string): boolean {
  return fragmentOf(text) !== "";
}

/** Reads a whole link, or the part after `#`. Throws a MinesweeperError for one that is damaged. */
export function parseLink(link: string): Minefield {
  const fragment = fragmentOf(link);
  if (Number.parseInt(fragment.slice(1), 10) > VERSION) {
    throw new MinesweeperError("bad-input", "This link comes from a newer version. Update to open it.");
  }
  const damaged = (why: string) => new MinesweeperError("bad-input", `This link is damaged. ${why}`);
  const cutShort = "Its mines do not match its size; it may have been cut short.";
  const parts = LINK.exec(fragment);
  if (!parts) throw damaged("It does not spell out a board.");
  const [, cols, rows, x, y, mines] = parts;
  const size = { cols: Number(cols), rows: Number(rows) };
  const start: Point | undefined = x === undefined ? undefined : [Number(x), Number(y)];
  try {
    checkSize(size);
    const bitmap = fromBase64url(mines);
    if (bitmap.length !== bitmapLength(size)) throw new RangeError(cutShort);
    return readBitmap(size, bitmap, start);
  } catch (error) {
    throw damaged(error instanceof RangeError ? error.message : cutShort);
  }
}
