import type { Position } from "../../core/position.ts";
import { mineProbabilities } from "../probabilities.ts";

/** Each cell's chance of a mine as plain data, which unlike `MineProbabilities` can leave a worker. */
export interface Chances {
  /** Row by row. */
  readonly chances: Float64Array;
  readonly exact: boolean;
}

export function chancesOf(position: Position): Chances {
  const { chances, exact } = mineProbabilities(position);
  return { chances, exact };
}
