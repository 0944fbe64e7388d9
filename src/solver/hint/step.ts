export const UNKNOWN = 0;
export const SAFE = 1;
export const MINED = 2;
export type Verdict = typeof SAFE | typeof MINED;

/** What a step of reasoning finds, and the earlier findings that it relies on. */
interface Finding {
  readonly safe: readonly number[];
  readonly mines: readonly number[];
  readonly premises: readonly number[];
}

export type Clues = Iterable<number> & Pick<ReadonlySet<number>, "has">;

/** The evidence that a proof may use. */
export interface Evidence {
  readonly clues: Clues;
  readonly total: boolean;
}

interface Reading extends Finding {
  /** Whether the clues cannot be met at all, which refutes the latest supposition. */
  readonly broken: boolean;
  readonly clues: readonly number[];
}

/** One number has all its mines (`full`), or only just room for them. Broken: too many, or too little. */
export interface NumberStep extends Reading {
  readonly rule: "number";
  readonly full: boolean;
}

/** The first clue needs every mine that the second allows in their shared cells, and all its other cells. */
export interface OverlapStep extends Reading {
  readonly rule: "overlap";
}

/** Clues with no cell in common use up the mine total (`full`), or leave only just room for the rest. */
export interface CountStep extends Reading {
  readonly rule: "count";
  readonly full: boolean;
}

/** No layout fits the clues, for reasons too long to tell. */
export interface Exhaustion extends Reading {
  readonly rule: "exhaustion";
  readonly total: boolean;
}

export type Deduction = NumberStep | OverlapStep | CountStep | Exhaustion;

/** Giving `cell` this verdict leads through `steps` to `clash`, so it has the other one. */
export interface Refutation extends Finding {
  readonly rule: "suppose";
  readonly cell: number;
  readonly verdict: Verdict;
  readonly steps: readonly Step[];
  readonly clash: Deduction;
}

export type Step = Deduction | Refutation;

/** Every deduction in these steps, those inside suppositions included. */
export function flatten(steps: readonly Step[]): Deduction[] {
  return steps.flatMap((step) => (step.rule === "suppose" ? [...flatten(step.steps), step.clash] : step));
}

/** The clues that these steps read, with repeats. */
export function cluesOf(steps: readonly Step[]): number[] {
  return flatten(steps).flatMap((step) => step.clues);
}

/** Roughly how hard each kind of step is to follow. It only ranks proofs against each other. */
const EFFORT = { number: 1, overlap: 2.5, count: 3, suppose: 3, exhaustion: 1000 };

export function effortOf(steps: readonly Step[]): number {
  const effort = (step: Step) =>
    EFFORT[step.rule] + (step.rule === "suppose" ? effortOf([...step.steps, step.clash]) : 0);
  return steps.reduce((sum, step) => sum + effort(step), 0);
}
