import type { Command } from "commander";
import type { Point } from "../../core/geometry.ts";
import { minefieldByChance, randomMinefield } from "../../core/lay.ts";
import type { Level } from "../../core/level.ts";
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
  const size = sizeFrom(options) ?? (await (await import("../shared/ask-size.ts")).askSize());
  await printBoards(layBoards(size, options), options.to ?? "lab");
}

export function define(command: Command): void {
  addSizeOptions(command)
    .description(
      "Make minefields. With no size, asks for the columns, the rows and the probability of a mine.",
    )
    .addOption(seedOption())
    .option("--count <n>", "how many boards", wholeNumber(1), 1)
    .addOption(startOption("a cell to keep free of mines"))
    .addOption(choiceOption("--to <format>", "the format, lab by default", OUTPUT_FORMATS))
    .action(generate);
  addExamples(
    command,
    "generate --cols 5 --rows 3 --probability 0.2",
    "generate --level expert --count 100 --to json > boards.jsonl",
  );
}
