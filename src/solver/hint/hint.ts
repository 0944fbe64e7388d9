import type { Point } from "../../core/geometry.ts";

/** What a step does. */
export type Rule =
  /** One number settles its neighbours. */
  | "number"
  /** Numbers that share covered cells are compared. */
  | "overlap"
  /** The mine total is compared with what numbers account for. */
  | "count"
  /** Takes a cell to be a mine, or safe, for the sake of argument. */
  | "suppose"
  /** Shows that the latest supposition cannot hold, and concludes its opposite. */
  | "contradiction"
  /** Says that no layout of the mines fits. Only for proofs too long to spell out. */
  | "exhaustion";

export interface Wording {
  /** In full, naming cells by row and column: for plain text and screen readers. */
  readonly text: string;
  /** The same for use beside highlighted cells: "This 1 touches…". */
  readonly brief: string;
}

export interface HintStep extends Wording {
  readonly rule: Rule;
  /** A well-known pattern, such as "1-2-1". */
  readonly pattern?: string;
  /** How many suppositions are in force, counting one that this step makes or refutes. */
  readonly depth: number;
  /** The numbers that the step reads. */
  readonly clues: readonly Point[];
  readonly usesMineCount: boolean;
  /** Other covered cells that the step talks about, such as those that two numbers share. */
  readonly cells: readonly Point[];
  /** The cells that the step finds safe, up to about 10,000. Inside a supposition they are only supposed. */
  readonly safe: readonly Point[];
  /** The cells that the step finds to be mines, on the same terms. */
  readonly mines: readonly Point[];
}

/** A safe cell and its proof. It is plain data, so it can be cloned and written as JSON. */
export interface Hint {
  readonly cell: Point;
  /** Every number that the whole proof rests on, folded steps included. None can be spared. */
  readonly clues: readonly Point[];
  readonly usesMineCount: boolean;
  /** The proof, without the steps that only find mines which are flagged already. Never empty. */
  readonly steps: readonly HintStep[];
  /** The flagged mines whose steps were folded away. Each is proved, whatever its flag says. */
  readonly folded: readonly Point[];
  /** Whether `cell` carries a flag, which must come off before it can be dug. The last step says so. */
  readonly wrongFlag: boolean;
  /** Other flags on provably safe cells. The last step mentions them, without proof. */
  readonly otherWrongFlags: readonly Point[];
}

export interface HintOptions {
  /** Explain this cell rather than the easiest one. There is no hint unless it is provably safe. */
  cell?: Point;
}
