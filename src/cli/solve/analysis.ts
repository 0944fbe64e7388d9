import type { Point } from "../../core/geometry.ts";
import type { Position } from "../../core/position.ts";
import { type Advice, adviceFrom } from "../../solver/hint/advice.ts";
import { type MineProbabilities, mineProbabilities } from "../../solver/probabilities.ts";

export interface Analysis {
  readonly position: Position;
  readonly solved: MineProbabilities;
  readonly advice: Advice;
  /** The cell to dig, unless none is left. */
  readonly best: Point | undefined;
}

export function analyse(position: Position): Analysis {
  const solved = mineProbabilities(position);
  const advice = adviceFrom(position, solved, { search: true });
  const best =
    advice.kind === "safe" ? advice.hint.cell : advice.kind === "guess" ? advice.guess.cell : undefined;
  return { position, solved, advice, best };
}
