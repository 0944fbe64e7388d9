import type { Counter } from "../count/counter.ts";
import type { Part } from "../count/part.ts";
import { type Knowledge, SAFE, UNKNOWN } from "../knowledge.ts";
import { Fifties, isEven, ROUNDING } from "./fifties.ts";

/**
 * The cells of a part that has a fixed number of mines and touches nothing yet to open. Nothing outside can
 * shed light on such a part, so it is a game of its own.
 */
export function cellsIfEnclosed(known: Knowledge, counter: Counter, part: Part): number[] | undefined {
  if (part.least < part.most) return undefined;
  const { state, lattice } = known;
  const cells = counter.cells.slice(part.firstCell, part.endCell);
  const isOutside = (spot: number): boolean =>
    state[spot] === SAFE || (state[spot] === UNKNOWN && !cells.includes(spot));
  return cells.some((cell) => lattice.steps.some((step) => isOutside(cell + step))) ? undefined : cells;
}

/** Whether an unknown spot's risk must be run whatever is dug elsewhere. The counter must be up to date. */
export function isUnavoidable(known: Knowledge, counter: Counter, spot: number): boolean {
  if (isEven(counter.riskAt(spot)) && new Fifties(known, counter).includes(spot)) return true;
  const place = counter.cells.indexOf(spot);
  const part = counter.parts.find(({ firstCell, endCell }) => place >= firstCell && place < endCell);
  const cells = part && cellsIfEnclosed(known, counter, part);
  return cells?.every((cell) => counter.risk[cell] > counter.risk[spot] - ROUNDING) ?? false;
}
