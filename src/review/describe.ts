// One click's verdict in words.
import { wrongType } from "../core/errors.ts";
import type { Point } from "../core/geometry.ts";
import { capitalise } from "../core/words.ts";
import { placeName } from "../solver/hint/voice.ts";
import { betterGuess, chance, clickName, safeAlternative } from "./phrases.ts";
import { type Gamble, isGamble, type ReviewedMove, type Verdict, type Waste } from "./verdict.ts";

export const VERDICT_NAMES: Readonly<Record<Verdict, string>> = {
  start: "First dig",
  safe: "Proved safe",
  "forced-guess": "Forced guess",
  "needless-guess": "Needless guess",
  "provable-mine": "Provable mine",
  mark: "Mark",
  "wrong-flag": "Wrong flag",
  wasted: "Wasted click",
};

export const WASTE_REASONS: Readonly<Record<Waste, string>> = {
  "off-board": "the pointer was off the board",
  "already-open": "the cell was already open",
  flagged: "the cell had a flag",
  "not-a-number": "the cell was still covered",
  "nothing-left": "nothing was left to dig",
  "too-few-flags": "the number had too few flags",
  "too-many-flags": "the number had too many flags",
};

const MARK_EFFECTS = {
  flag: "placed a flag",
  question: "turned a flag into a question mark",
  none: "took a mark off",
};

/** What else the player could have done, where the review has it. */
function alternative(move: ReviewedMove & Gamble, brief: boolean): string | undefined {
  const { verdict, unavoidable, hint, start, best, exact } = move;
  if (move.proof) return undefined;
  if (unavoidable) return "No number could ever have settled it, so it had to be risked sooner or later.";
  if (verdict === "needless-guess" || hint || start) return `${capitalise(safeAlternative(move, brief))}.`;
  if (!best) return verdict === "forced-guess" ? "No cell was safe." : undefined;
  if (best.cell[0] === move.x && best.cell[1] === move.y)
    return "No cell was safe, and this was the best guess.";
  const risk = chance(best.risk, exact);
  if (!betterGuess(move)) return `No cell was safe, and the best guess had a risk of ${risk}.`;
  return `No cell was safe, but the best guess, ${brief ? "the starred cell" : placeName(best.cell)}, had only ${risk}.`;
}

function describeGamble(move: ReviewedMove & Gamble, click: string, brief: boolean): string {
  const { kind, verdict, risk, exact, fatal, wrongFlags } = move;
  const certain = kind === "chord" ? "had to hit a mine" : "hit a mine that the numbers showed";
  const uncertain = `took a risk of ${chance(risk, exact)}${fatal ? " and hit a mine" : ""}`;
  const at = (flag: Point) => (brief ? "" : ` at ${placeName(flag)}`);
  return [
    `${click} ${verdict === "provable-mine" ? certain : uncertain}.`,
    wrongFlags && `It trusted a wrong flag${at(wrongFlags[0])}.`,
    alternative(move, brief),
  ]
    .filter(Boolean)
    .join(" ");
}

/**
 * The reason for a verdict, in a sentence or three. Its reasoning, step by step, is in `proof` or `hint`.
 * The `brief` form is for use beside a board that shows the cells, and names no rows or columns.
 */
export function describeMove(move: ReviewedMove, { brief = false }: { brief?: boolean } = {}): string {
  if (!Object.hasOwn(VERDICT_NAMES, move?.verdict))
    throw wrongType("The move", "one of a review's moves", move);
  const isPlaceless = brief || (move.verdict === "wasted" && move.waste === "off-board");
  const click = capitalise(clickName(move, isPlaceless));
  if (isGamble(move)) return describeGamble(move, click, brief);
  switch (move.verdict) {
    case "start":
      return `${click} was the first, and sure to be safe.`;
    case "safe":
      return `${click} followed from the numbers.`;
    case "mark":
      return `${click} ${MARK_EFFECTS[move.leaves]}.`;
    case "wrong-flag":
      return `${click} flagged ${move.provable ? "a cell that the numbers showed to be safe" : "a safe cell, on a guess"}.`;
    case "wasted":
      return `${click} did nothing: ${WASTE_REASONS[move.waste]}.`;
  }
}
