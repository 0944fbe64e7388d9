import { type Command, Option } from "commander";
import { minefieldByChance } from "../../core/lay.ts";
import { checkLevel, type Level, LOGIC_GRADES, type Logic } from "../../core/level.ts";
import type { InputFormat } from "../../formats/read.ts";
import { checkTerminal } from "../../terminal/io/terminal.ts";
import { type Farewell, runGame } from "../../terminal/run.ts";
import { badInput, fail } from "../shared/exit.ts";
import { fromOption, loadBoard } from "../shared/load-board.ts";
import { addExamples, choiceOption } from "../shared/options.ts";
import { note } from "../shared/output.ts";
import { addSizeOptions, type SizeOptions, sizeFrom } from "../shared/size.ts";

interface Options extends SizeOptions {
  guess: boolean;
  classic?: boolean;
  logic?: Logic;
  questionMarks?: boolean;
  from?: InputFormat;
}

function levelFrom(options: SizeOptions): Level | undefined {
  const size = sizeFrom(options);
  if (!size) return undefined;
  // Only the number of mines is drawn now. They are laid at the first dig, which keeps its cell free.
  const { cols, rows, mines } =
    "mines" in size ? size : minefieldByChance(size, size.probability, { start: [0, 0] });
  checkLevel({ cols, rows, mines });
  return { cols, rows, mines };
}

function sayFarewell({ unfinished, saveError }: Farewell): void {
  if (!unfinished) return;
  if (saveError) fail(badInput(`The game could not be saved: ${saveError.message}`));
  else note('Saved. "minesweeper play" carries on from here.');
}

async function play(file: string | undefined, options: Options): Promise<void> {
  const { guess, classic, logic, questionMarks, from } = options;
  const level = levelFrom(options);
  const noGuess = classic ? false : !guess || logic ? true : undefined;
  if (file !== undefined && (level || noGuess !== undefined)) {
    throw badInput(
      "A board from a file is played as it is, so it takes no size, --no-guess, --logic or --classic.",
    );
  }
  checkTerminal();
  const board = file === undefined ? level : await loadBoard(file, from);
  runGame({ board, noGuess, logic, questionMarks }, sayFarewell);
}

export function define(command: Command): void {
  addSizeOptions(command)
    .description(
      "Play in the terminal, by mouse or keys. Quitting saves the game, and the next start resumes it.",
    )
    .argument("[file]", "a board to play; - for a program's output, which is shown as it arrives")
    .option("--no-guess", "boards that logic alone clears (the default, until you choose otherwise)")
    .addOption(new Option("--classic", "random boards, which may need a guess").conflicts(["guess", "logic"]))
    .addOption(choiceOption("--logic <grade>", "the hardest step that a no-guess board needs", LOGIC_GRADES))
    .option("--question-marks", "let a flag turn into a question mark")
    .addOption(fromOption())
    .action(play);
  addExamples(command, "play", "play --level expert --classic", "java MineSweeper | minesweeper play -");
}
