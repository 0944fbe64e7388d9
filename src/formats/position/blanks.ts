// A dot or a dash is a covered cell to some people and a zero to others. The rest of the board tells which.
import { Geometry } from "../../core/geometry.ts";
import type { Position } from "../../core/position.ts";
import { COVERED, isOpen } from "../../core/tile.ts";
import { fail } from "../fail.ts";
import { BLANK_MARKS, COVERED_MARKS } from "./row.ts";

/** A blank mark's tile, until its meaning is known, is this plus its place in `BLANK_MARKS`. */
export const FIRST_BLANK = 16;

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
export function settleBlanks(position: Position, text: string): void {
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
