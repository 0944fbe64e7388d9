import type { Point } from "../core/geometry.ts";
import type { Position } from "../core/position.ts";
import { SAFE, UNKNOWN } from "./knowledge.ts";
import { solverFor } from "./probabilities.ts";

export interface Guess {
  /** The dig with the best prospects of a win, and its chance of a mine. */
  cell: Point;
  risk: number;
  /** The dig least likely to hit a mine. It is `cell` unless another is strictly safer. */
  safest: Point;
  safestRisk: number;
  /** The exact chance to win with perfect play, where the endgame was searched. */
  winChance?: number;
}

export interface GuessOptions {
  /** Whether to search an endgame for its exact best move, which can take a second. Default false. */
  search?: boolean;
}

/** The best cell to dig: a safe one if there is any. Null where every covered cell is a mine. */
export function bestGuess(position: Position, _options: GuessOptions = {}): Guess | null {
  const { known, counter } = solverFor(position);
  let best = 0;
  let risk = 1;
  known.state.forEach((state, spot) => {
    const own = state === SAFE ? 0 : state === UNKNOWN ? counter.riskAt(spot) : 1;
    if (own < risk) [best, risk] = [spot, own];
  });
  const cell = known.lattice.point(best);
  return risk === 1 ? null : { cell, risk, safest: cell, safestRisk: risk };
}
