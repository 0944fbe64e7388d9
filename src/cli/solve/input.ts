// Tells a position, which is what a player sees, from a minefield, which says where the mines are.
import { MinesweeperError } from "../../core/errors.ts";
import type { Point } from "../../core/geometry.ts";
import { Minefield } from "../../core/minefield.ts";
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

/** What `read` gives, or else its complaint about the input. Input past a limit is refused at once. */
function attempt<T>(read: () => T): T | MinesweeperError {
  try {
    return read();
  } catch (error) {
    if (error instanceof MinesweeperError && error.code !== "too-large") return error;
    throw error;
  }
}

function holdsMines(bytes: Uint8Array, name: string): boolean {
  const first = attempt(() => eachMinefield(bytes, { name }).next().value);
  return first instanceof Minefield && first.mines > 0;
}

/** The position in a file, or undefined where it holds minefields. */
export function positionIn(bytes: Uint8Array, name: string, options: InputOptions): Position | undefined {
  if (options.start) return undefined;
  const format = options.from ?? detectFormat(bytes, name);
  const isLoose = !options.from && LOOSE_FORMATS.includes(format);
  if (format !== "mine" && !isLoose) return undefined;
  const position = attempt(() => parsePosition(toText(bytes), options));
  // Stars and dots can also be read as flags and covered cells, so a file that makes a minefield is one.
  if (isLoose && options.mines === undefined && holdsMines(bytes, name)) return undefined;
  if (position instanceof MinesweeperError) throw position;
  return position;
}

export function startOf(minefield: Minefield, { mines, start = minefield.start }: InputOptions): Point {
  if (mines !== undefined) throw badInput("This is a minefield, and --mines is only for a position.");
  if (start) return start;
  throw badInput(
    "This is a minefield with no start cell. Give the first dig with --start X,Y. " +
      "If it is a position, give its total with --mines N.",
  );
}
