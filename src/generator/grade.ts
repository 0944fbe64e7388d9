import type { Point } from "../core/geometry.ts";
import type { Logic } from "../core/level.ts";
import { checkMinefield, type Minefield } from "../core/minefield.ts";
import type { Position } from "../core/position.ts";
import { COVERED, FLAG, isOpen, MINE } from "../core/tile.ts";
import { Playthrough } from "./playthrough.ts";

export interface Grade {
  /** Whether logic alone opens every safe cell. */
  readonly cleared: boolean;
  /** The hardest step that it takes, or undefined if the board needs a guess. */
  readonly logic: Logic | undefined;
  /** Where logic stops, with a flag on each mine that it found. */
  readonly position: Position;
  /** False if play stopped at a position too large to count in full, where a step may have been missed. */
  readonly exact: boolean;
}

/** Plays a minefield by logic alone from `start`, by default its own. Throws a RangeError without a safe start. */
export function gradeMinefield(minefield: Minefield, start?: Point): Grade {
  checkMinefield(minefield);
  const first = start === undefined ? minefield.start : minefield.withStart(start).start;
  if (!first) throw new RangeError("This minefield has no start cell: give the cell to dig first.");
  const { cols, rows, mines } = minefield;
  const play = Playthrough.borrow(minefield);
  const { state, lattice } = play.known;
  play.layout.load(minefield);
  const cleared = play.clears(mines, lattice.spotAt(...first), "deep");
  const tiles = new Uint8Array(cols * rows);
  for (let cell = 0; cell < tiles.length; cell++) {
    const shown = state[lattice.spot(cell)];
    tiles[cell] = isOpen(shown) ? shown : shown === MINE || cleared ? FLAG : COVERED;
  }
  return {
    cleared,
    logic: cleared ? play.logic : undefined,
    position: { cols, rows, mines, tiles },
    exact: cleared || play.solver.counter.exact,
  };
}
