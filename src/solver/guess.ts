import { checkOptions } from "../core/errors.ts";
import type { Point } from "../core/geometry.ts";
import type { Position } from "../core/position.ts";
import { ADVICE, EXACT } from "./guess/effort.ts";
import { isUnavoidable } from "./guess/enclosed.ts";
import { ROUNDING } from "./guess/fifties.ts";
import { Guesser } from "./guess/guesser.ts";
import { SAFE, UNKNOWN } from "./knowledge.ts";
import { solverFor } from "./probabilities.ts";
import type { Solver } from "./solver.ts";

export interface Guess {
  /** The dig with the best prospects of a win, and its chance of a mine. */
  cell: Point;
  risk: number;
  /** The dig least likely to hit a mine. It is `cell` unless another is strictly safer. */
  safest: Point;
  safestRisk: number;
  /** Whether the risk of `cell` must be run sooner or later whatever else is dug, as in a 50/50. */
  unavoidable: boolean;
  /** The exact chance to win with perfect play, where the endgame was searched. */
  winChance?: number;
}

export interface GuessOptions {
  /** Whether to search an endgame for its exact best move, which can take a second. Default false. */
  search?: boolean;
}

const guessers = new WeakMap<Solver, Guesser>();

function guesserFor(solver: Solver): Guesser {
  const guesser = guessers.get(solver) ?? new Guesser(solver);
  guessers.set(solver, guesser);
  return guesser;
}

/** The best cell to dig: a safe one if there is any. Null where every covered cell is a mine. */
export function bestGuess(position: Position, options: GuessOptions = {}): Guess | null {
  checkOptions(options, ["search"]);
  const { search = false } = options;
  const solver = solverFor(position);
  const { known, counter } = solver;
  const { lattice, state } = known;
  solver.waitingFrom = 0;
  if ((counter.settleCertain() || state.includes(SAFE)) && solver.findSafe() === "settled") {
    const cell = lattice.point(state.indexOf(SAFE));
    return { cell, risk: 0, safest: cell, safestRisk: 0, unavoidable: false };
  }
  if (known.unknownCount === 0) return null;

  let safest = 0;
  let safestRisk = 1;
  for (let spot = 0; spot < state.length; spot++) {
    if (state[spot] === UNKNOWN && counter.riskAt(spot) < safestRisk) {
      safest = spot;
      safestRisk = counter.riskAt(spot);
    }
  }
  const guesser = guesserFor(solver);
  const effort = search ? EXACT : ADVICE;
  const sure = guesser.findSure(effort);
  const unavoidable = sure !== 0 && isUnavoidable(known, counter, sure);
  const cell = lattice.point(sure || guesser.judge(effort));
  const { risk, winChance } = guesser;
  const isSafest = risk < safestRisk + ROUNDING;
  return {
    cell,
    risk,
    safest: isSafest ? cell : lattice.point(safest),
    safestRisk: isSafest ? risk : safestRisk,
    unavoidable,
    ...(search && !Number.isNaN(winChance) && { winChance }),
  };
}
