// The turns of phrase that the verdicts and the summary share.
import { MinesweeperError } from "../core/errors.ts";
import type { CellAction } from "../play/move.ts";
import { secondsText } from "../play/words.ts";
import { formatPercent } from "../solver/hint/percent.ts";
import { placeName } from "../solver/hint/voice.ts";
import type { Gamble } from "./verdict.ts";

/** A guess this much riskier than the best one is worth a remark. Less is within the best one's own doubt. */
const NOTABLY_RISKIER = 0.02;

/** "12.34 s". Moves before the first dig read as 0. */
export function formatSeconds(ms: number): string {
  return secondsText(Math.max(0, ms));
}

/** "the dig at row 3, column 5", or in brief "this dig". */
export function clickName({ kind, x, y }: CellAction, brief = false): string {
  const noun = kind === "mark" ? "right click" : kind;
  return brief ? `this ${noun}` : `the ${noun} at ${placeName([x, y])}`;
}

/** "12%", or "about 12%" for an estimate. */
export function chance(risk: number, exact: boolean): string {
  return `${exact ? "" : "about "}${formatPercent(risk)}`;
}

/** The best guess, where the one made was clearly worse. */
export function betterGuess({ risk, best, unavoidable }: Gamble): Gamble["best"] {
  return best && !unavoidable && risk > best.risk + NOTABLY_RISKIER ? best : undefined;
}

/** What the player could have dug instead of a needless guess. */
export function safeAlternative({ start, hint }: Gamble, brief = false): string {
  if (start) return `the marked start${brief ? "" : ` at ${placeName(start)}`} was safe`;
  return `${hint ? (brief ? "the ticked cell" : placeName(hint.cell)) : "another cell"} was provably safe`;
}

export function notBegun(): MinesweeperError {
  return new MinesweeperError("bad-input", "This game has not begun, so there is nothing to review.");
}
