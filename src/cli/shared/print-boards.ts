import type { Minefield } from "../../core/minefield.ts";
import { keepsStart, type OutputFormat, writeMinefields } from "../../formats/write.ts";
import { note, writeAll } from "./output.ts";

function* notingStarts(minefields: Iterable<Minefield>): Generator<Minefield> {
  for (const minefield of minefields) {
    const { start } = minefield;
    if (start) note(`Start at row ${start[1] + 1}, column ${start[0] + 1} (x,y = ${start.join(",")}).`);
    yield minefield;
  }
}

/** Writes boards as they are made. A start cell that the format has no place for goes to standard error. */
export function printBoards(minefields: Iterable<Minefield>, to: OutputFormat): Promise<void> {
  // Bytes would garble a terminal.
  const format = to === "mbf" && process.stdout.isTTY ? "mbf-hex" : to;
  return writeAll(writeMinefields(keepsStart(to) ? minefields : notingStarts(minefields), format));
}
