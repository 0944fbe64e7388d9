// The characters of a cell. A cell is two of them wide, which is about square.
import { COVERED, EXPLODED, FLAG, isOpen, MINE, QUESTION, WRONG_FLAG } from "../../core/tile.ts";
import type { Mark } from "../../solver/hint/lesson.ts";
import { wholePercent } from "../../solver/hint/percent.ts";

export const CELL_WIDTH = 2;

export type MarkKind = Mark["kind"] | "if-safe" | "if-mine";

export interface CellState {
  readonly tile: number;
  /** Its colour on a chessboard, which tells neighbours apart without a line between them. */
  readonly odd: boolean;
  readonly cursor: boolean;
  readonly mark?: MarkKind;
  /** Of a mine, where it is to be shown. */
  readonly chance?: number;
}

/** Signs that any terminal font has. No two states differ by colour alone. */
export const SIGNS: Readonly<Record<number | MarkKind, string>> = {
  0: "· ",
  [COVERED]: "■ ",
  [FLAG]: "F ",
  [QUESTION]: "? ",
  [MINE]: "* ",
  [EXPLODED]: "*!",
  [WRONG_FLAG]: "X ",
  /** It follows the number. */
  clue: "<",
  look: "▒▒",
  safe: "ok",
  mine: "* ",
  "if-safe": "o?",
  "if-mine": "*?",
  guess: "??",
  safest: "? ",
  start: "ok",
};

/** For cells whose colour says the rest. */
export const RICH_SIGNS: typeof SIGNS = {
  ...SIGNS,
  0: "  ",
  [COVERED]: "  ",
  [FLAG]: "⚑ ",
  [MINE]: "● ",
  [EXPLODED]: "●!",
  mine: "● ",
  "if-mine": "●?",
  clue: " ",
  look: "  ",
  safe: "✓ ",
  "if-safe": "✓?",
  start: "✓ ",
};

/** A flag stays in sight unless it is shown to be wrong. */
export function signOf({ tile, mark, chance }: CellState, signs: typeof SIGNS): string {
  if (mark === "clue") return `${tile}${signs.clue}`;
  if (isOpen(tile)) return signs[tile] ?? `${tile} `;
  if (tile === FLAG && (mark ? mark === "mine" || mark === "look" : chance !== 0)) return signs[FLAG];
  if (mark) return signs[mark];
  if (chance === undefined) return signs[tile];
  if (chance === 0 || chance === 1) return chance === 0 ? signs.safe : signs.mine;
  return String(wholePercent(chance)).padStart(CELL_WIDTH, "0");
}
