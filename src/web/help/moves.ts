// Moves made for the player, who may have marked the cells in any way.
import type { Point } from "../../core/geometry.ts";
import { tileAt } from "../../core/position.ts";
import { COVERED, FLAG, isOpen } from "../../core/tile.ts";
import type { Session } from "../../play/session.ts";

export function needsFlag({ game }: Session, cell: Point): boolean {
  return tileAt(game.position, ...cell) === COVERED;
}

export function needsDig({ game }: Session, cell: Point): boolean {
  return !isOpen(tileAt(game.position, ...cell));
}

export function flag(session: Session, [x, y]: Point): void {
  if (needsFlag(session, [x, y])) session.play({ kind: "mark", x, y });
}

/** Takes any flag off first. */
export function dig(session: Session, [x, y]: Point): void {
  if (tileAt(session.game.position, x, y) === FLAG) session.play({ kind: "mark", x, y });
  if (needsDig(session, [x, y])) session.play({ kind: "dig", x, y });
}
