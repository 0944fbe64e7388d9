import type { Point } from "../core/geometry.ts";
import type { Advice } from "../solver/hint/advice.ts";
import type { Hint, HintStep } from "../solver/hint/hint.ts";

/** A number that is read, a cell that is talked about, a finding, or one that holds only in a supposition. */
export type MarkKind = "clue" | "about" | "safe" | "mine" | "if-safe" | "if-mine" | "guess" | "start";

export interface Mark {
  readonly cell: Point;
  readonly kind: MarkKind;
}

/** One screen of a hint. */
export interface Page {
  readonly text: string;
  /** A later mark on a cell replaces an earlier one. */
  readonly marks: readonly Mark[];
  /** The cell that must be in view. */
  readonly focus?: Point;
}

const marked = (cells: readonly Point[], kind: MarkKind): Mark[] => cells.map((cell) => ({ cell, kind }));

/** What the steps have found and still holds: a refuted supposition takes its consequences with it. */
function findings(steps: readonly HintStep[]): Mark[] {
  const byDepth: Mark[][] = [];
  for (const { rule, depth, safe, mines } of steps) {
    const holdsAt = rule === "contradiction" ? depth - 1 : depth;
    const [safeKind, mineKind] =
      holdsAt > 0 ? (["if-safe", "if-mine"] as const) : (["safe", "mine"] as const);
    byDepth.splice(holdsAt + 1);
    byDepth[holdsAt] = [...(byDepth[holdsAt] ?? []), ...marked(safe, safeKind), ...marked(mines, mineKind)];
  }
  return byDepth.flat();
}

function pointer({ clues, usesMineCount, cell }: Hint): Page {
  const numbers = clues.length === 1 ? "this number" : "these numbers";
  const evidence = [clues.length > 0 && numbers, usesMineCount && "the number of mines left"].filter(Boolean);
  const text = `A safe cell follows from ${evidence.join(" and ")}. Can you find it?`;
  return { text, marks: marked(clues, "clue"), focus: clues[0] ?? cell };
}

/** A hint that first shows where to look, and then gives its proof a step at a time. */
export class Lesson {
  private readonly advice: Advice;
  private step = -1;

  constructor(advice: Advice) {
    this.advice = advice;
  }

  get hasMore(): boolean {
    return this.advice.kind === "safe" && this.step < this.advice.hint.steps.length - 1;
  }

  /** The cell to dig, once the hint has come to it. */
  get answer(): Point | undefined {
    const { advice } = this;
    if (this.hasMore || advice.kind === "done") return undefined;
    return advice.kind === "safe" ? advice.hint.cell : advice.guess.cell;
  }

  get page(): Page {
    const { advice, answer, step } = this;
    if (advice.kind !== "safe") {
      return { text: advice.brief, marks: answer ? marked([answer], "guess") : [], focus: answer };
    }
    const { steps } = advice.hint;
    if (step < 0) return pointer(advice.hint);
    const { brief, clues, cells, safe, mines } = steps[step];
    return {
      text: steps.length > 1 ? `${step + 1}/${steps.length}: ${brief}` : brief,
      marks: [...marked(clues, "clue"), ...marked(cells, "about"), ...findings(steps.slice(0, step + 1))],
      focus: answer ?? safe[0] ?? mines[0] ?? clues[0],
    };
  }

  /** After the last step it starts again. */
  turnPage(): void {
    this.step = this.hasMore ? this.step + 1 : -1;
  }
}
