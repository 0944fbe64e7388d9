import { MinesweeperError } from "../core/errors.ts";
import { Geometry, type Point } from "../core/geometry.ts";
import { randomMinefield } from "../core/lay.ts";
import { checkLevel, type Level, type Logic } from "../core/level.ts";
import type { Minefield } from "../core/minefield.ts";
import { Random } from "../core/random.ts";
import { playThrough } from "./playthrough.ts";

export interface NoGuessOptions {
  /** The cell to dig first. Default: a random one. */
  start?: Point;
  /** The hardest step that the board must need. Default: any. */
  logic?: Logic;
  random?: Random;
}

export interface NoGuessBoard {
  /** It carries its start. */
  readonly minefield: Minefield;
  /** The hardest step that the board needs. */
  readonly logic: Logic;
  /** Whether every board that fits the request was equally likely. */
  readonly uniform: boolean;
}

const BUDGET_CELLS = 20_000_000;

/** Makes a board that logic alone clears from its start. Throws a MinesweeperError if it finds none. */
export function generateNoGuess(level: Level, options: NoGuessOptions = {}): NoGuessBoard {
  checkLevel(level);
  const geometry = Geometry.of(level);
  const { random = new Random(), start = geometry.point(random.below(geometry.cellCount)) } = options;
  for (let work = 0; work < BUDGET_CELLS; work += geometry.cellCount + 100) {
    const minefield = randomMinefield(level, { random, start, firstDig: "opening" });
    const { logic } = playThrough(minefield, geometry.cell(start[0], start[1]));
    if (logic && logic === (options.logic ?? logic)) return { minefield, logic, uniform: true };
  }
  throw new MinesweeperError("out-of-budget", "No no-guess board was found. Ask for fewer mines.");
}
