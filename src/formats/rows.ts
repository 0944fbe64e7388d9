// Minefields as rows of text, a character a cell.
import type { Size } from "../core/geometry.ts";
import { MINE } from "../core/tile.ts";

/** A minefield, or what a game shows. */
interface Board extends Size {
  readonly tiles: Uint8Array;
}

/** The character codes of the tiles, by tile. */
type Symbols = Uint8Array;

/** `first` holds the characters for the tiles from 0 on. A mine, a fatal mine and a wrong flag have one each. */
function symbols(first: string): Symbols {
  return Uint8Array.from(`${first.padEnd(MINE)}*!x`, (symbol) => symbol.charCodeAt(0));
}

export const DOTS = symbols(".........");
export const ZEROS = symbols("000000000");
export const DIGITS = symbols("012345678");
export const SPACED_ZEROS = symbols(" 12345678");
export const IN_PLAY = symbols("012345678#F?");

const HALF_GAP = 4;
const SPACE = " ".charCodeAt(0);
const LINE_END = "\n".charCodeAt(0);
/** Text is made in pieces of about this many characters, so that a large board is never held whole. */
export const PIECE_LENGTH = 1 << 16;
const decoder = new TextDecoder();

/** The board as lines, in pieces. Each line shows it once for each of `halves`, a cell every `pitch` characters. */
export function* writeRows(board: Board, halves: readonly Symbols[], pitch = 1): Generator<string> {
  const { cols, rows, tiles } = board;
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
export function rowsOf(board: Board, codes: Symbols): string[] {
  return [...writeRows(board, [codes])].join("").split("\n", board.rows);
}
