// A review's summary in words, for the command, the terminal game and the web app alike.
import { wrongType } from "../core/errors.ts";
import { formatPercent } from "../solver/hint/percent.ts";
import { VERDICT_NAMES, WASTE_REASONS } from "./describe.ts";
import { chance, clickName, formatSeconds } from "./phrases.ts";
import type { Hesitation, Review } from "./review.ts";
import type { Waste } from "./verdict.ts";

/** How clicks were wasted, commonest first: a line, or none. */
export function describeWaste({ moves }: Review): string[] {
  const counts = new Map<Waste, number>();
  for (const move of moves) {
    if (move.verdict === "wasted") counts.set(move.waste, (counts.get(move.waste) ?? 0) + 1);
  }
  const kinds = [...counts]
    .sort((a, b) => b[1] - a[1])
    .map(([waste, count]) => `${count} where ${WASTE_REASONS[waste]}`);
  return kinds.length > 0 ? [`Clicks that did nothing: ${kinds.join(", ")}.`] : [];
}

/** "4.20 s before the dig at row 3, column 5". */
export function describeHesitation({ ms, before }: Hesitation): string {
  return `${formatSeconds(ms)} before ${clickName(before)}`;
}

interface Figure {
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
  if (!review?.verdicts) throw wrongType("The review", "what reviewGame gives", review);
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
