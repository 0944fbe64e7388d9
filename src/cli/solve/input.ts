// Tells a position, which is what a player sees, from a minefield, which says where the mines are.
import { MinesweeperError } from "../../core/errors.ts";
import type { Point } from "../../core/geometry.ts";
import type { Minefield } from "../../core/minefield.ts";
import type { Position } from "../../core/position.ts";
import { parsePosition } from "../../formats/position.ts";
import { detectFormat, eachMinefield, type InputFormat } from "../../formats/read.ts";
import { toText } from "../../formats/text.ts";
import { badInput } from "../shared/exit.ts";

export interface InputOptions {
  from?: InputFormat;
  mines?: number;
  start?: Point;
}

/** Formats with no signature, whose readers may claim a typed position. */
const LOOSE_FORMATS: readonly (InputFormat | undefined)[] = ["lab", "exercism", "kata", "mbf"];

/** Stars and dots can also be read as flags and covered cells, so a file that makes a minefield is one. */
function holdsMines(bytes: Uint8Array, name: string): boolean {
  try {
    const [first] = eachMinefield(bytes, { name });
    return first.mines > 0;
  } catch (error) {
    if (error instanceof MinesweeperError) return false;
    throw error;
  }
}

function isPosition(bytes: Uint8Array, name: string, { from, mines, start }: InputOptions): boolean {
  if (start) return false;
  const format = from ?? detectFormat(bytes, name);
  if (format === "mine") return true;
  if (from || !LOOSE_FORMATS.includes(format)) return false;
  return mines !== undefined || !holdsMines(bytes, name);
}

/** The position in a file, or undefined where it holds minefields. */
export function positionIn(bytes: Uint8Array, name: string, options: InputOptions): Position | undefined {
  return isPosition(bytes, name, options) ? parsePosition(toText(bytes), options) : undefined;
}

export function startOf(minefield: Minefield, { mines, start = minefield.start }: InputOptions): Point {
  if (mines !== undefined) throw badInput("This is a minefield, and --mines is only for a position.");
  if (start) return start;
  throw badInput(
    "This is a minefield with no start cell. Give the first dig with --start X,Y. " +
      "If it is a position, give its total with --mines N.",
  );
}
