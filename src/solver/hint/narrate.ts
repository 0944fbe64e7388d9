import { FLAG } from "../../core/tile.ts";
import { capitalise, plural } from "../../core/words.ts";
import { cellsOf } from "./groups.ts";
import type { HintStep } from "./hint.ts";
import type { Notes } from "./notes.ts";
import { patternOf } from "./pattern.ts";
import type { Proof } from "./proof.ts";
import { beyond, readNumber, readOverlap } from "./rules.ts";
import { crowdSentence, patternSentence, sentence } from "./sentences.ts";
import { type Deduction, flatten, MINED, type Refutation, type Step } from "./step.ts";
import { Voice } from "./voice.ts";

/** Up to this many numbers that merely show their mines get a step each; more are told as one. */
const MOST_TOLD_SINGLY = 4;

/** A count can settle millions of cells at once. Past this many, a step lists no more than the proof uses. */
const MOST_LISTED = 10_000;

type Cells = Partial<Record<"clues" | "cells" | "safe" | "mines", readonly number[]>>;
type Draft = Cells & Pick<HintStep, "rule" | "pattern"> & { total?: boolean };

/** Replays a proof on blank notes, so that each step is told from just what the reader knows by then. */
class Narrator {
  readonly told: HintStep[] = [];
  private readonly notes: Notes;
  private readonly cell: number;
  /** The findings that the proof goes on to use. */
  private readonly used: ReadonlySet<number>;
  private depth = 0;

  constructor(notes: Notes, { cell, steps }: Proof) {
    this.notes = notes;
    this.cell = cell;
    this.used = new Set(flatten(steps).flatMap((step) => step.premises)).add(cell);
  }

  tellAll(steps: readonly Step[]): void {
    for (const step of steps) {
      if (step.rule === "suppose") this.tellRefutation(step);
      else this.tellDeduction(this.reread(step));
    }
  }

  tellCrowd(clues: readonly number[]): void {
    const mines = [...cellsOf(this.notes, clues)];
    this.add({ rule: "number", clues, mines }, (voice) => `${crowdSentence(voice, clues, mines)}.`);
    for (const mine of mines) this.notes.set(mine, MINED);
  }

  /** The reader knows less than the search did, so the same rule may settle more cells for them. */
  private reread(step: Deduction): Deduction {
    const { notes } = this;
    const [first, second] = step.clues;
    if (step.rule === "number") return readNumber(notes, first) ?? step;
    if (step.rule === "overlap") return readOverlap(notes, first, second) ?? step;
    return step;
  }

  /** The cells that a step leans on: the mines that its numbers have, and the cells where others may be. */
  private cellsRead({ rule, clues, safe, mines, broken }: Deduction): number[] {
    const { notes } = this;
    if (rule === "overlap") {
      const cells = notes.around(clues[0]);
      const own = beyond(notes, cells, clues[1]);
      return cells.filter((cell) => broken || !own.includes(cell));
    }
    const settled = new Set([...safe, ...mines]);
    const unknown = [...cellsOf(notes, clues)].filter((cell) => !settled.has(cell));
    const known = clues.flatMap((clue) => notes.around(clue, MINED));
    return [...new Set([...known, ...unknown])];
  }

  /** Leaves out what leads nowhere. Two numbers can give both mines and safe cells, and often one half does. */
  private trim(step: Deduction): Deduction {
    const few = (cells: readonly number[]) =>
      cells.filter((cell, i) => i < MOST_LISTED || this.used.has(cell));
    const ifUsed = (cells: readonly number[]) => (cells.some((cell) => this.used.has(cell)) ? cells : []);
    const keep = step.rule === "overlap" ? ifUsed : few;
    return { ...step, safe: keep(step.safe), mines: keep(step.mines) };
  }

  private tellDeduction(whole: Deduction): void {
    const isPair = whole.rule === "overlap" && this.depth === 0;
    const pattern = isPair ? patternOf(this.notes, whole.clues[0], whole.clues[1]) : undefined;
    // A pattern is worth learning whole.
    const step = pattern ? whole : this.trim(whole);
    const named = pattern ? ` ${patternSentence(pattern)}` : "";
    const opening = this.depth > 0 ? "then " : "";
    this.add(
      { ...step, cells: this.cellsRead(step), total: step.rule === "count", pattern: pattern?.name },
      (voice) => `${opening}${sentence(voice, step, this.cell)}.${named}`,
    );
    this.notes.apply(step);
  }

