import type { Game } from "../core/game.ts";
import { FLAG, isOpen } from "../core/tile.ts";
import type { CellAction } from "../play/move.ts";
import type { Waste } from "./verdict.ts";

/** Why a click, just played, changed nothing. */
export function wasteOf({ geometry, position: { tiles } }: Game, { kind, x, y }: CellAction): Waste {
  if (!geometry.contains(x, y)) return "off-board";
  const cell = geometry.cell(x, y);
  if (kind !== "chord") return isOpen(tiles[cell]) ? "already-open" : "flagged";
  if (!isOpen(tiles[cell])) return "not-a-number";
  const unopened = geometry.neighbours(cell).filter((other) => !isOpen(tiles[other]));
  const flags = unopened.filter((other) => tiles[other] === FLAG).length;
  if (flags === unopened.length) return "nothing-left";
  return flags < tiles[cell] ? "too-few-flags" : "too-many-flags";
}
