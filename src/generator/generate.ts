import { MinesweeperError } from "../core/errors.ts";
import type { Level, Logic } from "../core/level.ts";
import type { Minefield } from "../core/minefield.ts";
import { Playthrough } from "./playthrough.ts";
import { Repair } from "./repair.ts";
import { describe, makeRequest, type NoGuessOptions, type Request } from "./request.ts";
import { sample } from "./sample.ts";
import { layStrip, WIDEST_STRIP } from "./strip.ts";

export interface NoGuessBoard {
  /** It carries its start. */
  readonly minefield: Minefield;
  /** The hardest step that the board needs. */
  readonly logic: Logic;
  /** Whether every board that fits the request, from this start, was equally likely. If not, it was repaired. */
  readonly uniform: boolean;
}

/** With fewer mines a cell than this, it is a hard step that is rare, and not a board without a guess. */
const SPARSE = 0.15;

function notFound(request: Request): MinesweeperError {
  const { cols, rows, mines, logic } = request;
  const tooEasy = logic && logic !== "simple" && mines < SPARSE * cols * rows;
  const change = tooEasy ? "more mines" : "fewer mines, a wider board";
  return new MinesweeperError(
    "out-of-budget",
    `Could not find a ${describe(request)}. Try ${change} or ${logic ? "any logic" : "another start"}.`,
  );
}

/** Leaves a board in `play`, solved in its final form, and returns whether it was drawn uniformly. */
function search(play: Playthrough, request: Request): boolean {
  const { cols, rows, mines, start, opens } = request;
  if (opens && Math.min(cols, rows) <= WIDEST_STRIP) {
    layStrip(play, request);
    if (play.clears(mines, play.layout.lattice.spotAt(start[0], start[1]), "deep")) return true;
  } else {
    const sampled = sample(play, request);
    if (sampled === "found") return true;
    if (sampled === "too-costly" && opens && new Repair(play, request).run()) return false;
  }
  throw notFound(request);
}

/**
 * Makes a board that logic alone clears from its start, which is an opening where the mines leave room for one.
 * Throws a MinesweeperError, "impossible" or "out-of-budget", sooner than return any other board.
 */
export function generateNoGuess(level: Level, options: NoGuessOptions = {}): NoGuessBoard {
  const request = makeRequest(level, options);
  const play = Playthrough.borrow(request);
  const uniform = search(play, request);
  return { minefield: play.layout.toMinefield(request.start), logic: play.logic, uniform };
}
