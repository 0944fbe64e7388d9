import type { Minefield } from "./minefield.ts";
import { checkPosition, type Position } from "./position.ts";
import { cellRoles, forEachGroup, ISLAND, ZERO } from "./roles.ts";
import { isOpen } from "./tile.ts";

export interface BoardMeasures {
  /** 3BV: the fewest left clicks that clear the board without chords. */
  readonly bbbv: number;
  /** Groups of touching zeros. */
  readonly openings: number;
  /** Groups of touching numbers that no opening reveals. */
  readonly islands: number;
}

/** Measures a board, in time linear in its cells. */
export function measureBoard(minefield: Minefield): BoardMeasures {
  const roles = cellRoles(minefield);
  let openings = 0;
  let islands = 0;
  let islandCells = 0;
  forEachGroup(minefield.geometry, roles, ZERO, () => openings++);
  forEachGroup(minefield.geometry, roles, ISLAND, (cells) => {
    islands++;
    islandCells += cells.length;
  });
  return { bbbv: openings + islandCells, openings, islands };
}

/** The part of the 3BV that a position has done: open island cells, and openings whose zeros are all open. */
export function solvedBbbv(minefield: Minefield, position: Position): number {
  const roles = cellRoles(minefield);
  checkPosition(position);
  const { cols, rows, tiles } = position;
  if (cols !== minefield.cols || rows !== minefield.rows) {
    throw new RangeError("The position and the minefield differ in size.");
  }
  let solved = 0;
  for (let cell = 0; cell < tiles.length; cell++) {
    if (roles[cell] === ISLAND && isOpen(tiles[cell])) solved++;
  }
  forEachGroup(minefield.geometry, roles, ZERO, (cells) => {
    if (cells.every((cell) => isOpen(tiles[cell]))) solved++;
  });
  return solved;
}
