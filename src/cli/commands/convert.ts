import type { Command } from "commander";
import type { InputFormat } from "../../formats/read.ts";
import { REPLAY_FORMATS } from "../../formats/replay/detect.ts";
import { readReplay } from "../../formats/replay/read-replay.ts";
import { writeRawvf } from "../../formats/replay/write-rawvf.ts";
import { OUTPUT_FORMATS, type OutputFormat } from "../../formats/write.ts";
import { badInput } from "../shared/exit.ts";
import { inFile, readInput } from "../shared/input.ts";
import { boardsIn, fromOption } from "../shared/load-board.ts";
import { addExamples, choiceOption } from "../shared/options.ts";
import { write } from "../shared/output.ts";
import { printBoards } from "../shared/print-boards.ts";

interface Options {
  from?: InputFormat;
  to: OutputFormat | "rawvf";
}

async function convert(file: string, { from, to }: Options): Promise<void> {
  const bytes = await readInput(file);
  if (to !== "rawvf") return printBoards(boardsIn(file, bytes, from), to);
  const replayFormat = REPLAY_FORMATS.find((format) => format === from);
  if (from && !replayFormat) throw badInput(`RawVF holds a played game, and ${from} holds only a board.`);
  return write(inFile(file, () => writeRawvf(readReplay(bytes, { from: replayFormat, name: file }))));
}

export function define(command: Command): void {
  const formats = [...OUTPUT_FORMATS, "rawvf"];
  command
    .argument("<file>", "boards, a saved game or a replay; - for standard input")
    .addOption(choiceOption("--to <format>", "the format to write", formats).makeOptionMandatory())
    .addOption(fromOption())
    .action(convert);
  addExamples(command, "convert board.txt --to svg > board.svg", "convert game.avf --to rawvf");
}
