import type { Logic } from "../core/level.ts";
import type { Minefield } from "../core/minefield.ts";
import { deduceAlone, stepInPairs } from "../solver/deduce.ts";
import { SAFE } from "../solver/knowledge.ts";
import { Solver } from "../solver/solver.ts";

/** Plays a minefield by the easiest logic that makes progress. */
export function playThrough(
  minefield: Minefield,
  start: number,
): { solver: Solver; logic: Logic | undefined } {
  const solver = Solver.borrow(minefield);
  const { known } = solver;
  const { lattice, trail, state } = known;
  let logic: Logic = "simple";
  let safeLeft = minefield.tiles.length - minefield.mines;
  known.reset(minefield.mines);
  known.settleSafe(lattice.spot(start));
  for (let seen = 0; ; ) {
    while (seen < known.trailLength) {
      const spot = trail[seen++];
      if (spot >= 0 && state[spot] === SAFE) {
        known.reveal(spot, minefield.tiles[lattice.cell(spot)]);
        safeLeft--;
      }
      if (seen === known.trailLength) deduceAlone(known);
    }
    if (safeLeft === 0) return { solver, logic };
    if (stepInPairs(known)) logic = logic === "simple" ? "pairs" : logic;
    else if (solver.stepInParts() === "settled" || solver.stepWithTotal() === "settled") logic = "deep";
    else return { solver, logic: undefined };
  }
}
