import { checkChance, checkChoice, checkInteger, checkOptions } from "./errors.ts";
import { Geometry, type Point, type Size } from "./geometry.ts";
import { checkLevel, type Level } from "./level.ts";
import { Minefield } from "./minefield.ts";
import { type Random, randomFrom } from "./random.ts";

/** What the first dig is sure to be: a safe cell, or a zero where the mines leave room for one. */
export type FirstDig = (typeof FIRST_DIGS)[number];
export const FIRST_DIGS = ["safe", "opening"] as const;

export interface LayOptions {
  random?: Random;
  /** A cell to keep free of mines. The board carries it as its start. */
  start?: Point;
  /** Default "safe". */
  firstDig?: FirstDig;
}

/** The cells to keep free around a first dig. The zone shrinks where the mines need the room. */
function safeZone(level: Level, start: number, firstDig: FirstDig, random: Random): number[] {
  const geometry = Geometry.of(level);
  const around = firstDig === "opening" ? geometry.neighbours(start) : [];
  while (around.length >= geometry.cellCount - level.mines) around.splice(random.below(around.length), 1);
  return [start, ...around];
}

/** Overwrites `mined` with `mines` ones, uniformly at random among the cells outside `zone`. */
export function scatter(mined: Uint8Array, mines: number, zone: readonly number[], random: Random): void {
  // Drawing whichever of mines and gaps is rarer keeps the expected draws below two a cell.
  const gaps = mined.length - zone.length - mines;
  const drawn = mines <= gaps ? 1 : 0;
  mined.fill(1 - drawn);
  for (const cell of zone) mined[cell] = drawn;
  for (let left = Math.min(mines, gaps); left > 0; ) {
    const cell = random.below(mined.length);
    if (mined[cell] === drawn) continue;
    mined[cell] = drawn;
    left--;
  }
  for (const cell of zone) mined[cell] = 0;
}

/** Lays exactly `level.mines` mines, every allowed layout being equally likely. */
export function randomMinefield(level: Level, options: LayOptions = {}): Minefield {
  checkOptions(options, ["random", "start", "firstDig"]);
  const { start, firstDig = "safe" } = options;
  const random = randomFrom(options);
  checkChoice("The first dig", firstDig, FIRST_DIGS);
  if (firstDig === "opening" && !start) throw new RangeError("An opening needs the option start.");
  const geometry = Geometry.of(level);
  if (start) checkLevel(level);
  else checkInteger("The number of mines", level.mines, 0, geometry.cellCount);
  const zone = start ? safeZone(level, geometry.cellAt(start), firstDig, random) : [];
  const mined = new Uint8Array(geometry.cellCount);
  scatter(mined, level.mines, zone, random);
  return new Minefield(level, mined, start);
}

/** Makes each cell, other than the start, a mine independently with the given probability. */
export function minefieldByChance(
  size: Size,
  probability: number,
  options: Omit<LayOptions, "firstDig"> = {},
): Minefield {
  checkChance("The probability of a mine", probability);
  checkOptions(options, ["random", "start"]);
  const { start } = options;
  const random = randomFrom(options);
  const geometry = Geometry.of(size);
  const mined = new Uint8Array(geometry.cellCount);
  for (let cell = 0; cell < mined.length; cell++) mined[cell] = random.chance(probability) ? 1 : 0;
  if (start) mined[geometry.cellAt(start)] = 0;
  return new Minefield(size, mined, start);
}
