import type { CellAction } from "../play/move.ts";
import { counted, inWords, placeName } from "../solver/hint/voice.ts";
import { betterGuess, chance, clickName, safeAlternative } from "./phrases.ts";
import type { Review } from "./review.ts";
import type { Gamble } from "./verdict.ts";

type GambledClick = Gamble & CellAction;

function whyLost(move: GambledClick): string {
  const { verdict, risk, exact, early, wrongFlags } = move;
  const risked = `${clickName(move)} took a risk of ${chance(risk, exact)}`;
  if (verdict === "provable-mine") {
    if (wrongFlags) {
      return `Lost to a mistake: ${clickName(move)} trusted a wrong flag at ${placeName(wrongFlags[0])}, and the numbers showed that it would hit a mine.`;
    }
    return `Lost to a mistake: the numbers showed that ${placeName([move.x, move.y])} was a mine.`;
  }
  if (verdict === "needless-guess") {
    const flag = wrongFlags ? ` on a wrong flag` : "";
    return `Lost to a needless guess: ${risked}${flag} while ${safeAlternative(move)}.`;
  }
  if (early) return `Lost to bad luck: ${risked}, in a guess that no number could ever have settled.`;
  const better = betterGuess(move);
  if (!better) return `Lost to bad luck: no cell was safe, and ${risked}, about as little as any.`;
  return `Lost to a poor guess: no cell was safe, but ${risked} where ${placeName(better.cell)} offered ${chance(better.risk, exact)}.`;
}

function guessesMade(gambles: readonly Gamble[]): string {
  const guesses = gambles.filter(({ verdict }) => verdict !== "provable-mine").length;
  const needless = gambles.filter(({ verdict }) => verdict === "needless-guess").length;
  if (guesses === 0) return "without a guess";
  const kind = needless === 0 ? "forced " : needless === guesses ? "needless " : "";
  const made = `with ${inWords(guesses)} ${kind}${guesses === 1 ? "guess" : "guesses"}`;
  return kind ? made : `${made}, ${inWords(needless)} of them needless`;
}

/** One sentence on how a game went, from its guesses and provable mines in order. */
export function summarise(result: Review["result"], gambles: readonly GambledClick[]): string {
  const hits = gambles.filter(({ fatal }) => fatal);
  if (result === "lost") return whyLost(hits[hits.length - 1]);
  const undone = hits.length > 0 ? `, after undoing ${counted(hits.length, "explosion")}` : "";
  return `${result === "won" ? "Won" : "Unfinished, so far"} ${guessesMade(gambles)}${undone}.`;
}
