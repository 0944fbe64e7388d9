// Turns advice into pages for the board: where to look first, then one step of the proof at a time.
import type { Point } from "../../core/geometry.ts";
import { plural } from "../../core/words.ts";
import type { Guess } from "../guess.ts";
import type { Advice } from "./advice.ts";
import type { Hint, HintStep, Wording } from "./hint.ts";
import { placeName } from "./voice.ts";

/** Something pointed out on a cell. Each kind has a shape of its own, so none depends on its colour. */
export interface Mark {
  readonly cell: Point;
  readonly kind: "clue" | "look" | "safe" | "mine" | "guess" | "safest" | "start";
  /** Whether it belongs to an earlier step, and so recedes. */
  readonly faint?: boolean;
  /** Whether it holds only under a supposition. */
  readonly supposed?: boolean;
}

/** Advice, open at one of its pages. */
export interface Lesson {
  readonly advice: Advice;
  readonly page: number;
}

export interface Page extends Wording {
  readonly title: string;
  readonly marks: readonly Mark[];
  readonly spotlight?: Point;
}

/** More places than this are no help when read aloud. */
const MOST_SPOKEN = 4;

function marked(cells: readonly Point[], kind: Mark["kind"], supposed = false): Mark[] {
  return cells.map((cell) => ({ cell, kind, supposed }));
}

/** The last mark on each cell. */
function oneEach(marks: readonly Mark[]): Mark[] {
  return [...new Map(marks.map((mark) => [String(mark.cell), mark])).values()];
}

function lookPage({ steps, wrongFlag }: Hint): Page {
  const marks = oneEach(steps.flatMap((step) => marked(step.clues, "clue")));
  const places = marks.slice(0, MOST_SPOKEN).map(({ cell }) => placeName(cell));
  const others = marks.length > MOST_SPOKEN ? ", and others" : "";
  const numbers = plural(marks.length, "number");
  const sentence = (seen: string) => {
    const total = steps.some((step) => step.usesMineCount) ? ["how many mines are left"] : [];
    const sources = [...(marks.length > 0 ? [seen] : []), ...total].join(" and ");
    return `${wrongFlag ? "One of your flags is wrong. You can tell which" : "You can find a safe cell"} from ${sources}.`;
  };
  return {
    title: "Look here.",
    brief: sentence(`the highlighted ${numbers}`),
    text: sentence(`the ${numbers} at ${places.join("; ")}${others}`),
    marks,
    spotlight: marks[0]?.cell,
  };
}

/** A contradiction ends its supposition, so what it finds holds one level further out. */
function depthOfFindings({ rule, depth }: HintStep): number {
  return rule === "contradiction" ? depth - 1 : depth;
}

function findings(step: HintStep): Mark[] {
  const supposed = depthOfFindings(step) > 0;
  return [...marked(step.mines, "mine", supposed), ...marked(step.safe, "safe", supposed)];
}

function stillStanding(earlier: readonly HintStep[]): HintStep[] {
  let standing: HintStep[] = [];
  for (const step of earlier) {
    if (step.rule === "contradiction")
      standing = standing.filter((other) => depthOfFindings(other) < step.depth);
    standing.push(step);
  }
  return standing;
}

export function stepPage({ steps, cell }: Pick<Hint, "steps" | "cell">, index: number): Page {
  const step = steps[index];
  const known = stillStanding(steps.slice(0, index)).flatMap(findings);
  const found = findings(step);
  return {
    title: steps.length === 1 ? "Here is why." : `Step ${index + 1} of ${steps.length}.`,
    text: step.text,
    brief: step.brief,
    marks: oneEach([
      ...marked(step.cells, "look"),
      ...known.map((mark) => ({ ...mark, faint: true })),
      ...marked(step.clues, "clue"),
      ...found,
    ]),
    spotlight: index === steps.length - 1 ? cell : (step.clues[0] ?? found[0]?.cell),
  };
}

export function guessMarks({ cell, safest }: Guess): Mark[] {
  return oneEach([...marked([safest], "safest"), ...marked([cell], "guess")]);
}

export function lastPageOf(advice: Advice): number {
  return advice.kind === "safe" ? advice.hint.steps.length : 0;
}

/** What following the advice does: it flags the mines that the proof found, and digs its safe cells. */
export function movesOf(advice: Advice): { flags: Point[]; digs: Point[] } {
  if (advice.kind !== "safe") return { flags: [], digs: advice.kind === "guess" ? [advice.guess.cell] : [] };
  const proved = advice.hint.steps.filter((step) => depthOfFindings(step) === 0);
  return { flags: proved.flatMap((step) => step.mines), digs: proved.flatMap((step) => step.safe) };
}

export function pageOf({ advice, page }: Lesson): Page {
  if (advice.kind === "safe") return page === 0 ? lookPage(advice.hint) : stepPage(advice.hint, page - 1);
  const { text, brief } = advice;
  const marks = advice.kind === "guess" ? guessMarks(advice.guess) : [];
  return { title: "", text, brief, marks, spotlight: marks.at(-1)?.cell };
}
