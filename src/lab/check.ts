import type { Level } from "../core/level.ts";
import { crashIn } from "../formats/lab/cut-short.ts";
import { findSheets } from "../formats/lab/find.ts";
import { cellMistakes, type Mistake, shapeMistakes, usualWidth } from "../formats/lab/mistakes.ts";
import { noBoard } from "../formats/lab/read.ts";
import { mainHalf, type Sheet } from "../formats/lab/sheet.ts";
import { checkLineCount } from "../formats/limits.ts";
import { type Source, toText } from "../formats/text.ts";

export interface CheckedOutput {
  /** The size of each board that the output shows. */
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

/**
 * Marks what a lab program printed, prompts and all. Throws a MinesweeperError if no board can be made
 * out; a board with mistakes in it is no error.
 */
export function checkOutput(source: Source): CheckedOutput {
  const text = toText(source);
  checkLineCount(text);
  const sheets = text.includes("\0") ? [] : findSheets(text);
  if (sheets.length === 0) throw noBoard(text);
  const crash = crashIn(text);
  const mistakes = crash ? [crash] : [];
  let mistakeCount = mistakes.length;
  for (const sheet of sheets) {
    for (const mistake of mistakesOf(sheet)) if (mistakeCount++ < MOST_LISTED) mistakes.push(mistake);
  }
  return { boards: sheets.map(levelOf), mistakeCount, mistakes };
}
