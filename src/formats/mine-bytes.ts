// The two ways in which binary formats store mines: a list of places, or a bit a cell.
import type { Point, Size } from "../core/geometry.ts";
import type { Level } from "../core/level.ts";
import { Minefield } from "../core/minefield.ts";
import { bitmapLength, readBitmap } from "./bitmap.ts";
import type { ByteReader } from "./byte-reader.ts";

function checkHasCells(reader: ByteReader, { cols, rows }: Size): void {
  if (cols * rows === 0) throw reader.damaged(`its board of ${cols}x${rows} has no cells.`);
}

/** Reads `level.mines` places, by default a byte for x and a byte for y. */
export function readMineList(
  reader: ByteReader,
  level: Level,
  readPoint = (): Point => [reader.u8(), reader.u8()],
): Minefield {
  const { cols, rows, mines } = level;
  checkHasCells(reader, level);
  reader.part = "its list of mines";
  const mined = new Uint8Array(cols * rows);
  for (let count = 0; count < mines; count++) {
    const [x, y] = readPoint();
    const onBoard = x >= 0 && y >= 0 && x < cols && y < rows;
    if (onBoard && mined[y * cols + x]++ === 0) continue;
    const fault = onBoard ? "listed twice" : `off its ${cols}x${rows} board`;
    throw reader.damaged(`the mine at row ${y + 1}, column ${x + 1} is ${fault}.`);
  }
  return new Minefield(level, mined);
}

/** Reads a size as columns and rows, a count and the mines: an MBF file, and the board of an RMV file. */
export function readSizedMineList(reader: ByteReader): Minefield {
  return readMineList(reader, { cols: reader.u8(), rows: reader.u8(), mines: reader.u16() });
}

/** Reads a bitmap, which must hold `level.mines` mines. */
export function readMineBitmap(reader: ByteReader, level: Level): Minefield {
  checkHasCells(reader, level);
  reader.part = "its board";
  const minefield = readBitmap(level, reader.take(bitmapLength(level)));
  if (minefield.mines === level.mines) return minefield;
  throw reader.damaged(`its header says ${level.mines} mines, but its board has ${minefield.mines}.`);
}
