// A tile is what one cell shows. 0 to 8 are open cells with that count; the rest are named here.

export const COVERED = 9;
export const FLAG = 10;
export const QUESTION = 11;
/** A mine in a minefield, or one shown after a loss. */
export const MINE = 12;
/** The mine that lost the game. */
export const EXPLODED = 13;
/** A flag on a safe cell, shown after a loss. */
export const WRONG_FLAG = 14;

export function isOpen(tile: number): boolean {
  return tile < COVERED;
}
