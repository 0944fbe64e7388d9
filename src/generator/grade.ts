import type { Point } from "../core/geometry.ts";
import type { Logic } from "../core/level.ts";
import type { Minefield } from "../core/minefield.ts";
import type { Position } from "../core/position.ts";
import { COVERED, FLAG, isOpen, MINE } from "../core/tile.ts";
import { playThrough } from "./playthrough.ts";

export interface Grade {
  /** Whether logic alone opens every safe cell. */
  readonly cleared: boolean;
  /** The hardest step that it takes, or undefined if the board needs a guess. */
  readonly logic: Logic | undefined;
  /** Where logic stops, with a flag on each mine that it found. */
  readonly position: Position;
}

/** Plays a minefield by logic alone from `start`, by default its own. Throws a RangeError without a safe start. */
export function gradeMinefield(minefield: Minefield, start: Point | undefined = minefield.start): Grade {
  if (!start) throw new RangeError("This minefield has no start cell: give the cell to dig first.");
  const { cols, rows, mines, geometry } = minefield;
  const cell = geometry.cell(start[0], start[1]);
  if (minefield.tiles[cell] === MINE)
    throw new RangeError(`The start cell (${start[0]}, ${start[1]}) is a mine.`);
  const { solver, logic } = playThrough(minefield, cell);
  const { state, lattice } = solver.known;
  const tiles = minefield.tiles.map((tile, at) => {
    const shown = state[lattice.spot(at)];
    return isOpen(shown) ? tile : shown === MINE ? FLAG : COVERED;
  });
  return { cleared: logic !== undefined, logic, position: { cols, rows, mines, tiles } };
}
