// Game IDs from Mines, in Simon Tatham's Portable Puzzle Collection.
import { sha1 } from "@noble/hashes/legacy.js";
import { hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { MinesweeperError } from "../core/errors.ts";
import { checkSize, type Point, type Size } from "../core/geometry.ts";
import type { Minefield } from "../core/minefield.ts";
import { readBitmap } from "./bitmap.ts";
import { toText } from "./text.ts";

/** The size, other parameters, and the mark that a description or a seed follows. */
const PARAMETERS = String.raw`(\d{1,9})(?:[x×](\d{1,9}))?(?:[nxy]\d{1,9}|a){0,9} *(:|#|%3a|%23)\s*`;
/** It may follow a label, a title or the address of the web version, and be wrapped over several lines. */
const GAME_ID = new RegExp(
  String.raw`(?:^\s*|(?<!\w)(?=\d+[x×n]\d+)|(?<=html#))${PARAMETERS}((?:[\w%]|, ?)*(?:\s+[\da-f]+(?=[ \t]*(?:[\r\n]|$)))*)`,
  "i",
);
/** What follows the colon of an ID among other text, and never that of a heading such as "Board 9x9:". */
const CONVINCING = /^(?:r?\d+(?:,|%2c)\w|[mu][\da-f]{4})/i;
const DESCRIPTION = /^(?:(\d+),(\d+),)?([mu]?)([\da-f]*)$/i;
const CELLS_A_DIGIT = 4;
const BITS_A_BYTE = 8;

function refuse(cause: string): MinesweeperError {
  return new MinesweeperError("bad-input", `This Mines game ID ${cause}`);
}

/** A numbered row, such as "1: * . .", and a title, such as "9x9: my game", start like an ID too. */
export function isTathamId(text: string): boolean {
  const match = GAME_ID.exec(text);
  if (!match || text.includes("*")) return false;
  const [id, , , separator, rest] = match;
  return id.trim() === text.trim() ? rest !== "" : separator !== "#" && CONVINCING.test(rest);
}

/** XORs `target` with SHA-1(key + "0"), SHA-1(key + "1") and so on. */
function xorWithStream(target: Uint8Array, key: Uint8Array): void {
  const keyed = sha1.create().update(key);
  for (let block = 0, at = 0; at < target.length; block++) {
    const digest = keyed
      .clone()
      .update(utf8ToBytes(String(block)))
      .digest();
    for (let i = 0; i < digest.length && at < target.length; i++) target[at++] ^= digest[i];
  }
}

/** The mask keeps a player from reading the mines off the ID. Each half is the key to the other. */
function unmask(bitmap: Uint8Array, { cols, rows }: Size): void {
  const front = bitmap.subarray(0, bitmap.length >> 1);
  const back = bitmap.subarray(front.length);
  xorWithStream(back, front);
  const fillerBits = bitmap.length * BITS_A_BYTE - cols * rows;
  back[back.length - 1] &= -1 << fillerBits;
  xorWithStream(front, back);
}

function readDescription(size: Size, description: string): Minefield {
  checkSize(size);
  const [, x, y, mask, digits] = DESCRIPTION.exec(description) ?? [];
  if (digits === undefined)
    throw refuse("is damaged: after the colon come x,y, then m or u and hexadecimal digits.");
  const needed = Math.ceil((size.cols * size.rows) / CELLS_A_DIGIT);
  if (digits.length !== needed) {
    const fault = digits.length < needed ? "is cut short" : "is too long";
    throw refuse(`${fault}: a ${size.cols}x${size.rows} board takes ${needed} digits, not ${digits.length}.`);
  }
  const bitmap = hexToBytes(needed % 2 ? `${digits}0` : digits);
  if (mask.toLowerCase() === "m") unmask(bitmap, size);
  const start: Point | undefined = x ? [Number(x), Number(y)] : undefined;
  return readBitmap(size, bitmap, start);
}

/** Reads an ID such as `9x9:4,4,mb071b49fbd1cb6a0d5868`. The cell that it starts with open is the start. */
export function parseTathamId(pasted: string): Minefield {
  const text = toText(pasted);
  const [id, cols, rows = cols, separator, rest] = GAME_ID.exec(text) ?? [];
  if (!id) throw new MinesweeperError("bad-input", 'A Mines game ID starts with a size and a colon: "9x9:".');
  if (isTathamId(text.slice(text.indexOf(id) + id.length)))
    throw refuse("is followed by another. Give one at a time.");
  const advice = "Make the first click, then copy the ID from Game > Specific.";
  if (separator === "#" || separator === "%23") {
    throw refuse(`is a random seed, which only Mines itself can turn into a board. ${advice}`);
  }
  if (/^r/i.test(rest)) throw refuse(`was copied before the first click, when no mines were laid. ${advice}`);
  try {
    return readDescription(
      { cols: Number(cols), rows: Number(rows) },
      rest.replace(/%2c/gi, ",").replace(/\s+|,\s*$/g, ""),
    );
  } catch (error) {
    throw error instanceof RangeError ? refuse(`is damaged. ${error.message}`) : error;
  }
}
