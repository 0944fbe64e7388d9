import { checkInteger, wrongType } from "./errors.ts";
import { Geometry } from "./geometry.ts";
import type { Level } from "./level.ts";
import { QUESTION } from "./tile.ts";

/**
 * What a player sees. It is plain data, so it can be cloned and sent to a worker, and it holds nothing
 * about where the mines are beyond what the numbers say.
 */
export interface Position extends Level {
  /** Row by row: an open cell's count, `COVERED`, `FLAG` or `QUESTION`. */
  readonly tiles: Uint8Array;
}

/** Throws a RangeError unless the size, mine total and tiles are well formed; the numbers may still clash. */
export function checkPosition(position: Position): void {
  const { cellCount } = Geometry.of(position);
  const { tiles } = position;
  checkInteger("The number of mines", position.mines, 0, cellCount);
  if (!(tiles instanceof Uint8Array) || tiles.length !== cellCount) {
    throw new RangeError(`The tiles of this position must be a Uint8Array of ${cellCount} cells.`);
  }
  for (let cell = 0; cell < cellCount; cell++) {
    if (tiles[cell] > QUESTION) throw new RangeError(`A position cannot hold the tile ${tiles[cell]}.`);
  }
}

/** The tile at column `x` and row `y`. Throws a RangeError off the board. */
export function tileAt(position: Position, x: number, y: number): number {
  const cell = Geometry.of(position).cell(x, y);
  if (!position.tiles) throw wrongType("The tiles of a position", "a Uint8Array", position.tiles);
  return position.tiles[cell];
}
