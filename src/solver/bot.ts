import type { Point } from "../core/geometry.ts";
import type { Position } from "../core/position.ts";
import { bestGuess } from "./guess.ts";
import { mineProbabilities } from "./probabilities.ts";

/** A player: from what it sees to the cell, or cells, to dig next. */
export type Bot = (position: Position) => Point | readonly Point[];

export const STRATEGIES = ["fast", "strong"] as const;
export type Strategy = (typeof STRATEGIES)[number];

/** One of the built-in bots. It can play any number of games, of any size. */
export function createBot(strategy: Strategy = "strong"): Bot {
  return (position) => {
    const { safe } = mineProbabilities(position);
    return safe.length > 0 ? safe : (bestGuess(position, { search: strategy === "strong" })?.cell ?? []);
  };
}
