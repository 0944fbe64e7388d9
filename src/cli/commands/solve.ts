import { type Command, Option } from "commander";
import { MAX_CELLS } from "../../core/geometry.ts";
import { gradeMinefield } from "../../generator/grade.ts";
import { inFile, readInput } from "../shared/input.ts";
import { boardsIn, fromOption } from "../shared/load-board.ts";
import { addExamples, startOption, wholeNumber } from "../shared/options.ts";
import { write, writeAll } from "../shared/output.ts";
import { analyse } from "../solve/analysis.ts";
import { type InputOptions, positionIn, startOf } from "../solve/input.ts";
import { analysisJson } from "../solve/json.ts";
import { analysisText, gradeText } from "../solve/text.ts";

interface Options extends InputOptions {
  json?: boolean;
}

async function solve(file: string, options: Options): Promise<void> {
  const bytes = await readInput(file);
  const position = inFile(file, () => positionIn(bytes, file, options));
  if (position) {
    const analysis = inFile(file, () => analyse(position));
    return writeAll(options.json ? analysisJson(analysis) : analysisText(analysis));
  }
  let count = 0;
  for (const minefield of boardsIn(file, bytes, options.from)) {
    const start = inFile(file, () => startOf(minefield, options));
    const grade = inFile(file, () => gradeMinefield(minefield, start));
    if (options.json) {
      const { cleared, logic = null } = grade;
      await writeAll(analysisJson(analyse(grade.position), { cleared, logic, start }));
    } else {
      if (count++ > 0) await write("\n");
      await writeAll(gradeText(grade, start));
    }
  }
}

export function define(command: Command): void {
  const mines = new Option("--mines <n>", "a position's mine total, flagged mines included");
  command
    .description(
      "Show each cell's chance of a mine in a position, and explain the next move. Given a minefield instead, " +
        "say whether logic alone clears it from its start cell, or where it stops.",
    )
    .argument("<file>", "a position (0 to 8 open, H covered, F flagged) or minefields; - for standard input")
    .addOption(mines.argParser(wholeNumber(0, MAX_CELLS)).conflicts("start"))
    .addOption(startOption("the cell to dig first in a minefield"))
    .addOption(fromOption())
    .option("--json", "print JSON, a line for each board")
    .action(solve);
  addExamples(
    command,
    "solve game.mine",
    "printf 'HHH\\n121\\n' | minesweeper solve - --mines 2",
    "solve board.txt --start 4,4",
  );
}
