import { COVERED, EXPLODED, FLAG, MINE, QUESTION, WRONG_FLAG } from "../../core/tile.ts";

const NAMES: Readonly<Record<number, string>> = {
  0: "blank",
  [COVERED]: "covered",
  [FLAG]: "flag",
  [QUESTION]: "question mark",
  [MINE]: "mine",
  [EXPLODED]: "exploded mine",
  [WRONG_FLAG]: "wrong flag",
};

/** A tile as a screen reader speaks it. */
export function tileName(tile: number): string {
  return NAMES[tile] ?? String(tile);
}
