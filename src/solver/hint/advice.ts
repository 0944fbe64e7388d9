import { checkOptions } from "../../core/errors.ts";
import { type Position, tileAt } from "../../core/position.ts";
import { FLAG, isOpen } from "../../core/tile.ts";
import { bestGuess, type Guess, type GuessOptions } from "../guess.ts";
import { type MineProbabilities, mineProbabilities } from "../probabilities.ts";
import { hintFrom } from "./find-hint.ts";
import type { Hint, Wording } from "./hint.ts";
import { formatPercent } from "./percent.ts";
import { placeName } from "./voice.ts";

/** The answer to "what now?", in words and as data. It is plain data, so it can leave a worker. */
export type Advice = Wording &
  (
    | { readonly kind: "safe"; readonly hint: Hint }
    | { readonly kind: "guess"; readonly guess: Guess }
    /** Every covered cell is a mine. */
    | { readonly kind: "done" }
  );

const DONE = "Every safe cell is open, so there is nothing left to dig.";
/** Risks that still read the same with this many decimals are not worth telling apart. */
const MOST_DECIMALS = 1;

function guessSentences(position: Position, guess: Guess, exact: boolean, name: string): string {
  const { cell, risk, safest, safestRisk, unavoidable, winChance } = guess;
  const differs = (decimals: number) => formatPercent(risk, decimals) !== formatPercent(safestRisk, decimals);
  const decimals = !differs(0) && differs(MOST_DECIMALS) ? MOST_DECIMALS : 0;
  const isUntouched = !position.tiles.some(isOpen);
  const opening = !exact
    ? "This position is too tangled to count exactly, and no cell was proved safe."
    : isUntouched
      ? "Nothing is open yet, so there is nothing to reason from."
      : "No cell is certainly safe, so you have to guess.";
  // A position does not say whether its game lays the mines around the first dig.
  const proviso = isUntouched ? "if the mines are already laid, " : "";
  const chance = `${exact ? "" : "about "}${formatPercent(risk, decimals)}`;
  // Only the endgame search knows which dig wins most often.
  const drawback = winChance === undefined ? "looks less likely" : "is no more likely";
  return [
    opening,
    `The best guess is ${name}: ${proviso}its chance of a mine is ${chance}.`,
    unavoidable && "No other dig can remove this risk, so take it now.",
    tileAt(position, ...cell) === FLAG && "Take its flag off first.",
    differs(decimals) &&
      `The cell at ${placeName(safest)} is safer (${formatPercent(safestRisk, decimals)}), but ${drawback} to lead to a win.`,
    winChance !== undefined && `With perfect play, the chance to win is ${formatPercent(winChance)}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** `advise` for a caller that has solved the position already. */
export function adviceFrom(position: Position, solved: MineProbabilities, options?: GuessOptions): Advice {
  const hint = hintFrom(position, solved);
  if (hint) {
    const joined = (form: keyof Wording) => hint.steps.map((step) => step[form]).join(" ");
    return { kind: "safe", hint, text: joined("text"), brief: joined("brief") };
  }
  const guess = bestGuess(position, options);
  if (!guess) return { kind: "done", text: DONE, brief: DONE };
  const { exact } = solved;
  const text = guessSentences(position, guess, exact, placeName(guess.cell));
  return { kind: "guess", guess, text, brief: guessSentences(position, guess, exact, "this cell") };
}

/**
 * What to tell a player who asks for help: a safe cell with its proof, or else the best guess with its risk.
 * Throws a MinesweeperError for an impossible position.
 */
export function advise(position: Position, options: GuessOptions = {}): Advice {
  checkOptions(options, ["search"]);
  return adviceFrom(position, mineProbabilities(position), options);
}
