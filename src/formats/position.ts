import { checkInteger, MinesweeperError } from "../core/errors.ts";
import { Geometry, MAX_CELLS, type Size } from "../core/geometry.ts";
import { checkPosition, type Position } from "../core/position.ts";
import { COVERED, FLAG, isOpen } from "../core/tile.ts";
import {
  BLANK_MARKS,
  COVERED_MARKS,
  FLAG_MARKS,
  isEmpty,
  isProse,
  type Line,
  readRow,
  tooLarge,
} from "./position-rows.ts";

export interface PositionOptions {
  /** The mine total, flagged mines included. It takes the place of any total in the text. */
  mines?: number;
}

const HEADER = /^[\s"]*(\d+) *[x×] *(\d+)(?: *[x×/] *(\d+))?[\s,;"]*$/i;
const MINE_TOTAL = /\bmines\s*[:=,;\t ]\s*(\d+)[\s,;"]*$|(?<![\d.,])(\d+) +mines?\b/i;
/** A blank mark's tile, until its meaning is known, is this plus its place in `BLANK_MARKS`. */
const FIRST_BLANK = 16;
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

function fail(message: string, line?: number): never {
  throw new MinesweeperError("bad-input", message, line === undefined ? undefined : { line });
}

/** Parts the rows from the header and any titles above them, and from remarks below. */
function splitText(text: string): { rows: Line[]; size?: Size; mines?: number } {
  const rows: Line[] = [];
  let size: Size | undefined;
  let mines: number | undefined;
  let remark: number | undefined;
  let line = 0;
  for (const [, content] of text.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
    line++;
    if (isEmpty(content)) continue;
    // "1x1x2" is also a row of five cells, so only a line above the rows can be the header.
    const header = rows.length === 0 && !size && HEADER.exec(content);
    if (header) {
      size = { cols: Number(header[1]), rows: Number(header[2]) };
      if (size.cols * size.rows > MAX_CELLS) throw tooLarge();
      if (header[3]) mines = Number(header[3]);
    } else if (isProse(content)) {
      const total = MINE_TOTAL.exec(content);
      if (total) mines ??= Number(total[1] ?? total[2]);
      if (rows.length > 0) remark ??= line;
    } else if (remark) {
      fail("There is text between the rows. A file holds one position.", remark);
    } else if (rows.push({ text: content, line }) > MAX_CELLS) {
      throw tooLarge();
    }
  }
  return { rows, size, mines };
}

function readTiles(lines: Line[], size: Size | undefined): Size & { tiles: Uint8Array } {
  if (lines.length === 0) fail("There is no position here: expected rows of 0 to 8, H and F.");
  let cols = size?.cols ?? 0;
  if (!size) for (const _ of readRow(lines[0])) cols++;
  if (cols * lines.length > MAX_CELLS) throw tooLarge();
  const tiles = new Uint8Array(cols * lines.length);
  let cell = 0;
  for (const row of lines) {
    const start = cell;
    for (const mark of readRow(row)) tiles[cell++] = TILES.get(mark) ?? COVERED;
    if (cell - start === cols) continue;
    const source = size ? "the header says" : "the first row has";
    fail(`This row has ${cell - start} cells, but ${source} ${cols}.`, row.line);
  }
  if (size && size.rows !== lines.length) {
    fail(`The header says ${size.rows} rows, but the board has ${lines.length}.`, lines.at(size.rows)?.line);
  }
  return { cols, rows: lines.length, tiles };
}

/** Whether a game could show this board if `blank` were a zero: it would have opened all around it. */
function fitsAsZero(position: Position, blank: number): boolean {
  const { tiles } = position;
  const geometry = Geometry.of(position);
  const isCovered = (cell: number) => !isOpen(tiles[cell]) && tiles[cell] !== blank;
  let covered = 0;
  for (let cell = 0; cell < tiles.length; cell++) {
    if (isCovered(cell)) {
      covered++;
      continue;
    }
    const around = geometry.neighbours(cell).filter(isCovered).length;
    if (tiles[cell] === blank ? around > 0 : around < tiles[cell]) return false;
  }
  return covered > 0 && covered >= position.mines;
}

/** Reads each blank mark as covered or as a zero, from what else the board holds, or refuses to guess. */
function settleBlanks(position: Position, text: string): void {
  const { tiles } = position;
  const blanks = Array.from(BLANK_MARKS, (_, index) => FIRST_BLANK + index).filter((b) => tiles.includes(b));
  let zero: number | undefined;
  if (blanks.length > 0 && !tiles.includes(0)) {
    const zeros = blanks.filter((blank) => fitsAsZero(position, blank));
    const hasOtherCover = blanks.length > 1 || tiles.includes(COVERED);
    // A question mark beside dots may be a player's mark on a covered cell. Any other mark leaves doubt.
    const needsZero = blanks.length > 1 || [...COVERED_MARKS].some((m) => m !== "?" && text.includes(m));
    if (zeros.length === 1 && hasOtherCover) zero = zeros[0];
    else if (zeros.length > 0 || needsZero) {
      const mark = BLANK_MARKS[blanks[0] - FIRST_BLANK];
      fail(`"${mark}" could be a covered cell or an empty one. Write H for covered and 0 for empty.`);
    }
  }
  for (let cell = 0; cell < tiles.length; cell++) {
    if (tiles[cell] >= FIRST_BLANK) tiles[cell] = tiles[cell] === zero ? 0 : COVERED;
  }
}

/**
 * Reads a `.mine` file or a typed position. Throws a MinesweeperError where the text is not a position,
 * could mean two different ones, or leaves the mine total unknown. The numbers may still contradict.
 */
export function parsePosition(text: string, options: PositionOptions = {}): Position {
  if (typeof text !== "string") throw new TypeError("A position is read from a string.");
  if (options.mines !== undefined) checkInteger("The number of mines", options.mines, 0, MAX_CELLS);
  const parts = splitText(text);
  const { cols, rows, tiles } = readTiles(parts.rows, parts.size);
  const mines = options.mines ?? parts.mines;
  if (mines === undefined) {
    fail(`The mine total is missing. Give it with --mines N, or in a first line "${cols}x${rows}xN".`);
  }
  if (mines > tiles.length) fail(`A ${cols}x${rows} board has no room for ${mines} mines.`);
  const position = { cols, rows, mines, tiles };
  settleBlanks(position, parts.rows.map((row) => row.text.toUpperCase()).join(""));
  return position;
}

/** Writes a position as a `.mine` file. */
export function writePosition(position: Position): string {
  checkPosition(position);
  const { cols, rows, mines, tiles } = position;
  const row = (y: number) => Array.from(tiles.subarray(y * cols, (y + 1) * cols), (t) => WRITTEN[t]).join("");
  return `${cols}x${rows}x${mines}\n${Array.from({ length: rows }, (_, y) => `${row(y)}\n`).join("")}`;
}
