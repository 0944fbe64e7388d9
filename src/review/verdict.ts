import type { Point } from "../core/geometry.ts";
import type { CellMove } from "../play/move.ts";
import type { Guess } from "../solver/guess.ts";
import type { Hint, HintStep } from "../solver/hint/hint.ts";

/** Why a click changed nothing. */
export type Waste =
  | "off-board"
  | "already-open"
  | "flagged"
  | "not-a-number"
  | "nothing-left"
  | "too-few-flags"
  | "too-many-flags";

/** A dig or chord that the numbers did not prove safe. */
export interface Gamble {
  readonly verdict: "forced-guess" | "needless-guess" | "provable-mine";
  /** The chance of a mine. For a chord, that of a mine in any cell that it digs. */
  readonly risk: number;
  /** False where the position was too tangled or the game too long to count, and the risk is an estimate. */
  readonly exact: boolean;
  /** Whether it hit a mine. */
  readonly fatal: boolean;
  /** A guess that no number could ever have settled, such as a 50/50. It is forced even beside safe cells. */
  readonly unavoidable?: true;
  /** The flags on safe cells that a chord relied on. */
  readonly wrongFlags?: readonly Point[];
  /** The board's marked start, where the player dug elsewhere. */
  readonly start?: Point;
  /** For a provable mine: the steps that show it, where they are few enough to follow. */
  readonly proof?: readonly HintStep[];
  /** The easiest safe cell, with its proof, where there was one. */
  readonly hint?: Hint;
  /** The best guess, where no cell was safe. */
  readonly best?: Guess;
}

export type Judgement =
  | Gamble
  /** "start" is a first dig that the game promised to be safe. */
  | { readonly verdict: "start" | "safe" }
  /** Any right click that did something, other than a wrong flag. */
  | { readonly verdict: "mark"; readonly leaves: "flag" | "question" | "none" }
  /** `provable` says whether the numbers already showed the cell to be safe. */
  | { readonly verdict: "wrong-flag"; readonly provable: boolean }
  | { readonly verdict: "wasted"; readonly waste: Waste };

export type Verdict = Judgement["verdict"];

/** A click with its verdict. It is plain data. */
export type ReviewedMove = CellMove &
  Judgement & {
    /** Its place in the record's moves. */
    readonly index: number;
  };

export function isGamble<Given extends Judgement>(move: Given): move is Given & Gamble {
  return "risk" in move;
}

/** Whether a move is worth a second look: a guess, a provable mine or a wrong flag. */
export function isNotable(move: Judgement): boolean {
  return isGamble(move) || move.verdict === "wrong-flag";
}

/** What the player should have seen: why the cell was a mine, or else why another was safe. */
export function lessonOf(move: Judgement): readonly HintStep[] {
  return (isGamble(move) && (move.proof ?? move.hint?.steps)) || [];
}