  private tellRefutation(step: Refutation): void {
    const { notes } = this;
    const { cell, verdict, safe, mines } = step;
    const [supposed, proved] = verdict === MINED ? ["a mine", "safe"] : ["safe", "a mine"];
    const mark = notes.trail.length;
    const isInner = this.depth++ > 0;
    this.add({ rule: "suppose", safe: mines, mines: safe }, (voice) => {
      const name = voice.cell(cell, "this cell");
      return isInner
        ? `There are now two cases for ${name}. First, suppose it were ${supposed}.`
        : `Suppose ${name} were ${supposed}.`;
    });
    notes.set(cell, verdict);
    this.tellAll(step.steps);
    const { clash } = step;
    const total = clash.rule === "count" || (clash.rule === "exhaustion" && clash.total);
    const rule = clash.rule === "exhaustion" ? clash.rule : "contradiction";
    this.add({ rule, clues: clash.clues, cells: this.cellsRead(clash), total, safe, mines }, (voice) => {
      const name = voice.cell(cell, "the cell we started from");
      const verdict = isInner
        ? `That rules out the first case, so ${voice.cell(cell, "its cell")} would be ${proved} instead`
        : `${rule === "exhaustion" ? "So" : "That is impossible, so"} ${name} is ${proved}`;
      return `But then ${sentence(voice, clash, this.cell)}. ${verdict}.`;
    });
    this.depth--;
    notes.undoTo(mark);
    notes.apply(step);
  }

  private add(draft: Draft, words: (voice: Voice) => string): void {
    const { notes, depth } = this;
    const points = (cells: readonly number[] = []) => cells.map((cell) => notes.geometry.point(cell));
    const say = (highlighted: boolean) => capitalise(words(new Voice(notes, highlighted, depth > 0)));
    this.told.push({
      text: say(false),
      brief: say(true),
      rule: draft.rule,
      ...(draft.pattern && { pattern: draft.pattern }),
      depth,
      clues: points(draft.clues),
      usesMineCount: draft.total ?? false,
      cells: points(draft.cells),
      safe: points(draft.safe),
      mines: points(draft.mines),
    });
  }
}

function wrongFlagSentences(notes: Notes, cell: number, others: readonly number[], brief: boolean): string {
  const own = `So ${new Voice(notes, brief, false).cell(cell, "the flag on it", "flag")} is wrong: take it off.`;
  // Interfaces need not highlight these flags, so their places are always given.
  const places = new Voice(notes, false, false).at(others);
  const flags = plural(others.length, "a flag is", "some flags are");
  const isFlagged = notes.position.tiles[cell] === FLAG;
  const rest = `${isFlagged ? "Besides that" : "Take care"}, ${flags} wrong${places}.`;
  return `${isFlagged ? ` ${own}` : ""}${others.length > 0 ? ` ${rest}` : ""}`;
}

/** Puts a proof into words. The notes must be blank. */
export function narrate(notes: Notes, proof: Proof, otherWrongFlags: readonly number[]): HintStep[] {
  const { cell, folded, steps } = proof;
  const narrator = new Narrator(notes, proof);
  for (const mine of folded) notes.set(mine, MINED);
  const showsMines = (step: Step) => step.rule === "number" && !step.full && step.premises.length === 0;
  const crowd = steps.flatMap((step) => (step.rule === "number" && showsMines(step) ? step.clues : []));
  if (crowd.length > MOST_TOLD_SINGLY) narrator.tellCrowd(crowd);
  narrator.tellAll(crowd.length > MOST_TOLD_SINGLY ? steps.filter((step) => !showsMines(step)) : steps);
  const last = narrator.told.pop() as HintStep;
  const warning = (brief: boolean) => wrongFlagSentences(notes, cell, otherWrongFlags, brief);
  return [...narrator.told, { ...last, text: last.text + warning(false), brief: last.brief + warning(true) }];
}
