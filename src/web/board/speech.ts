import { COVERED, EXPLODED, FLAG, MINE, QUESTION, WRONG_FLAG } from "../../core/tile.ts";
import type { Mark } from "../../solver/hint/lesson.ts";
import { formatPercent } from "../../solver/hint/percent.ts";
import type { Scene } from "./model.ts";

const TILE_NAMES: Readonly<Record<number, string>> = {
  0: "blank",
  [COVERED]: "covered",
  [FLAG]: "flag",
  [QUESTION]: "question mark",
  [MINE]: "mine",
  [EXPLODED]: "exploded mine",
  [WRONG_FLAG]: "wrong flag",
};

const MARK_NAMES: Readonly<Record<Mark["kind"], string>> = {
  clue: "clue",
  look: "highlighted",
  safe: "safe",
  mine: "a mine",
  guess: "best guess",
  safest: "safest guess",
  start: "start here",
};

export function tileName(tile: number): string {
  return TILE_NAMES[tile] ?? String(tile);
}

export function markName({ kind, supposed }: Mark): string {
  return supposed ? `would be ${MARK_NAMES[kind]}` : MARK_NAMES[kind];
}

/** A cell as a screen reader speaks it. The grid adds its row and column. */
export function cellName({ model, chances }: Scene, cell: number): string {
  const tile = model.tileAt(cell);
  const showsChance = chances && (tile === COVERED || tile === QUESTION);
  return showsChance ? `${tileName(tile)}, ${formatPercent(chances[cell])} mine` : tileName(tile);
}
