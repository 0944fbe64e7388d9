import { MinesweeperError } from "../core/errors.ts";
import type { Position } from "../core/position.ts";
import { isOpen } from "../core/tile.ts";
import type { Solver } from "./solver.ts";

/** More numbers than this help no reader, and each costs a search. */
const MAX_NAMED = 12;
/** Numbers tried while narrowing down, in all: about a second's work. */
const MAX_TRIED = 6_000_000;
/** Each try sweeps again, so each gets a small share of a count's budget. */
const TRY_BUDGET = 50_000;

/**
 * Finds numbers that cannot all hold, none of them spare. The shortest run of suspects that clashes must end
 * in a culprit; the search repeats on those before it, nearest first, until the culprits clash alone.
 */
function findCulprits(solver: Solver, position: Position): { culprits: number[]; complete: boolean } {
  const { known } = solver;
  const { lattice } = known;
  const culprits: number[] = [];
  let suspects: number[] = [];
  known.reset(position.mines);
  position.tiles.forEach((tile, cell) => {
    if (!isOpen(tile)) return;
    known.settleSafe(lattice.spot(cell));
    suspects.push(lattice.spot(cell));
  });
  const numberAt = (spot: number): number => position.tiles[lattice.cell(spot)];
  suspects = suspects.filter((spot) => known.unknownAround[spot] !== 0 || numberAt(spot) !== 0);
  const blank = known.trailLength;
  let tried = 0;
  const clashes = (count: number, budget?: number): boolean => {
    known.undoTo(blank);
    for (const spot of culprits) known.reveal(spot, numberAt(spot));
    for (let i = 0; i < count; i++) known.reveal(suspects[i], numberAt(suspects[i]));
    tried += count;
    return !solver.deduceInParts(budget);
  };
  const distance = (from: number, to: number): number => {
    const [[x, y], [otherX, otherY]] = [lattice.point(from), lattice.point(to)];
    return Math.hypot(x - otherX, y - otherY);
  };

  if (!clashes(suspects.length)) return { culprits, complete: true };
  while (!clashes(0)) {
    if (culprits.length === MAX_NAMED || tried > MAX_TRIED || suspects.length === 0) {
      return { culprits, complete: false };
    }
    let fits = 0;
    let fails = suspects.length;
    while (fails - fits > 1) {
      const count = Math.min(2 * fits + 1, (fits + fails) >> 1);
      if (clashes(count, TRY_BUDGET)) fails = count;
      else fits = count;
    }
    const culprit = suspects[fits];
    culprits.push(culprit);
    suspects = suspects
      .slice(0, fits)
      .map((spot) => ({ spot, away: distance(culprit, spot) }))
      .sort((a, b) => a.away - b.away)
      .map(({ spot }) => spot);
  }
  return { culprits, complete: true };
}

function describe(solver: Solver, position: Position): string {
  const { lattice } = solver.known;
  const { culprits, complete } = findCulprits(solver, position);
  if (culprits.length === 0) {
    return `no layout that fits the numbers has the mine total of ${position.mines}`;
  }
  const names = culprits
    .sort((a, b) => a - b)
    .map((spot) => {
      const [x, y] = lattice.point(spot);
      return `the ${position.tiles[lattice.cell(spot)]} at row ${y + 1}, column ${x + 1}`;
    });
  if (!complete) names.push("further numbers linked to them");
  if (names.length === 1) return `${names[0]} has too few covered cells beside it`;
  return `${names.slice(0, -1).join("; ")} and ${names.at(-1)} contradict each other`;
}

/** The error for a position that no layout fits. It names the numbers at fault, or the mine total. */
export function impossiblePosition(solver: Solver, position: Position): MinesweeperError {
  return new MinesweeperError("impossible", `This position is impossible: ${describe(solver, position)}.`);
}
