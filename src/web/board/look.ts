import { COVERED, QUESTION } from "../../core/tile.ts";
import { wholePercent } from "../../solver/hint/percent.ts";
import type { Scene } from "./model.ts";

// A look is all that decides a cell's picture, as one number: a tile, or a chance shown on a covered cell.

export const FIRST_CHANCE = 16;
export const CERTAIN = 100;
const PRESSED = 0;

export function lookOf({ model, chances }: Scene, cell: number): number {
  const tile = model.tileAt(cell);
  if (tile !== COVERED && tile !== QUESTION) return tile;
  if (model.isPressed?.(cell)) return PRESSED;
  return chances ? FIRST_CHANCE + wholePercent(chances[cell]) : tile;
}

export function looksCovered(look: number): boolean {
  return look === COVERED || look >= FIRST_CHANCE;
}
