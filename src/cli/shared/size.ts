import { type Command, Option } from "commander";
import { checkSize, MAX_CELLS, type Size } from "../../core/geometry.ts";
import { LEVELS, type Level, type LevelName } from "../../core/level.ts";
import { badInput } from "./exit.ts";
import { choiceOption, probability, wholeNumber } from "./options.ts";

export interface SizeOptions {
  level?: LevelName;
  cols?: number;
  rows?: number;
  mines?: number;
  probability?: number;
}

/** A size on which each cell is a mine with the given probability. */
export interface SizeByChance extends Size {
  readonly probability: number;
}

/** Adds the options that make up SIZE. */
export function addSizeOptions(command: Command): Command {
  const level = choiceOption("--level <name>", "a standard size", Object.keys(LEVELS));
  const chance = new Option("--probability <p>", "the chance that each cell is a mine, instead of --mines");
  return command
    .addOption(level.conflicts(["cols", "rows", "mines", "probability"]))
    .option("--cols <n>", "the number of columns", wholeNumber(1, MAX_CELLS))
    .option("--rows <n>", "the number of rows", wholeNumber(1, MAX_CELLS))
    .option("--mines <n>", "the exact number of mines", wholeNumber(0))
    .addOption(chance.argParser(probability).conflicts("mines"));
}

/** The size that the options ask for, or undefined if they name none. Throws if it is incomplete. */
export function sizeFrom(options: SizeOptions): Level | SizeByChance | undefined {
  const { level, cols, rows, mines, probability } = options;
  if (level) return LEVELS[level];
  if ([cols, rows, mines, probability].every((value) => value === undefined)) return undefined;
  if (cols === undefined || rows === undefined) throw badInput("A size needs both --cols and --rows.");
  checkSize({ cols, rows });
  if (mines !== undefined) return { cols, rows, mines };
  if (probability !== undefined) return { cols, rows, probability };
  throw badInput("A size needs --mines or --probability.");
}
