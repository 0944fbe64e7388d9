// A review in words, for the command, the terminal game and the web app alike.
import { formatPercent } from "../solver/hint/percent.ts";
import { capitalise, placeName } from "../solver/hint/voice.ts";
import { betterGuess, chance, clickName, formatSeconds, safeAlternative } from "./phrases.ts";
import type { Hesitation, Review } from "./review.ts";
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

const WASTES: Readonly<Record<Exclude<Waste, "off-board">, string>> = {
  "already-open": "the cell was already open",
  flagged: "the cell had a flag",
  "not-a-number": "the cell was still covered",
  "nothing-left": "there was nothing left to dig around it",
  "too-few-flags": "the number had too few flags around it",
  "too-many-flags": "the number had too many flags around it",
};

/** What else the player could have done, where the review has it. */
function alternative(move: Gamble): string | undefined {
  const { verdict, early, hint, start, best, exact } = move;
  if (move.proof) return undefined;
  if (early) return "Other cells were safe, but no number could ever have settled this one.";
  if (verdict === "needless-guess" || hint || start) return `${capitalise(safeAlternative(move))}.`;
  if (!best) return verdict === "forced-guess" ? "No cell was safe." : undefined;
  const place = `${placeName(best.cell)}, at ${chance(best.risk, exact)}`;
  if (betterGuess(move)) return `No cell was safe, but the best guess was ${place}.`;
  return `No cell was safe, and the best guess had ${chance(best.risk, exact)}.`;
}

function describeGamble(move: ReviewedMove & Gamble): string {
  const { kind, verdict, risk, exact, fatal, wrongFlags } = move;
  const certain = kind === "chord" ? "had to hit a mine" : "hit a mine that the numbers showed";
  const uncertain = `took a risk of ${chance(risk, exact)}${fatal ? " and hit a mine" : ""}`;
  return [
    `${capitalise(clickName(move))} ${verdict === "provable-mine" ? certain : uncertain}.`,
    wrongFlags && `It trusted a wrong flag at ${placeName(wrongFlags[0])}.`,
    alternative(move),
  ]
    .filter(Boolean)
    .join(" ");
}

/** The reason for a verdict, in a sentence or three. Its reasoning, step by step, is in `proof` or `hint`. */
export function describeMove(move: ReviewedMove): string {
  if (isGamble(move)) return describeGamble(move);
  const click = capitalise(clickName(move));
  const place = placeName([move.x, move.y]);
  switch (move.verdict) {
    case "start":
      return `${click} was sure to be safe, as the first.`;
    case "safe":
      return `${click} followed from the numbers.`;
    case "mark":
      return `The cell at ${place} had its mark changed.`;
    case "wrong-flag":
      return `The flag at ${place} is on a safe cell${move.provable ? ", as the numbers showed" : ". It was a guess"}.`;
    case "wasted":
      if (move.waste === "off-board") return "This click missed the board.";
      return `${click} did nothing: ${WASTES[move.waste]}.`;
  }
}

const WASTE_NAMES: Readonly<Record<Waste, string>> = {
  "off-board": "off the board",
  "already-open": "on an open cell",
  flagged: "on a flag",
  "not-a-number": "chording a covered cell",
  "nothing-left": "chording with nothing left to dig",
  "too-few-flags": "chording with too few flags",
  "too-many-flags": "chording with too many flags",
};

/** How clicks were wasted, commonest first: a line, or none. */
export function describeWaste({ moves }: Review): string[] {
  const counts = new Map<Waste, number>();
  for (const move of moves) {
    if (move.verdict === "wasted") counts.set(move.waste, (counts.get(move.waste) ?? 0) + 1);
  }
  const kinds = [...counts]
    .sort((a, b) => b[1] - a[1])
    .map(([waste, count]) => `${count} ${WASTE_NAMES[waste]}`);
  return kinds.length > 0 ? [`Clicks that did nothing: ${kinds.join(", ")}.`] : [];
}

/** "4.20 s before the dig at row 3, column 5". */
export function describeHesitation({ ms, before }: Hesitation): string {
  return `${formatSeconds(ms)} before ${clickName(before)}`;
}

export interface Figure {
  readonly label: string;
  readonly value: string;
  /** What the figure means, for a newcomer. */
  readonly meaning: string;
}

const ratio = (value: number | null): string => value?.toFixed(2) ?? "-";

/** The figures of a game, ready to show. */
export function reviewFigures(review: Review) {
  const { bbbv, solvedBbbv, clicks, survival, exact } = review;
  const figure = (label: string, value: string | number, meaning: string): Figure => ({
    label,
    value: String(value),
    meaning,
  });
  return {
    time: figure("Time", formatSeconds(review.timeMs), "From the first dig"),
    bbbv: figure(
      "3BV",
      solvedBbbv < bbbv ? `${solvedBbbv}/${bbbv}` : bbbv,
      "The fewest clicks without chords",
    ),
    speed: figure("3BV/s", ratio(review.bbbvPerSecond), "Speed: 3BV cleared a second"),
    clicks: figure("Clicks", clicks, `${review.left} left, ${review.right} right, ${review.chords} double`),
    ioe: figure("IOE", ratio(review.ioe), "Efficiency: 3BV cleared a click"),
    zini: figure("ZiNi", review.zini, "About the fewest clicks with chords"),
    survival: figure(
      "Survival",
      `${exact ? "" : "~"}${formatPercent(survival)}`,
      "The chance of surviving the risks taken",
    ),
  };
}

/** The summary as lines of plain text: the sentence, the risks, the figures and the longest hesitations. */
export function summaryLines(review: Review): string[] {
  const { survival: _survival, ...figures } = reviewFigures(review);
  const lapses = (["wrong-flag", "wasted"] as const).map(
    (verdict) => `${VERDICT_NAMES[verdict]}s: ${review.verdicts[verdict]}.`,
  );
  const waits = review.hesitations.map(describeHesitation).join("; ");
  return [
    review.summary,
    `Chance of surviving the risks taken: ${chance(review.survival, review.exact)}. ${lapses.join(" ")}`,
    Object.values(figures)
      .map(({ label, value }) => `${label} ${value}`)
      .join("   "),
    ...(waits ? [`Longest hesitations: ${waits}.`] : []),
  ];
}
