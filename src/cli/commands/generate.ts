import type { Command } from "commander";
import type { Point } from "../../core/geometry.ts";
import { minefieldByChance, randomMinefield } from "../../core/lay.ts";
import { type Level, LOGIC_GRADES, type Logic } from "../../core/level.ts";
import type { Minefield } from "../../core/minefield.ts";
import { Random } from "../../core/random.ts";
import { OUTPUT_FORMATS, type OutputFormat } from "../../formats/write.ts";
import { addExamples, choiceOption, seedOption, startOption, wholeNumber } from "../shared/options.ts";
import { printBoards } from "../shared/print-boards.ts";
import { addSizeOptions, type SizeByChance, type SizeOptions, sizeFrom } from "../shared/size.ts";

interface Options extends SizeOptions {
  seed?: string;
  count: number;
  start?: Point;
  /** False under `--no-guess`. */
  guess: boolean;
  logic?: Logic;
  to?: OutputFormat;
}

function* layBoards(size: Level | SizeByChance, { seed, count, start }: Options): Generator<Minefield> {
  const options = { random: new Random(seed), start };
  for (let made = 0; made < count; made++) {
    yield "mines" in size
      ? randomMinefield(size, options)
      : minefieldByChance(size, size.probability, options);
  }
}

async function generate(options: Options): Promise<void> {
  const size = sizeFrom(options) ?? (await (await import("../generate/ask-size.ts")).askSize());
  const { seed, count, start, guess, logic, to } = options;
  if (guess && !logic) return printBoards(layBoards(size, options), to ?? "lab");
  const { printNoGuess } = await import("../generate/no-guess.ts");
  await printNoGuess(size, { start, logic, random: new Random(seed) }, count, to ?? "json");
}

export function define(command: Command): void {
  addSizeOptions(command)
    .description(
      "Make minefields. With no size, asks for the columns, the rows and the probability of a mine.",
    )
    .addOption(seedOption())
    .option("--count <n>", "how many boards", wholeNumber(1), 1)
    .addOption(startOption("a cell to keep free of mines"))
    .option("--no-guess", "boards that logic alone clears from the start, a random cell by default")
    .addOption(
      choiceOption(
        "--logic <grade>",
        "no-guess boards whose hardest step takes one number, two, or more",
        LOGIC_GRADES,
      ),
    )
    .addOption(
      choiceOption("--to <format>", "the format: lab by default, json for no-guess boards", OUTPUT_FORMATS),
    )
    .action(generate);
  addExamples(
    command,
    "generate --cols 5 --rows 3 --probability 0.2",
    "generate --level expert --count 100 --to json > boards.jsonl",
    "generate --level expert --no-guess --logic pairs",
  );
}
