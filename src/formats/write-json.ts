import type { Minefield } from "../core/minefield.ts";
import { MINE } from "../core/tile.ts";
import { PIECE_LENGTH } from "./rows.ts";

/** In pieces, since a list of a million points would take far more memory than its text. */
export function* jsonPieces({ cols, rows, tiles, start }: Minefield, more: object = {}): Generator<string> {
  let piece = `{"cols":${cols},"rows":${rows},"mines":[`;
  let comma = "";
  for (let cell = 0; cell < tiles.length; cell++) {
    if (tiles[cell] !== MINE) continue;
    piece += `${comma}[${cell % cols},${Math.floor(cell / cols)}]`;
    comma = ",";
    if (piece.length < PIECE_LENGTH) continue;
    yield piece;
    piece = "";
  }
  const rest = JSON.stringify({ start, ...more }).slice(1);
  yield `${piece}]${rest === "}" ? "" : ","}${rest}\n`;
}

/** The line of JSON for a board, with any further keys at its end. */
export function writeJsonLine(minefield: Minefield, more?: object): string {
  return [...jsonPieces(minefield, more)].join("");
}
