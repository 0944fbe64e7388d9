import type { Command } from "commander";
import { some } from "../../core/words.ts";
import { type CheckedOutput, checkOutput } from "../../lab/check.ts";
import { colour } from "../shared/colour.ts";
import { EXIT_FELL_SHORT, fail, messageOf, raiseExitCode } from "../shared/exit.ts";
import { listFiles } from "../shared/files.ts";
import { inFile, inputName, readInput, readPassingThrough } from "../shared/input.ts";
import { addExamples } from "../shared/options.ts";
import { print } from "../shared/output.ts";
import { plain, plainJson } from "../shared/plain.ts";

/** In a folder of submissions, anything but the programs themselves. */
const OUTPUT_NAME = /(?<!\.(?:java|class|jar|ctxt|bluej|iml|py|pyc|c|cpp|h|o|cs|js|ts|exe))$/i;

interface Options {
  brief?: boolean;
  json?: boolean;
}

async function checkFile(file: string): Promise<CheckedOutput> {
  // Someone at a terminal must see a piped program's prompts to answer them.
  const bytes = await (process.stderr.isTTY ? readPassingThrough(file, process.stderr) : readInput(file));
  return inFile(file, () => checkOutput(bytes));
}

function describe(file: string, { boards, mistakes, mistakeCount }: CheckedOutput, brief?: boolean): string {
  const [first] = boards;
  const size =
    boards.length === 1
      ? `${first.cols}x${first.rows}, ${some(first.mines, "mine")}`
      : some(boards.length, "board");
  const verdict = mistakeCount > 0 ? colour.red(some(mistakeCount, "mistake")) : colour.green("correct");
  const heading = `${plain(inputName(file))}: ${verdict} (${size})`;
  if (brief) return heading;
  const lines = mistakes.map(({ line, message }) => `  line ${line}: ${message}`);
  if (mistakeCount > mistakes.length) lines.push(`  and ${mistakeCount - mistakes.length} more`);
  return [heading, ...lines].join("\n");
}

async function check(paths: string[], { brief, json }: Options): Promise<void> {
  const files = listFiles(paths, OUTPUT_NAME, "output of a program");
  const unread: string[] = [];
  let wrong = 0;
  for (const file of files) {
    try {
      const result = await checkFile(file);
      const correct = result.mistakeCount === 0;
      if (!correct) {
        wrong++;
        raiseExitCode(EXIT_FELL_SHORT);
      }
      await print(json ? plainJson({ file, correct, ...result }) : describe(file, result, brief));
    } catch (error) {
      fail(error);
      unread.push(`  ${plain(messageOf(error))}`);
      if (json) await print(plainJson({ file, correct: false, error: messageOf(error) }));
    }
  }
  if (json || files.length <= 1) return;
  const right = files.length - wrong - unread.length;
  const tally = `\n${files.length} files: ${right} correct, ${wrong} with mistakes`;
  // Errors go to standard error, and scroll away, so the report ends with the files to look at by hand.
  await print(
    unread.length > 0 ? [`${tally}, ${unread.length} not readable:`, ...unread].join("\n") : `${tally}.`,
  );
}

export function define(command: Command): void {
  command
    .description(
      "Mark the output of lab programs: wrong counts, ragged rows, halves that differ or are missing.",
    )
    .argument("<file...>", "a program's output, or a folder of them; - for standard input")
    .option("--brief", "one line a file")
    .option("--json", "one line of JSON a file")
    .action(check);
  addExamples(command, "java MineSweeper | minesweeper check -", "check --brief submissions/");
}
