import { checkInteger } from "../core/errors.ts";
import { MAX_CELLS, type Size } from "../core/geometry.ts";
import { checkPosition, type Position } from "../core/position.ts";
import { COVERED, FLAG } from "../core/tile.ts";
import { some } from "../core/words.ts";
import { fail } from "./fail.ts";
import { boundedText, tooManyCells } from "./limits.ts";
import { FIRST_BLANK, settleBlanks } from "./position/blanks.ts";
import { type Layout, layoutOf } from "./position/layout.ts";
import { BLANK_MARKS, COVERED_MARKS, checkEdges, FLAG_MARKS, readRow } from "./position/row.ts";
import { asTyped, isBinary } from "./text.ts";

export interface PositionOptions {
  /** The mine total, flagged mines included. It takes the place of any total in the text. */
  mines?: number;
}

/** By tile. A question mark is written as covered, since `?` means a known mine in this format. */
const WRITTEN = "012345678HFH";

const tilesOf = (marks: string, tile: (index: number) => number) =>
  Array.from(marks, (mark, index) => [mark, tile(index)] as const);
const TILES = new Map([
  ...tilesOf("012345678", (count) => count),
  ...tilesOf(COVERED_MARKS, () => COVERED),
  ...tilesOf(FLAG_MARKS, () => FLAG),
  ...tilesOf(BLANK_MARKS, (index) => FIRST_BLANK + index),
]);

function readTiles({ rows: lines, size, firstWidth }: Layout): Size & { tiles: Uint8Array } {
  if (lines.length === 0) fail("There is no position here: expected rows of 0 to 8, H and F.");
  const cols = size?.cols ?? firstWidth;
  if (cols * lines.length > MAX_CELLS) throw tooManyCells();
  const tiles = new Uint8Array(cols * lines.length);
  let cell = 0;
  for (const row of lines) {
    if (!size) checkEdges(row);
    const start = cell;
    for (const mark of readRow(row)) tiles[cell++] = TILES.get(mark) ?? COVERED;
    if (cell - start === cols) continue;
    const source = size ? "the header says" : "the first row has";
    fail(`This row has ${some(cell - start, "cell")}, but ${source} ${cols}.`, row.line);
  }
  if (size && size.rows !== lines.length) {
    fail(`The header says ${size.rows} rows, but the board has ${lines.length}.`, lines.at(size.rows)?.line);
  }
  return { cols, rows: lines.length, tiles };
}

/**
 * Reads a `.mine` file or a typed position. Throws a MinesweeperError where the text is not a position,
 * could mean two different ones, or leaves the mine total unknown. The numbers may still contradict.
 */
export function parsePosition(text: string, options: PositionOptions = {}): Position {
  if (typeof text !== "string") throw new TypeError("A position is read from a string.");
  if (options.mines !== undefined) checkInteger("The number of mines", options.mines, 0, MAX_CELLS);
  if (isBinary(text)) fail("This is a binary file. Save the position as text.");
  const layout = layoutOf(asTyped(boundedText(text)));
  const { cols, rows, tiles } = readTiles(layout);
  const flags = layout.isMinesLeft ? tiles.filter((tile) => tile === FLAG).length : 0;
  const mines = options.mines ?? (layout.mines === undefined ? undefined : layout.mines + flags);
  if (mines === undefined) {
    fail(`The mine total is missing. Give it with --mines N, or in a first line "${cols}x${rows}xN".`);
  }
  if (mines > tiles.length) fail(`A ${cols}x${rows} board has no room for ${mines} mines.`);
  const position = { cols, rows, mines, tiles };
  settleBlanks(position, layout.rows.map((row) => row.text.toUpperCase()).join(""));
  return position;
}

/** Writes a position as a `.mine` file. */
export function writePosition(position: Position): string {
  checkPosition(position);
  const { cols, rows, mines, tiles } = position;
  const row = (y: number) => Array.from(tiles.subarray(y * cols, (y + 1) * cols), (t) => WRITTEN[t]).join("");
  return `${cols}x${rows}x${mines}\n${Array.from({ length: rows }, (_, y) => `${row(y)}\n`).join("")}`;
}
