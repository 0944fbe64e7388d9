import { checkChoice } from "../core/errors.ts";
import { checkSize, Geometry, type Point, type Size } from "../core/geometry.ts";
import { FIRST_DIGS, type FirstDig, minefieldByChance, randomMinefield } from "../core/lay.ts";
import { checkLevel, LEVELS, type Level } from "../core/level.ts";
import { Minefield } from "../core/minefield.ts";
import { checkSeed, Random, type Seed } from "../core/random.ts";
import { MINE } from "../core/tile.ts";

/** A seed that is made up is short enough to type again. */
const SEED_LENGTH = 8;
const DIGITS_AND_LETTERS = 36;
/** Published rates dig a corner where the dig is only safe, and this far in from it where it is an opening. */
const OPENING_INSET = 3;

export interface DealOptions {
  /** The size, with the number of mines or each cell's chance of one. Default expert. */
  level?: Level | (Size & { readonly probability: number });
  /** What the first dig is sure to be. Default "safe". */
  firstDig?: FirstDig;
  /** The first dig. Default [0, 0], or [3, 3] for an opening. */
  start?: Point;
  /** The same seed gives the same boards. Without one, every run differs. */
  seed?: Seed;
}

/** An endless row of boards, any of which can be made without those before it. */
export type Deal = Required<DealOptions>;

function newSeed(): string {
  return Math.random().toString(DIGITS_AND_LETTERS).slice(-SEED_LENGTH);
}

/** Fills in the defaults. Throws a RangeError unless boards can be made so. */
export function newDeal(options: DealOptions): Deal {
  const { level = LEVELS.expert, firstDig = "safe", seed = newSeed() } = options;
  checkChoice("The first dig", firstDig, FIRST_DIGS);
  checkSeed(seed);
  checkSize(level);
  if (!("probability" in level)) checkLevel(level);
  const inset = firstDig === "opening" ? OPENING_INSET : 0;
  const inward = (length: number) => Math.min(inset, Math.floor((length - 1) / 2));
  const { start = [inward(level.cols), inward(level.rows)] } = options;
  const geometry = Geometry.of(level);
  const room = geometry.cellCount - 1 - geometry.neighbours(geometry.cellAt(start)).length;
  if (firstDig === "opening" && "mines" in level && level.mines > room) {
    throw new RangeError(
      `An opening at ${start.join(",")} leaves room for ${room} mines, not ${level.mines}.`,
    );
  }
  return { level, firstDig, start, seed };
}

/** The board of a deal at an index from 0. */
export function dealBoard({ level, firstDig, start, seed }: Deal, index: number): Minefield {
  const random = new Random(`${seed}/${index}`);
  if (!("probability" in level)) return randomMinefield(level, { random, start, firstDig });
  const board = minefieldByChance(level, level.probability, { random, start });
  if (firstDig === "safe") return board;
  const { geometry } = board;
  const mined = board.tiles.map((tile) => Number(tile === MINE));
  for (const cell of geometry.neighbours(geometry.cellAt(start))) mined[cell] = 0;
  return new Minefield(level, mined, start);
}
