import type { Point } from "../../core/geometry.ts";
import type { Logic } from "../../core/level.ts";
import { isOpen } from "../../core/tile.ts";
import type { Grade } from "../../generator/grade.ts";
import type { Hint } from "../../solver/hint/hint.ts";
import { counted, inWords, placeName } from "../../solver/hint/voice.ts";
import { colour } from "../shared/colour.ts";
import { paragraph } from "../shared/wrap.ts";
import { type Analysis, analyse } from "./analysis.ts";
import { boardLines } from "./board.ts";

const INDENT = "  ";
const HARDEST_STEP: Readonly<Record<Logic, string>> = {
  simple: "One number at a time is enough",
  pairs: "Its hardest step takes two numbers together",
  deep: "Its hardest step takes more than two numbers, or the mine total",
};

function* hintLines({ cell, steps }: Hint): Generator<string> {
  yield `${colour.bold(`The cell at ${placeName(cell)} is safe.`)}\n`;
  const digits = String(steps.length).length;
  for (const [index, { text, depth, rule }] of steps.entries()) {
    // A supposition stands level with the steps around it, and what follows from it is set in.
    const indent = INDENT.repeat(rule === "suppose" ? depth : depth + 1);
    yield paragraph(text, steps.length > 1 ? `${indent}${String(index + 1).padStart(digits)}. ` : indent);
  }
}

export function* analysisText(analysis: Analysis): Generator<string> {
  const { advice, solved } = analysis;
  yield* boardLines(analysis);
  if (!solved.exact) yield paragraph("The percentages are estimates, but a 0% or a certain mine is proved.");
  yield* advice.kind === "safe" ? hintLines(advice.hint) : [paragraph(advice.text)];
}

/** Whether logic clears a minefield. A board that it clears is not shown, since that would spoil it. */
export function* gradeText({ logic, position }: Grade, start: Point): Generator<string> {
  const { cols, rows, mines, tiles } = position;
  const board = `this board (${cols}x${rows}, ${counted(mines, "mine")}) from ${placeName(start)}`;
  if (logic) {
    yield paragraph(`Logic alone clears ${board}. ${HARDEST_STEP[logic]}, so its grade is "${logic}".`);
    return;
  }
  const opened = tiles.reduce((count, tile) => count + Number(isOpen(tile)), 0);
  const progress = `${inWords(opened)} of the ${counted(tiles.length - mines, "safe cell")}`;
  yield `${paragraph(`Logic alone does not clear ${board}. It opens ${progress}, and stops here:`)}\n`;
  yield* analysisText(analyse(position));
}
