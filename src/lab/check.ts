import { MinesweeperError } from "../core/errors.ts";
import type { Level } from "../core/level.ts";
import { crashIn } from "../formats/lab/cut-short.ts";
import { findSheets } from "../formats/lab/find.ts";
import { cellMistakes, type Mistake, shapeMistakes, usualWidth } from "../formats/lab/mistakes.ts";
import { noBoard } from "../formats/lab/read.ts";
import { mainHalf, type Sheet } from "../formats/lab/sheet.ts";
import { boundedText } from "../formats/limits.ts";
import { isBinary, type Source } from "../formats/text.ts";

export interface CheckedOutput {
  /** The size of each board that the output shows. After a crash there may be none. */
  readonly boards: Level[];
  /** How many mistakes there are. The output is right if there are none. */
  readonly mistakeCount: number;
  /** The mistakes, up to the first 10,000. */
  readonly mistakes: Mistake[];
}

const MOST_LISTED = 10_000;

function* mistakesOf(sheet: Sheet): Generator<Mistake> {
  const { line } = mainHalf(sheet)[0];
  if (sheet.counts.length === 0) {
    yield { kind: "missing-half", message: "The counts are missing: only the mines are shown.", line };
  } else if (sheet.mines.length === 0) {
    yield {
      kind: "missing-half",
      message: "The grid of * and . is missing: only the counts are shown.",
      line,
    };
  }
  yield* shapeMistakes(sheet);
  yield* cellMistakes(sheet);
}

function levelOf(sheet: Sheet): Level {
  const half = mainHalf(sheet);
  let mines = 0;
  for (const { cells } of half) for (let x = 0; x < cells.length; x++) mines += Number(cells[x] === "*");
  return { cols: usualWidth(half), rows: half.length, mines };
}

/** Whatever a crash left half printed need not make sense. */
function sheetsBeforeCrash(text: string): Sheet[] {
  try {
    return findSheets(text);
  } catch (error) {
    if (error instanceof MinesweeperError && error.code === "bad-input") return [];
    throw error;
  }
}

/**
 * Marks what a lab program printed, prompts and all. Throws a MinesweeperError if no board can be made
 * out; a board with mistakes in it, or a crash, is no error.
 */
export function checkOutput(source: Source): CheckedOutput {
  if (isBinary(source)) throw noBoard(source);
  const text = boundedText(source);
  const crash = crashIn(text);
  const sheets = crash ? sheetsBeforeCrash(text) : findSheets(text);
  if (sheets.length === 0 && !crash) throw noBoard(text);
  const mistakes = crash ? [crash] : [];
  let mistakeCount = mistakes.length;
  for (const sheet of sheets) {
    for (const mistake of mistakesOf(sheet)) if (mistakeCount++ < MOST_LISTED) mistakes.push(mistake);
  }
  return { boards: sheets.map(levelOf), mistakeCount, mistakes };
}
