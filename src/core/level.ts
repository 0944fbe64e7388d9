import { checkInteger } from "./errors.ts";
import { checkSize, type Size } from "./geometry.ts";

/** The size of a board and its number of mines. */
export interface Level extends Size {
  readonly mines: number;
}

export type LevelName = "beginner" | "intermediate" | "expert";

export const LEVELS: Readonly<Record<LevelName, Level>> = {
  beginner: { cols: 9, rows: 9, mines: 10 },
  intermediate: { cols: 16, rows: 16, mines: 40 },
  expert: { cols: 30, rows: 16, mines: 99 },
};

/** The grades of a no-guess board: its hardest step takes one number, two, or more (or the mine total). */
export const LOGIC_GRADES = ["simple", "pairs", "deep"] as const;
export type Logic = (typeof LOGIC_GRADES)[number];

/** Throws a RangeError unless the mines fit and leave a safe cell for the first dig. */
export function checkLevel(level: Level): void {
  checkSize(level);
  const { cols, rows, mines } = level;
  checkInteger(`The number of mines on a ${cols}x${rows} board`, mines, 0, cols * rows - 1);
}
