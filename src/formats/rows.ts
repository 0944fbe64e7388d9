// Minefields as rows of text, a character a cell.
import type { Minefield } from "../core/minefield.ts";
import { MINE } from "../core/tile.ts";

/** The character codes of the tiles, by tile. */
export type Symbols = Uint8Array;

/** `counts` holds the characters for 0 to 8. */
function symbols(counts: string): Symbols {
  return Uint8Array.from(`${counts.padEnd(MINE)}*`, (symbol) => symbol.charCodeAt(0));
}

export const DOTS = symbols(".........");
export const DIGITS = symbols("012345678");
export const SPACED_ZEROS = symbols(" 12345678");

const HALF_GAP = 4;
const SPACE = " ".charCodeAt(0);
const LINE_END = "\n".charCodeAt(0);
/** Text is made in pieces of about this many characters, so that a large board is never held whole. */
const PIECE_LENGTH = 1 << 16;
const decoder = new TextDecoder();

/** The board as lines, in pieces. Each line shows it once for each of `halves`, a cell every `pitch` characters. */
export function* writeRows(minefield: Minefield, halves: readonly Symbols[], pitch = 1): Generator<string> {
  const { cols, rows, tiles } = minefield;
  const halfPitch = (cols - 1) * pitch + 1 + HALF_GAP;
  const lineLength = halves.length * halfPitch - HALF_GAP + 1;
  const rowsAPiece = Math.min(rows, Math.ceil(PIECE_LENGTH / lineLength));
  const piece = new Uint8Array(rowsAPiece * lineLength).fill(SPACE);
  for (let top = 0; top < rows; top += rowsAPiece) {
    const count = Math.min(rowsAPiece, rows - top);
    for (let y = 0; y < count; y++) {
      for (let half = 0; half < halves.length; half++) {
        spell(tiles, (top + y) * cols, cols, halves[half], piece, y * lineLength + half * halfPitch, pitch);
      }
      piece[(y + 1) * lineLength - 1] = LINE_END;
    }
    yield decoder.decode(piece.subarray(0, count * lineLength));
  }
}

function spell(
  tiles: Uint8Array,
  first: number,
  count: number,
  codes: Symbols,
  text: Uint8Array,
  start: number,
  pitch: number,
): void {
  for (let x = 0; x < count; x++) text[start + x * pitch] = codes[tiles[first + x]];
}

/** The board's rows, without line ends. */
export function rowsOf(minefield: Minefield, codes: Symbols): string[] {
  return [...writeRows(minefield, [codes])].join("").split("\n", minefield.rows);
}
