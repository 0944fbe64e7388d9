// The work that must not block input. Arguments and results are plain data.
import type { Position } from "../../core/position.ts";
import { mineProbabilities } from "../../solver/probabilities.ts";

export interface Chances {
  /** Row by row. */
  readonly chances: Float64Array;
  readonly exact: boolean;
}

function chances(position: Position): Chances {
  const { chances, exact } = mineProbabilities(position);
  return { chances, exact };
}

export const jobs = { chances };
export type Jobs = typeof jobs;
