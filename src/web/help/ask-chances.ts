import type { Position } from "../../core/position.ts";
import { complain } from "../ui/notices.ts";
import type { Chances } from "../worker/jobs.ts";
import { solverLane } from "../worker/lane.ts";

/**
 * Returns a function that withdraws the question. Callers leave their old chances up until the answer
 * comes, since a blank frame after every move would flicker.
 */
export function askChances(
  position: Position,
  onAnswer: (chances: Chances) => void,
  onProblem: (error: unknown) => void = complain,
): () => void {
  const asking = new AbortController();
  solverLane
    .run((jobs) => jobs.chances(position), asking.signal)
    .then((chances) => chances && onAnswer(chances), onProblem);
  return () => asking.abort();
}

export function chancesTip(exact: boolean): string {
  return exact
    ? "Each covered cell shows its % chance of a mine."
    : "Too tangled to count exactly: these are estimates.";
}
