import { capitalise, plural } from "../core/words.ts";
import type { CellAction } from "../play/move.ts";
import { counted, inWords, placeName } from "../solver/hint/voice.ts";
import { betterGuess, chance, clickName, safeAlternative } from "./phrases.ts";
import type { Review } from "./review.ts";
import type { Gamble } from "./verdict.ts";

type GambledClick = Gamble & CellAction;

export const CAUSE_NAMES = {
  "bad-luck": "lost to bad luck",
  "poor-guess": "lost to a poor guess",
  "needless-guess": "lost to a needless guess",
  mistake: "lost to a mistake",
} as const;

/** What lost a game. A poor guess was forced, but clearly riskier than the best one. */
export type Cause = keyof typeof CAUSE_NAMES;

function causeOf(move: Gamble): Cause {
  if (move.verdict === "provable-mine") return "mistake";
  if (move.verdict === "needless-guess") return move.verdict;
  return betterGuess(move) ? "poor-guess" : "bad-luck";
}

function whyLost(move: GambledClick): string {
  const { verdict, risk, exact, unavoidable, wrongFlags } = move;
  const flag = wrongFlags && `a wrong flag at ${placeName(wrongFlags[0])}`;
  if (verdict === "provable-mine") {
    if (flag) return `${clickName(move)} trusted ${flag}, and the numbers showed that it would hit a mine`;
    return `the numbers showed that ${placeName([move.x, move.y])} was a mine`;
  }
  const risked = `${clickName(move)} took a risk of ${chance(risk, exact)}${flag ? ` on ${flag}` : ""}`;
  if (verdict === "needless-guess") return `${risked}, while ${safeAlternative(move)}`;
  if (unavoidable) return `${risked}, in a guess that no number could ever have settled`;
  const better = betterGuess(move);
  if (!better) return `no cell was safe, and ${risked}, about as little as any`;
  return `no cell was safe, but ${risked}, against ${chance(better.risk, exact)} at ${placeName(better.cell)}`;
}

function guessesMade(gambles: readonly Gamble[]): string {
  const guesses = gambles.filter(({ verdict }) => verdict !== "provable-mine").length;
  const needless = gambles.filter(({ verdict }) => verdict === "needless-guess").length;
  if (guesses === 0) return "without a guess";
  const kind = needless === 0 ? "forced " : needless === guesses ? "needless " : "";
  const made = `with ${inWords(guesses)} ${kind}${plural(guesses, "guess", "guesses")}`;
  return kind ? made : `${made}, ${inWords(needless)} of them needless`;
}

/** How a game went, from its guesses and provable mines in order. */
export function summarise(
  result: Review["result"],
  gambles: readonly GambledClick[],
): Pick<Review, "cause" | "summary"> {
  const hits = gambles.filter(({ fatal }) => fatal);
  if (result === "lost") {
    const last = hits[hits.length - 1];
    const cause = causeOf(last);
    return { cause, summary: `${capitalise(CAUSE_NAMES[cause])}: ${whyLost(last)}.` };
  }
  const undone = hits.length > 0 ? `, after undoing ${counted(hits.length, "explosion")}` : "";
  return {
    cause: null,
    summary: `${result === "won" ? "Won" : "Unfinished, so far"} ${guessesMade(gambles)}${undone}.`,
  };
}
