import { fstatSync } from "node:fs";
import type { Command } from "commander";
import { REPLAY_FORMATS, type ReplayFormat } from "../../formats/replay/detect.ts";
import { readReplay } from "../../formats/replay/read-replay.ts";
import { reviewGame } from "../../review/review.ts";
import { type Reviewed, toJson, toReport } from "../review/report.ts";
import { Table } from "../review/table.ts";
import { fail } from "../shared/exit.ts";
import { listFiles } from "../shared/files.ts";
import { inFile, readInput } from "../shared/input.ts";
import { addExamples, choiceOption } from "../shared/options.ts";
import { print } from "../shared/output.ts";
import { startProgress } from "../shared/progress.ts";

/** In a folder, only these are taken for games. The unsupported ones are among them, so as to be reported. */
const GAME_NAME = /\.(?:avf|rmv|evf|rawvf|mvf|mvr|json)$/i;

interface Options {
  from?: ReplayFormat;
  json?: boolean;
  moves?: boolean;
}

async function reviewFile(file: string, from: ReplayFormat | undefined, explain: boolean): Promise<Reviewed> {
  const bytes = await readInput(file);
  return inFile(file, () => {
    const record = readReplay(bytes, { from, name: file });
    return { file, record, review: reviewGame(record, { explain }) };
  });
}

/** Prints each game as soon as it is done, so that memory stays flat. A bad file is reported and passed over. */
async function forEachFile(files: readonly string[], show: (file: string) => Promise<string>): Promise<void> {
  // Rows that reach the terminal, even through a pipe, show the progress themselves and would tear a bar.
  const hasBar = files.length > 1 && fstatSync(process.stdout.fd).isFile();
  const begin = () => (hasBar ? startProgress("files", files.length) : undefined);
  let progress = await begin();
  for (const [done, file] of files.entries()) {
    try {
      await print(await show(file));
      progress?.advance();
    } catch (error) {
      progress?.stop();
      fail(error);
      progress = await begin();
      progress?.advance(done + 1);
    }
  }
  progress?.stop();
}

async function review(paths: string[], { from, json, moves = false }: Options): Promise<void> {
  const files = listFiles(paths, GAME_NAME, ".avf, .rmv, .evf, .rawvf or .json files");
  if (json) return forEachFile(files, async (file) => toJson(await reviewFile(file, from, true), moves));
  if (moves || files.length <= 1) {
    const gap = files.length > 1 ? "\n" : "";
    return forEachFile(files, async (file) => toReport(await reviewFile(file, from, true), moves) + gap);
  }
  const table = new Table(files.length);
  await print(table.heading);
  await forEachFile(files, (file) => table.row(reviewFile(file, from, false)));
  await print(table.totals);
}

export function define(command: Command): void {
  command
    .description(
      "Judge each move of a game, and say whether a loss was bad luck or a mistake. Many games make a table.",
    )
    .argument(
      "<file...>",
      "replays (AVF, RMV, EVF, RawVF), saved games, or folders of them; - for standard input",
    )
    .option("--moves", "list every click, not only the guesses and mistakes")
    .option("--json", "print a line of JSON for each game")
    .addOption(choiceOption("--from <format>", "the files' format, if it does not show", REPLAY_FORMATS))
    .action(review);
  addExamples(command, "review game.avf", "review replays --json > games.jsonl");
}
