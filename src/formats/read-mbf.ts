// MBF and ABF boards, as bytes or in hexadecimal. Apart from the writer, which then starts without a text decoder.
import { hexToBytes } from "@noble/hashes/utils.js";
import { MinesweeperError } from "../core/errors.ts";
import type { Minefield } from "../core/minefield.ts";
import { ByteReader } from "./byte-reader.ts";
import { readSizedMineList } from "./mine-bytes.ts";
import { type Source, toText, withoutNotes } from "./text.ts";

const HEADER_LENGTH = 4;
/** A full board in hexadecimal, in UTF-16 and with a Windows line end after every byte, is shorter. */
const LONGEST_FILE = 1 << 21;
/** A first line, or a label up to its colon, that has a letter which no byte has. */
const TITLE = /^\s*(?=[^\r\n*]{0,99}?[g-wyz])[^\r\n:*]{1,99}[:\r\n]/i;
const NO_BYTE = /\b\w\b|\w{3}/;

function hasItsLength(bytes: Uint8Array): boolean {
  return bytes.length === HEADER_LENGTH + 2 * ((bytes[2] << 8) | bytes[3]);
}

/** The text without a title or label in front, and with spaces for whatever parts its bytes. */
function hexText(source: Source): string {
  if (source?.length > LONGEST_FILE) return "";
  return withoutNotes(toText(source))
    .replace(TITLE, "")
    .replace(/\b0x|[\s,;"]+/gi, " ")
    .trim();
}

function hexDigits(source: Source): string | undefined {
  const digits = hexText(source).replaceAll(" ", "");
  return /^[\da-f]+$/i.test(digits) ? digits : undefined;
}

/** The format has no signature, but a file's length must agree with its count of mines, unless it is damaged. */
export function isMbf(source: Source): boolean {
  if (typeof source !== "string" && hasItsLength(source)) return true;
  const digits = hexDigits(source);
  // Zeros alone are the counts of a board with no mines.
  if (digits === undefined || digits.length % 2 !== 0 || !/[^0]/.test(digits)) return false;
  return (
    hasItsLength(hexToBytes(digits)) || (digits.length > 2 * HEADER_LENGTH && !NO_BYTE.test(hexText(source)))
  );
}

function bytesOf(source: Source): Uint8Array {
  if (source instanceof Uint8Array && hasItsLength(source)) return source;
  const digits = hexDigits(source);
  if (digits === undefined && typeof source !== "string") return source;
  if (digits !== undefined && digits.length % 2 === 0) return hexToBytes(digits);
  throw new MinesweeperError(
    "bad-input",
    "An MBF board as text is pairs of hexadecimal digits, and this is not.",
  );
}

/** Reads an MBF or ABF board from its bytes, or from those bytes written in hexadecimal. */
export function parseMbf(source: Source): Minefield {
  const reader = new ByteReader(bytesOf(source), "MBF");
  const minefield = readSizedMineList(reader);
  if (reader.remaining === 0) return minefield;
  throw reader.damaged(`it goes on after the last of its ${minefield.mines} mines.`);
}
