import type { Game } from "../../core/game.ts";
import { COVERED, isOpen } from "../../core/tile.ts";
import type { Mark } from "../../solver/hint/lesson.ts";
import type { Line } from "../io/screen.ts";
import type { Round } from "../round.ts";
import type { Palette } from "./palette.ts";
import type { MarkKind } from "./signs.ts";

/** An open cell with no mine around it, which is also how a pressed one looks. */
const BLANK = 0;

function kindOf({ kind, supposed }: Mark): MarkKind {
  return supposed && (kind === "safe" || kind === "mine") ? `if-${kind}` : kind;
}

function marksOf({ session, coach }: Round): Map<number, MarkKind> {
  const { start, game } = session;
  const marks = start ? [{ cell: start, kind: "start" as const }] : (coach.page?.marks ?? []);
  return new Map(marks.map((mark) => [game.geometry.cell(...mark.cell), kindOf(mark)]));
}

export function touchesNumber({ geometry, position }: Game, cell: number): boolean {
  return geometry.steps(cell).some((step) => isOpen(position.tiles[cell + step]));
}

/** The cells in view, a line a row. The work depends on the window, not on the size of the board. */
export function boardLines(round: Round, palette: Palette): Line[] {
  const { session, viewport, coach } = round;
  const { game, pressed } = session;
  const marks = marksOf(round);
  const cursor = viewport.showsCursor ? game.geometry.cell(...viewport.cursor) : undefined;

  function chanceAt(cell: number): number | undefined {
    const chance = coach.page ? undefined : coach.chances?.chances[cell];
    // Cells far from any number share one chance, which would fill the board with noise.
    return chance === 0 || chance === 1 || (chance && touchesNumber(game, cell)) ? chance : undefined;
  }

  return Array.from({ length: viewport.y.shown }, (_, row) =>
    Array.from({ length: viewport.x.shown }, (_, column) => {
      const x = viewport.x.first + column;
      const y = viewport.y.first + row;
      const cell = y * game.cols + x;
      const odd = (x + y) % 2 === 1;
      if (session.phase === "paused") return palette.cell({ tile: COVERED, odd, cursor: false });
      const tile = pressed.includes(cell) ? BLANK : game.shownTile(cell);
      const chance = isOpen(tile) ? undefined : chanceAt(cell);
      return palette.cell({ tile, odd, cursor: cell === cursor, mark: marks.get(cell), chance });
    }),
  );
}
